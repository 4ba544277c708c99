// Compares the colliding pairs of two sides of a change.
import type { Tool } from "../../model/tool.js";
import { findRenames } from "../diff/renames.js";
import { detect, type PairTest } from "./detect.js";
import type { Evidence } from "./evidence.js";
import { type Purpose, readPurpose, readPurposes } from "./purpose.js";

/** One server's tools on the two sides. */
export interface MatchedTools {
  head: Purpose[];
  base: Purpose[];
  /** From a tool of either side to the same tool, perhaps renamed, on the other. */
  counterparts: Map<Purpose, Purpose>;
}

/** A name that one list repeats is a fault of another kind, so only its first tool is read. */
function readByName(tools: readonly Tool[]): Map<string, Purpose> {
  const seen = new Set<string>();
  const distinct = tools.filter(({ name }) => !seen.has(name) && seen.add(name));
  return new Map(readPurposes(distinct).map((purpose) => [purpose.tool.name, purpose]));
}

export function matchTools(headTools: readonly Tool[], baseTools: readonly Tool[]): MatchedTools {
  const [head, base] = [readByName(headTools), readByName(baseTools)];
  const onlyIn = (side: typeof head, other: typeof head) =>
    [...side.values()].map(({ tool }) => tool).filter(({ name }) => !other.has(name));
  const renames = findRenames(onlyIn(base, head), onlyIn(head, base));
  const counterparts = new Map<Purpose, Purpose>();
  for (const old of base.values()) {
    const current = head.get((renames.get(old.tool) ?? old.tool).name);
    if (current) counterparts.set(old, current).set(current, old);
  }
  return { head: [...head.values()], base: [...base.values()], counterparts };
}

/**
 * Whether the cause of this collision was on the other side too: the names and descriptions, and for a cover the
 * parameter. The other side's texts are read with this side's server style and inputs, so that a third tool or an
 * unrelated parameter cannot make a pair look new.
 */
function hadItsCause(pair: Evidence, otherA: Purpose, otherB: Purpose, test: PairTest): boolean {
  const reread = (other: Purpose, { tool, server }: Purpose) =>
    readPurpose({ ...tool, name: other.tool.name, description: other.tool.description }, server);
  if (!test(reread(otherA, pair.a), reread(otherB, pair.b))) return false;
  if (pair.kind !== "cover" || !pair.parameter) return true;
  const parameter = otherA.parameters.find(({ name }) => name === pair.parameter);
  return !!parameter && (!pair.value || parameter.values.some(({ text }) => text === pair.value));
}

/** The head's pairs, each marked as new or not, and the base's pairs that the change resolved. */
export function comparePairs(
  { head, base, counterparts }: MatchedTools,
  test: PairTest,
): { pairs: (Evidence & { isNew: boolean })[]; resolved: Evidence[] } {
  const isOnlyOnItsSide = (pair: Evidence): boolean => {
    const [a, b] = [counterparts.get(pair.a), counterparts.get(pair.b)];
    return !a || !b || !(test(a, b) || hadItsCause(pair, a, b, test));
  };
  return {
    pairs: detect(head, test).map((pair) => ({ ...pair, isNew: isOnlyOnItsSide(pair) })),
    resolved: detect(base, test).filter(isOnlyOnItsSide),
  };
}
