import { textsOf } from "../../model/credentials.js";
import { type Listing, listsOf, type Place, type Repeat, type Snapshot, sameTools } from "../../model/snapshot.js";
import { keyTools, readTools } from "../../model/tool.js";
import { childPath, isObject, type Json, own, sameJson } from "../../shared/json.js";
import { differInTime } from "./clock.js";

type Value = Json | undefined;

/** One way in which the tools of two lists differ. */
export interface Variation extends Place {
  /**
   * `order`: of the tools, with "" as its tool. `key-order` and `item-order`: of the object or array at `path`.
   * `presence`: the tool came or went. `value`: any other difference at `path`.
   */
  kind: "order" | "key-order" | "item-order" | "presence" | "value";
  /** For `value`: the two values, if they are strings or numbers. They differ in every run, so reports omit them. */
  values?: [string, string];
}

/** One way in which a list differed when it was taken again. */
export interface Drift extends Variation {
  between: Repeat["between"];
  /** The share of the lists that differ here from the list before, from 0 to 1. */
  share: number;
  /** The value holds a time from the clock. */
  isTime: boolean;
}

/** The same text for values that differ only in the order of keys and items. */
export function unordered(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(unordered).sort()}]`;
  if (!isObject(value)) return String(JSON.stringify(value));
  return `{${Object.entries(value)
    .map(([key, child]) => `${JSON.stringify(key)}:${unordered(child)}`)
    .sort()}}`;
}

/** Whether the keys that both maps have come in the same order. */
export function sameOrder(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): boolean {
  const shared = [...b.keys()].filter((key) => a.has(key));
  return [...a.keys()].filter((key) => b.has(key)).every((key, at) => key === shared[at]);
}

export function isReordering({ kind }: Pick<Variation, "kind">): boolean {
  return kind.endsWith("order");
}

function* variations(a: Value, b: Value, tool: string, path: string): Generator<Variation> {
  if (JSON.stringify(a) === JSON.stringify(b)) return;
  if (isObject(a) && isObject(b)) {
    if (!sameOrder(new Map(Object.entries(a)), new Map(Object.entries(b)))) yield { kind: "key-order", tool, path };
    for (const key of [...new Set([...Object.keys(a), ...Object.keys(b)])].sort())
      yield* variations(own(a, key), own(b, key), tool, childPath(path, key));
  } else if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
    if (unordered(a) === unordered(b) && !sameJson(a.map(unordered), b.map(unordered)))
      yield { kind: "item-order", tool, path };
    else if (!a.some(isObject)) yield { kind: "value", tool, path };
    else for (const [at, item] of a.entries()) yield* variations(item, b[at], tool, childPath(path, at));
  } else {
    const isPlain = [a, b].every((value) => typeof value === "string" || typeof value === "number");
    yield { kind: "value", tool, path, ...(isPlain && { values: [String(a), String(b)] }) };
  }
}

export function findVariations(a: Snapshot, b: Snapshot): Variation[] {
  if (sameTools(a, b)) return [];
  const [first, second] = [keyTools(readTools(a.tools)), keyTools(readTools(b.tools))];
  const found: Variation[] = sameOrder(first, second) ? [] : [{ kind: "order", tool: "", path: "" }];
  for (const [key, { name }] of new Map([...first, ...second])) {
    const [was, now] = [first.get(key)?.raw, second.get(key)?.raw];
    if (was === undefined || now === undefined) found.push({ kind: "presence", tool: name, path: "" });
    else for (const variation of variations(was, now, name, "")) found.push(variation);
  }
  return found;
}

/**
 * A key that is only sometimes present may have a random name, so the drift is reported at the object that holds it.
 */
export function driftPath({ kind, path, values }: Variation): string {
  return kind === "value" && !values
    ? path.replace(/(?<=properties|\$defs|_meta)(?:\.[\w$-]+|\["[^"]*"\])$/, "")
    : path;
}

/**
 * A key that is equal for the same instability on both sides. It omits the name of a tool that is only sometimes
 * listed, since that may be random.
 */
export function driftIdentity(drift: Variation): string {
  return drift.kind === "presence" ? drift.kind : JSON.stringify([drift.kind, drift.tool, driftPath(drift)]);
}

function clockDrifts({ snapshot: { tools }, clockReadings }: Listing): Drift[] {
  if (clockReadings.length === 0) return [];
  return [...textsOf({ tools })]
    .filter(({ text }) => clockReadings.some((reading) => text.includes(reading)))
    .map(({ tool, path, text }) => ({
      kind: "value",
      tool,
      path,
      values: [text, text],
      between: "starts",
      share: 0,
      isTime: true,
    }));
}

/** How the tools differed between the calls and starts of one side. */
export function findDrifts(listing: Listing): Drift[] {
  const lists = listsOf(listing);
  const keyOf = ({ tool, kind, path }: Variation): string => JSON.stringify([tool, kind, path]);
  const drifts = new Map<string, Drift>();
  const steps = listing.repeats.map(({ between, snapshot }, at) => {
    const variations = findVariations(lists[at] as Snapshot, snapshot);
    return { between, variations, identities: new Set(variations.map(driftIdentity)) };
  });
  for (const { between, variations } of steps)
    for (const variation of variations) {
      const identity = driftIdentity(variation);
      const share = steps.filter(({ identities }) => identities.has(identity)).length / steps.length;
      const drift = drifts.get(keyOf(variation)) ?? { ...variation, between, share, isTime: false };
      drift.isTime ||= variation.values !== undefined && differInTime(variation.values);
      // Whatever differs between calls also differs between starts, so it is reported once, as differing between calls.
      if (between === "calls") drift.between = between;
      drifts.set(keyOf(variation), drift);
    }
  for (const drift of clockDrifts(listing))
    drifts.set(keyOf(drift), { ...drift, ...drifts.get(keyOf(drift)), isTime: true });
  return [...drifts.values()];
}
