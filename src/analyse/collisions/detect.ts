// Chooses the pairs that are worth testing, so that the work grows with the list and not with its square.
import { append } from "../../shared/pairing.js";
import { copyKey, type Evidence } from "./evidence.js";
import { identifiersIn } from "./guidance.js";
import type { Purpose } from "./purpose.js";

export type PairTest = (a: Purpose, b: Purpose) => Evidence | undefined;

/** These bound the work and the report for a list in which everything resembles everything. */
const MOST_CANDIDATES = 96;
const MOST_PAIRS = 4;
const NO_SUBJECT = "";

/** Finds, for a tool, the places of the tools that could collide with it. */
function candidateFinder(purposes: readonly Purpose[]): (purpose: Purpose) => number[] {
  const byName = new Map<string, number[]>();
  const byTerm = new Map<string, number[]>();
  const byCopyKey = new Map<string | undefined, number[]>();
  for (const [at, purpose] of purposes.entries()) {
    const { tool, name, subject, object } = purpose;
    append(byName, tool.name, at);
    append(byCopyKey, copyKey(purpose), at);
    for (const term of new Set([...name, ...object, subject[0] ?? NO_SUBJECT])) append(byTerm, term, at);
  }
  byCopyKey.delete(undefined);
  /** One tool of a pair has the other's subject, or one of its values, so the rarest terms are enough to find it. */
  const byRarest = (terms: string[], count: number) =>
    terms
      .map((term) => byTerm.get(term) ?? [])
      .sort((x, y) => x.length - y.length)
      .slice(0, count);

  return (purpose) => {
    const { tool, retirement, subject, parameters } = purpose;
    const copies = byCopyKey.get(copyKey(purpose)) ?? [];
    // Many copies of one tool make one group around the first.
    if (copies.length > MOST_PAIRS && purposes[copies[0] as number] !== purpose) return copies.slice(0, 1);
    const lists = [
      ...[tool.name, ...retirement.flatMap(identifiersIn)].map((name) => byName.get(name) ?? []),
      copies,
      ...byRarest(subject.length > 0 ? subject : [NO_SUBJECT], 2),
      ...parameters.flatMap(({ values }) => values.flatMap(({ terms }) => byRarest(terms, 1))),
    ];
    const found = new Set<number>();
    for (const list of lists) for (const at of list.slice(0, MOST_CANDIDATES - found.size)) found.add(at);
    return [...found];
  };
}

/** The colliding pairs, in the order of the list. */
export function detect(purposes: readonly Purpose[], test: PairTest): Evidence[] {
  const candidatesOf = candidateFinder(purposes);
  const tested = new Set<number>();
  const pairsOf = new Map(purposes.map((purpose) => [purpose, [] as Evidence[]]));
  for (const [at, purpose] of purposes.entries())
    for (const other of candidatesOf(purpose)) {
      const [first, second] = at < other ? [at, other] : [other, at];
      const key = first * purposes.length + second;
      if (first === second || tested.has(key)) continue;
      tested.add(key);
      const evidence = test(purposes[first] as Purpose, purposes[second] as Purpose);
      const pairs = evidence && pairsOf.get(evidence.b);
      if (pairs && pairs.length < MOST_PAIRS) pairs.push(evidence);
    }
  return [...pairsOf.values()].flat();
}
