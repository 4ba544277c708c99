import { addTo, findCommunities, type Usage } from "./communities.js";

/** The group of tools that several servers' jobs need. */
export const SHARED = -1;

/**
 * A job belongs to the group that holds at least this share of its tools. A job that is spread wider does not affect
 * where tools go.
 */
const JOB_SHARE = 0.6;
/** A tool goes with the jobs that account for this share of its use, so that one stray call does not make it shared. */
const TOOL_SHARE = 0.75;

/** The key that holds at least `share` of the total, if one does. */
function dominant(amounts: Map<number, number>, share: number): number | undefined {
  const total = [...amounts.values()].reduce((sum, amount) => sum + amount, 0);
  return [...amounts].find(([, amount]) => amount >= total * share)?.[0];
}

/** Assigns a group to each of `count` tools. Colliding tools share a group only if some job needs both. */
export function partition(count: number, usages: readonly Usage[], collisions: readonly [number, number][]): number[] {
  const usagesOf = Array.from({ length: count }, () => new Set<Usage>());
  for (const usage of usages) for (const tool of usage.tools) usagesOf[tool]?.add(usage);
  const rivals = usagesOf.map((): number[] => []);
  for (const [a, b] of collisions) {
    if ([...(usagesOf[a] ?? [])].some((usage) => usagesOf[b]?.has(usage))) continue;
    rivals[a]?.push(b);
    rivals[b]?.push(a);
  }
  const groupOf = findCommunities(usages, rivals);

  const uses = usagesOf.map((own) => [...own].reduce((sum, { weight }) => sum + weight, 0));
  const wantedBy = usagesOf.map(() => new Map<number, number>());
  for (const { tools, weight } of usages) {
    // A tool that every job calls says little about where this one belongs.
    const spread = new Map<number, number>();
    for (const tool of tools) addTo(spread, groupOf[tool] as number, 1 / (uses[tool] as number));
    const home = dominant(spread, JOB_SHARE);
    if (home !== undefined) for (const tool of tools) addTo(wantedBy[tool] as Map<number, number>, home, weight);
  }
  for (const [tool, homes] of wantedBy.entries()) {
    const target = dominant(homes, TOOL_SHARE) ?? SHARED;
    if (homes.size > 0 && !rivals[tool]?.some((rival) => groupOf[rival] === target)) groupOf[tool] = target;
  }
  return groupOf;
}
