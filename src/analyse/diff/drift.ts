import { isStable, type Listing } from "../../model/snapshot.js";
import { keyTools, readTools } from "../../model/tool.js";
import { childPath, isObject, type Json, own, sameJson } from "../../shared/json.js";

/** One way in which a list differed when it was taken again. */
export interface Drift {
  between: "calls" | "starts";
  /** `order` has "" as its tool; `presence`: the tool came or went; `value`: the value at `path` differed. */
  kind: "order" | "key-order" | "presence" | "value";
  tool: string;
  path: string;
  /** For `value`: the two values, if they are strings or numbers. They differ in every run, so reports omit them. */
  values?: [string, string];
}

type Difference = Pick<Drift, "kind" | "path" | "values">;

function differences(a: Json | undefined, b: Json | undefined, path: string): Difference[] {
  if (sameJson(a, b)) return [];
  if (isObject(a) && isObject(b))
    return [...new Set([...Object.keys(a), ...Object.keys(b)])]
      .sort()
      .flatMap((key) => differences(own(a, key), own(b, key), childPath(path, key)));
  const isPlain = [a, b].every((value) => typeof value === "string" || typeof value === "number");
  return [{ kind: "value", path, ...(isPlain && { values: [String(a), String(b)] }) }];
}

/** Whether the keys that both maps have come in the same order. */
export function sameOrder(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): boolean {
  const shared = [...b.keys()].filter((key) => a.has(key));
  return [...a.keys()].filter((key) => b.has(key)).every((key, at) => key === shared[at]);
}

export function findDrifts(listing: Listing): Drift[] {
  if (isStable(listing)) return [];
  const first = keyTools(readTools(listing.snapshot.tools));
  const drifts = new Map<string, Drift>();
  for (const { between, snapshot } of listing.repeats) {
    const again = keyTools(readTools(snapshot.tools));
    // What differs between calls differs between starts too, and is told once.
    const add = (tool: string, difference: Difference): void => {
      const key = JSON.stringify([tool, difference.kind, difference.path]);
      if (!drifts.has(key)) drifts.set(key, { between, tool, ...difference });
    };
    if (!sameOrder(first, again)) add("", { kind: "order", path: "" });
    for (const [key, { name }] of new Map([...first, ...again])) {
      const [a, b] = [first.get(key)?.raw, again.get(key)?.raw];
      if (a === undefined || b === undefined) add(name, { kind: "presence", path: "" });
      else if (!sameJson(a, b)) for (const difference of differences(a, b, "")) add(name, difference);
      else if (JSON.stringify(a) !== JSON.stringify(b)) add(name, { kind: "key-order", path: "" });
    }
  }
  return [...drifts.values()];
}
