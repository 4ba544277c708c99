import type { Closest } from "../../model/report.js";
import { shorten } from "../../shared/text/quote.js";
import type { Evidence } from "./evidence.js";
import { findNeighbours, type Meaning, type Neighbour } from "./nearest.js";
import type { Parameter } from "./parameters.js";
import type { Purpose } from "./purpose.js";
import type { MatchedTools } from "./sides.js";
import { dot, lengthOf } from "./vector.js";
import { vectorOf } from "./word-table.js";

/** Below this, two tools of one server usually have nothing in common but the server. */
const LEAST_COSINE = 0.25;
const LONGEST_SUMMARY = 200;
/** Comparing two tools term by term is slow, so only this many of the nearest are compared. */
const SHORTLIST = 5;
const WEIGHT = { headline: 1, inputs: 0.5, types: 0.5 };

const summaryOf = ({ opening, sentences }: Purpose): string => shorten(opening || sentences[0] || "", LONGEST_SUMMARY);

/** How much of what a tool says in `terms` is said in `others`, in the same words or in near ones, from 0 to 1. */
function coverage(tool: Meaning, terms: string[], others: string[]): number {
  const vectors = others.map(vectorOf);
  const lengths = vectors.map(lengthOf);
  let [covered, total] = [0, 0];
  for (const term of new Set(terms)) {
    const emphasis = tool.terms.get(term) ?? 0;
    const vector = vectorOf(term);
    const matches = others.includes(term)
      ? [lengthOf(vector)]
      : vectors.map((other, at) => dot(vector, other) / (lengths[at] || 1));
    covered += emphasis * Math.max(0, ...matches);
    total += emphasis * lengthOf(vector);
  }
  return total && covered / total;
}

/**
 * How alike the types of two tools' parameters are, from 0 to 1. A reworded duplicate still takes the same kinds of
 * input.
 */
function typesInCommon(a: Purpose, b: Purpose): number {
  const unmatched = new Set(b.parameters);
  for (const { type } of a.parameters)
    unmatched.delete([...unmatched].find((other) => other.type === type) as Parameter);
  return (1 + 2 * (b.parameters.length - unmatched.size)) / (1 + a.parameters.length + b.parameters.length);
}

function closestOf(added: Meaning, shortlist: Neighbour[]): Purpose | undefined {
  const scores = shortlist.map(
    ({ other, nearness }) =>
      nearness +
      WEIGHT.headline * coverage(added, added.headline, [...other.terms.keys()]) +
      WEIGHT.inputs * coverage(added, added.inputs, other.inputs) +
      WEIGHT.types * typesInCommon(added.purpose, other.purpose),
  );
  const best = shortlist[scores.indexOf(Math.max(...scores))]?.other;
  return best && dot(added.direction, best.direction) >= LEAST_COSINE ? best.purpose : undefined;
}

/** For each added tool, the tool of the base that it collides with, or else the nearest one that is still listed. */
export function findClosest({ head, counterparts }: MatchedTools, pairs: readonly Evidence[]): Closest[] {
  const existing = new Set(head.filter((purpose) => counterparts.has(purpose)));
  const added = new Set(head.filter((purpose) => !existing.has(purpose)));
  const rivals = new Map<Purpose, Purpose>();
  for (const { a, b } of pairs.toReversed()) {
    if (existing.has(a)) rivals.set(b, a);
    if (existing.has(b)) rivals.set(a, b);
  }
  return [...findNeighbours(head, added, existing, SHORTLIST)].flatMap(([meaning, shortlist]) => {
    const { purpose } = meaning;
    const to = rivals.get(purpose) ?? closestOf(meaning, shortlist);
    return to
      ? { tool: purpose.tool.name, to: to.tool.name, summary: summaryOf(purpose), toSummary: summaryOf(to) }
      : [];
  });
}
