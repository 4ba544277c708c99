import type { Closest } from "../../model/report.js";
import { shorten } from "../../shared/text/quote.js";
import type { Evidence } from "./evidence.js";
import { findNeighbours } from "./nearest.js";
import type { Purpose } from "./purpose.js";
import type { MatchedTools } from "./sides.js";

/** Below this, two tools of one server usually have nothing in common but the server. */
const LEAST_COSINE = 0.25;
const LONGEST_SUMMARY = 200;

const summaryOf = ({ opening, sentences }: Purpose): string => shorten(opening || sentences[0] || "", LONGEST_SUMMARY);

/** For each added tool, the tool of the base that it collides with, or else the nearest one that is still listed. */
export function findClosest({ head, counterparts }: MatchedTools, pairs: readonly Evidence[]): Closest[] {
  const existing = new Set(head.filter((purpose) => counterparts.has(purpose)));
  const added = new Set(head.filter((purpose) => !existing.has(purpose)));
  const rivals = new Map<Purpose, Purpose>();
  for (const { a, b } of pairs.toReversed()) {
    if (existing.has(a)) rivals.set(b, a);
    if (existing.has(b)) rivals.set(a, b);
  }
  return [...findNeighbours(head, added, existing, 1)].flatMap(([purpose, [nearest]]) => {
    const to = rivals.get(purpose) ?? (nearest && nearest.cosine >= LEAST_COSINE ? nearest.purpose : undefined);
    return to
      ? { tool: purpose.tool.name, to: to.tool.name, summary: summaryOf(purpose), toSummary: summaryOf(to) }
      : [];
  });
}
