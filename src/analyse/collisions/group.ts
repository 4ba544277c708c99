import type { Collision } from "../../model/report.js";

export interface CollisionGroup {
  tool: string;
  others: string[];
  /** Those of the group's most confident pair. */
  score: number;
  reason: string;
  remedy: string;
}

/** Each pair goes under whichever of its tools has more pairs. The order of `collisions` is kept. */
export function groupCollisions(collisions: readonly Collision[]): CollisionGroup[] {
  const pairCounts = new Map<string, number>();
  const pairsOf = (tool: string) => pairCounts.get(tool) ?? 0;
  for (const { a, b } of collisions) for (const tool of [a, b]) pairCounts.set(tool, pairsOf(tool) + 1);

  const groups = new Map<string, CollisionGroup>();
  for (const { a, b, score, reason, remedy } of collisions) {
    const [tool, other] = pairsOf(b) > pairsOf(a) ? [b, a] : [a, b];
    const group = groups.get(tool);
    if (group) group.others.push(other);
    else groups.set(tool, { tool, others: [other], score, reason, remedy });
  }
  return [...groups.values()];
}
