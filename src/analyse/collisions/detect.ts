// Chooses the pairs that are worth testing, so that the work grows with the list and not with its square.
import { append } from "../../shared/pairing.js";
import { coveredTerms } from "./cover.js";
import { copyKey, type Evidence } from "./evidence.js";
import { identifiersIn } from "./guidance.js";
import type { Purpose } from "./purpose.js";

export type PairTest = (a: Purpose, b: Purpose) => Evidence | undefined;

/** These bound the work and the report for a list in which everything resembles everything. */
const MOST_SEARCHED = 300;
const MOST_CANDIDATES = 96;
const MOST_PAIRS = 4;
const NO_SUBJECT = "";

/** Finds, for a tool, the places of the tools that could collide with it. */
function candidateFinder(purposes: readonly Purpose[]): (at: number) => number[] {
  const terms = purposes.map(({ name, object, subject }) => new Set([...name, ...object, subject[0] ?? NO_SUBJECT]));
  const copyKeys = purposes.map(copyKey);
  const byName = new Map<string, number[]>();
  const byTerm = new Map<string, number[]>();
  const byCopyKey = new Map<string | undefined, number[]>();
  for (const [at, { tool, server }] of purposes.entries()) {
    append(byName, tool.name, at);
    if (server.prefix.size > 0) append(byName, tool.name.replace(/^[^_-]*./, ""), at);
    if (copyKeys[at]) append(byCopyKey, copyKeys[at], at);
    for (const term of terms[at] ?? []) append(byTerm, term, at);
  }
  const havingAll = (wanted: string[]): number[] => {
    const [rarest = []] = wanted.map((term) => byTerm.get(term) ?? []).sort((x, y) => x.length - y.length);
    return rarest.slice(0, MOST_SEARCHED).filter((at) => wanted.every((term) => terms[at]?.has(term)));
  };

  return (at) => {
    const purpose = purposes[at] as Purpose;
    const { tool, retirement, subject } = purpose;
    const copies = byCopyKey.get(copyKeys[at]) ?? [];
    // Many copies of one tool make one group around the first.
    if (copies.length > MOST_PAIRS && copies[0] !== at) return copies.slice(0, 1);
    const lists = [
      ...[tool.name, ...retirement.flatMap(identifiersIn)].map((name) => byName.get(name) ?? []),
      copies,
      // Of two tools with one job, at least one has its whole subject in the other.
      havingAll(subject.length > 0 ? subject : [NO_SUBJECT]),
      ...coveredTerms(purpose).map(havingAll),
    ];
    const found = new Set<number>();
    for (const list of lists) for (const other of list.slice(0, MOST_CANDIDATES - found.size)) found.add(other);
    return [...found];
  };
}

/** The colliding pairs, in the order of the list. */
export function detect(purposes: readonly Purpose[], test: PairTest): Evidence[] {
  const candidatesOf = candidateFinder(purposes);
  const tested = new Set<number>();
  const pairsOf = new Map(purposes.map((purpose) => [purpose, [] as Evidence[]]));
  for (const at of purposes.keys())
    for (const other of candidatesOf(at)) {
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
