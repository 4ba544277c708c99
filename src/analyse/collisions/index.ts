import type { Config } from "../../model/config/config.js";
import type { Closest, Collision } from "../../model/report.js";
import { readTools, type Tool } from "../../model/tool.js";
import { findClosest } from "./closest.js";
import { type Evidence, testAcrossServers, testWithinServer } from "./evidence.js";
import { explain, type Label } from "./explain.js";
import type { Purpose } from "./purpose.js";
import { comparePairs, type MatchedTools, matchTools } from "./sides.js";

type Accepted = Config["ignorePairs"];

/** A score ranks the kinds of evidence. It is not a probability. */
const SCORES = { namesake: 1, alias: 0.98, copy: 0.95, option: 0.9, form: 0.9, cover: 0.85, same: 0.8 };

export const pairKey = ({ a, b }: Pick<Collision, "a" | "b">): string => JSON.stringify(a < b ? [a, b] : [b, a]);
const toolName: Label = ({ tool }) => tool.name;

/** The pairs that the user has not accepted, strongest first. An accepted pair may name its tools with or without servers. */
function toReport<Pair extends Evidence>(pairs: Pair[], label: Label, accepted: Accepted = []): Pair[] {
  const keys = new Set(accepted.map(pairKey));
  const namesOf = (purpose: Purpose) => [toolName(purpose), label(purpose)];
  return pairs
    .filter(
      ({ a, b }) =>
        !namesOf(a).some((first) => namesOf(b).some((second) => keys.has(pairKey({ a: first, b: second })))),
    )
    .sort((x, y) => SCORES[y.kind] - SCORES[x.kind]);
}

/** The pair's tools with an added one first, or else in their own order. */
function addedFirst({ a, b }: Evidence, { counterparts }: MatchedTools): [Purpose, Purpose] {
  return counterparts.has(a) && !counterparts.has(b) ? [b, a] : [a, b];
}

function toCollision(pair: Evidence, [a, b]: [Purpose, Purpose], label: Label, isNew: boolean): Collision {
  const isSymmetric = pair.kind === "same" || pair.kind === "copy";
  const explanation = explain(isSymmetric ? { ...pair, a, b } : pair, label);
  return { a: toolName(a), b: label(b), score: SCORES[pair.kind], ...explanation, new: isNew };
}

/** The pairs of tools that one request would fit equally well, strongest evidence first. */
export function findCollisions(tools: readonly unknown[]): Collision[] {
  return compareCollisions(readTools(tools), null, []).collisions;
}

/** With no base, every pair is new. */
export function compareCollisions(
  head: Tool[],
  base: Tool[] | null,
  accepted: Accepted,
): { collisions: Collision[]; resolved: Collision[]; closest: Closest[] } {
  const tools = matchTools(head, base ?? []);
  const { pairs, resolved } = comparePairs(tools, testWithinServer);
  return {
    collisions: toReport(pairs, toolName, accepted).map((pair) =>
      toCollision(pair, addedFirst(pair, tools), toolName, pair.isNew),
    ),
    resolved: toReport(resolved, toolName, accepted).map((pair) =>
      toCollision(pair, [pair.a, pair.b], toolName, false),
    ),
    closest: findClosest(tools, pairs),
  };
}

/** For servers that are mounted together. Each pair once, under the server that holds `a`, with `b` as `server/tool`. */
export function crossServerCollisions(
  servers: { name: string; head: Tool[]; base: Tool[] | null }[],
  accepted: Accepted,
): Map<string, Collision[]> {
  const matched = servers.map(({ name, head, base }) => ({ name, ...matchTools(head, base ?? []) }));
  const serverOf = new Map(matched.flatMap(({ name, head }) => head.map((purpose) => [purpose, name] as const)));
  const label: Label = (purpose) => `${serverOf.get(purpose)}/${toolName(purpose)}`;
  // Resolved pairs are not reported across servers, so the base is needed only as the head's counterparts.
  const counterparts = new Map(matched.flatMap((server) => [...server.counterparts]));
  const tools = { head: [...serverOf.keys()], base: [], counterparts };
  const found = new Map(servers.map(({ name }) => [name, [] as Collision[]]));
  for (const pair of toReport(comparePairs(tools, testAcrossServers).pairs, label, accepted)) {
    const ordered = addedFirst(pair, tools);
    found.get(serverOf.get(ordered[0]) as string)?.push(toCollision(pair, ordered, label, pair.isNew));
  }
  return found;
}
