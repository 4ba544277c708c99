import { createSnapshot, isStable, type Listing, listsOf, type Snapshot } from "../../model/snapshot.js";
import { keyTools, readTools } from "../../model/tool.js";
import { isObject, type Json, type JsonObject, own } from "../../shared/json.js";
import { orderedObject } from "../../shared/parse-json.js";
import { numberDiffersByChance, type Samples, textDiffersByChance } from "./chance.js";
import { findDrifts, sameOrder, unordered, type Variation } from "./drift.js";

type Value = Json | undefined;

/** What is known of the head's instability as a whole. */
interface Chance {
  /**
   * The kinds of shuffle seen anywhere in the head. A set of two items often keeps its order for several starts, so one
   * shuffled place counts as evidence for all places of that kind.
   */
  shuffles: Set<Variation["kind"]>;
  clockReadings: string[];
}

function pick<T extends Value>({ base, head }: Samples<Value>, isWanted: (value: Value) => value is T): Samples<T> {
  return { base: base.filter(isWanted), head: head.filter(isWanted) };
}

function settleEntries(samples: Samples<JsonObject>, isShuffled: boolean, chance: Chance): [string, Value][] {
  const [base = {}, head = {}] = [samples.base[0], samples.head[0]];
  const isFlaky = (side: JsonObject[], key: string): boolean => side.some((sample) => !Object.hasOwn(sample, key));
  const find = (side: JsonObject[], key: string): Value[] =>
    side.map((sample) => own(sample, key)).filter((value) => value !== undefined);
  const onlyIn = (one: JsonObject, other: JsonObject): string[] =>
    Object.keys(one).filter((key) => !Object.hasOwn(other, key));
  const [gone, added] = [onlyIn(base, head), onlyIn(head, base)];
  // An entry that is only sometimes present is missing by chance if the other side sometimes has it, or has a randomly
  // named one instead.
  const flakyAdded = added.filter((key) => isFlaky(samples.head, key));
  const flakyGone = new Set(gone.filter((key) => isFlaky(samples.base, key)));
  const hasRandomNames = flakyAdded.length > 0 && flakyGone.size > 0;
  const dropped = new Set(
    gone.filter((key) => find(samples.head, key).length > 0 || (hasRandomNames && flakyGone.has(key))),
  );
  const taken = flakyAdded.filter((key) => hasRandomNames || find(samples.base, key).length > 0);

  const keys = Object.keys(base).filter((key) => !dropped.has(key));
  const headKeys = Object.keys(head);
  for (const key of taken) keys.splice(headKeys.indexOf(key), 0, key);
  const asMap = (object: JsonObject) => new Map(Object.entries(object));
  if (isShuffled || samples.head.some((sample) => !sameOrder(asMap(sample), asMap(head)))) {
    const places = new Map(headKeys.map((key, at) => [key, at]));
    keys.sort((a, b) => (places.get(a) ?? headKeys.length) - (places.get(b) ?? headKeys.length));
  }
  return keys.map((key) => {
    if (!Object.hasOwn(base, key) || !Object.hasOwn(head, key)) return [key, own(base, key) ?? own(head, key) ?? null];
    return [key, settleValue({ base: find(samples.base, key), head: find(samples.head, key) }, chance)];
  });
}

function settleItems(samples: Samples<Json[]>, chance: Chance): Json[] {
  const [base = [], head = []] = [samples.base[0], samples.head[0]];
  const isShuffled = samples.head.some(
    (items) => unordered(items) === unordered(head) && JSON.stringify(items) !== JSON.stringify(head),
  );
  if ((isShuffled || chance.shuffles.has("item-order")) && unordered(base) === unordered(head)) return head;
  if (isShuffled || base.length !== head.length) return base;
  const at = (side: Json[][], place: number): Value[] => side.map((items) => items[place]);
  return base.map(
    (_, place) => settleValue({ base: at(samples.base, place), head: at(samples.head, place) }, chance) as Json,
  );
}

/** The base's value, with the head's wherever the two differ by chance. */
function settleValue(samples: Samples<Value>, chance: Chance): Value {
  const [base, head] = [samples.base[0], samples.head[0]];
  if (JSON.stringify(base) === JSON.stringify(head)) return base;
  if (isObject(base) && isObject(head))
    return orderedObject(settleEntries(pick(samples, isObject), chance.shuffles.has("key-order"), chance));
  if (Array.isArray(base) && Array.isArray(head)) return settleItems(pick(samples, Array.isArray), chance);
  if (samples.head.some((sample) => JSON.stringify(sample) === JSON.stringify(base))) return head;
  if (typeof base === "string" && typeof head === "string") {
    const texts = pick(samples, (value) => typeof value === "string");
    const varies = texts.head.some((text) => text !== head) || chance.clockReadings.some((time) => head.includes(time));
    return varies && textDiffersByChance(texts, chance.clockReadings) ? head : base;
  }
  if (typeof base !== "number" || typeof head !== "number") return base;
  const numbers = pick(samples, (value) => typeof value === "number");
  return numbers.head.some((number) => number !== head) && numberDiffersByChance(numbers) ? head : base;
}

/**
 * The base, with the head's value wherever they differ only because the head varies between runs. A shuffle or a
 * timestamp is thus not reported as a change.
 */
export function settleBase(base: Listing, head: Listing): Snapshot {
  if (isStable(head)) return base.snapshot;
  const chance: Chance = {
    shuffles: new Set(findDrifts(head).map(({ kind }) => kind)),
    clockReadings: [...base.clockReadings, ...head.clockReadings],
  };
  const samplesOf = <T>(read: (snapshot: Snapshot) => T): Samples<T> => ({
    base: listsOf(base).map(read),
    head: listsOf(head).map(read),
  });
  const settleList = (field: "tools" | "prompts" | "resourceTemplates"): Json[] | undefined => {
    if (!base.snapshot[field] || !head.snapshot[field]) return base.snapshot[field];
    const byName = (snapshot: Snapshot): JsonObject =>
      Object.fromEntries([...keyTools(readTools(snapshot[field] ?? []))].map(([key, { raw }]) => [key, raw]));
    const isShuffled = field === "tools" && chance.shuffles.has("order");
    return settleEntries(samplesOf(byName), isShuffled, chance).map(([, entry]) => entry as Json);
  };
  return createSnapshot({
    ...base.snapshot,
    instructions: settleValue(
      samplesOf(({ instructions }) => instructions),
      chance,
    ) as string | null,
    tools: settleList("tools") ?? [],
    prompts: settleList("prompts"),
    resourceTemplates: settleList("resourceTemplates"),
  });
}
