import type { Config } from "../model/config/config.js";
import type { Closest, Collision, Judgement } from "../model/report.js";
import type { Tool } from "../model/tool.js";
import { compareCollisions, crossServerCollisions } from "./collisions/index.js";
import type { Comparison } from "./comparisons.js";

export interface ServerCollisions {
  collisions: Collision[];
  /** Pairs that collided on the base and no longer do. */
  resolved: Collision[];
  closest: Closest[];
  /** Present if a language model was asked too. */
  judge?: Judgement;
}

/** By the server's name. */
export type CollisionsByServer = Map<string, ServerCollisions>;

/**
 * If the base was not compared, we do not know its tools. The head's stand in for them, so that no pair counts as new.
 */
function knownBase({ comparison, headTools, baseTools }: Comparison): Tool[] | null {
  return comparison === "not-compared" ? headTools : baseTools;
}

/** The offline detector's pairs, within each server and across those that are mounted together. */
export function detectCollisions(comparisons: Comparison[], config: Config): CollisionsByServer {
  const { mountedTogether = [], ignorePairs } = config;
  const crossings = mountedTogether.map((group) => {
    const mounted = comparisons.filter(({ name }) => group.includes(name));
    const lists = mounted.map((server) => ({ name: server.name, head: server.headTools, base: knownBase(server) }));
    return crossServerCollisions(lists, ignorePairs);
  });
  return new Map(
    comparisons.map(({ name, headTools, baseTools }) => {
      const { collisions, ...rest } = compareCollisions(headTools, baseTools, ignorePairs);
      const crossing = crossings.flatMap((found) => found.get(name) ?? []);
      const distinct = new Map(crossing.map((found) => [`${found.a}\n${found.b}`, found]));
      return [name, { collisions: [...collisions, ...distinct.values()], ...rest }];
    }),
  );
}
