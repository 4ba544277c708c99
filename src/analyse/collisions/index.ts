import type { Config } from "../../model/config/config.js";
import type { Collision } from "../../model/report.js";
import { readTools, type Tool } from "../../model/tool.js";
import { sameJson } from "../../shared/json.js";
import { detect, type Verdict } from "./detect.js";
import { explain, type Label } from "./explain.js";
import { type Purpose, readJobs } from "./job.js";
import { trimWordCache } from "./word.js";

type Accepted = Config["ignorePairs"];
type ToolPair = Pick<Verdict, "a" | "b">;

/** One side of a comparison: its colliding pairs, and its tools by the names that the report gives them. */
interface Detected {
  verdicts: Verdict[];
  label: Label;
  tools: Map<string, Tool>;
}

const pairKey = (a: string, b: string): string => JSON.stringify(a < b ? [a, b] : [b, a]);
const keyOf = ({ label }: Detected, { a, b }: Verdict): string => pairKey(label(a), label(b));

/** A name that one list repeats is a fault of another kind, so only its first tool is read. */
function withoutRepeats(tools: readonly Tool[]): Tool[] {
  const seen = new Set<string>();
  return tools.filter(({ name }) => !seen.has(name) && seen.add(name));
}

function withinServer(list: readonly Tool[]): Detected {
  trimWordCache();
  const tools = withoutRepeats(list);
  return {
    verdicts: tools.length > 1 ? detect(readJobs(tools)) : [],
    label: ({ tool }) => tool.name,
    tools: new Map(tools.map((tool) => [tool.name, tool])),
  };
}

function acrossServers(lists: { name: string; tools: Tool[] }[]): Detected & { serverOf: Map<Purpose, string> } {
  trimWordCache();
  const serverOf = new Map(
    lists.flatMap(({ name, tools }) => readJobs(withoutRepeats(tools)).map((job) => [job, name] as const)),
  );
  const jobs = [...serverOf.keys()];
  const label: Label = (job) => `${serverOf.get(job)}/${job.tool.name}`;
  const tools = new Map(jobs.map((job) => [label(job), job.tool]));
  return { verdicts: detect(jobs, (a, b) => a.server !== b.server), label, tools, serverOf };
}

function isUntouched(tool: Tool, other: Tool | undefined): boolean {
  const parts = ["name", "description", "inputSchema", "annotations"] as const;
  return !!other && parts.every((part) => sameJson(tool[part], other[part]));
}

/**
 * Tells the pairs that `side` has and `other` lacks. A score depends a little on the rest of the list, so a pair
 * counts only if one of its own tools differs.
 */
function isOnlyOn(side: Detected, other: Detected): (verdict: Verdict) => boolean {
  const shared = new Set(other.verdicts.map((verdict) => keyOf(other, verdict)));
  const differs = (job: Purpose) => !isUntouched(job.tool, other.tools.get(side.label(job)));
  return (verdict) => !shared.has(keyOf(side, verdict)) && (differs(verdict.a) || differs(verdict.b));
}

/** An accepted pair may name its tools in either order, and with or without their servers. */
function unaccepted({ verdicts, label }: Detected, accepted: Accepted = []): Verdict[] {
  const keys = new Set(accepted.map(({ a, b }) => pairKey(a, b)));
  const namesOf = (job: Purpose) => [job.tool.name, label(job)];
  return verdicts.filter(
    ({ a, b }) => !namesOf(a).some((first) => namesOf(b).some((second) => keys.has(pairKey(first, second)))),
  );
}

/** The pair's tools with the one that the change brought first, or else in their own order. */
function newcomerFirst({ a, b }: Verdict, side: Detected, base: Detected): ToolPair {
  const isOld = (job: Purpose) => base.tools.has(side.label(job));
  return isOld(a) && !isOld(b) ? { a: b, b: a } : { a, b };
}

function toCollision(verdict: Verdict, pair: ToolPair, { label }: Detected, isNew: boolean): Collision {
  const score = Math.round(verdict.score * 100) / 100;
  // The explanation of an alias or a cover depends on which tool is which.
  const told = verdict.kind === "alias" || verdict.kind === "cover" ? verdict : { ...verdict, ...pair };
  return { a: pair.a.tool.name, b: label(pair.b), score, ...explain(told, label), new: isNew };
}

/** The pairs of tools that one request would fit equally well, most confident first. */
export function findCollisions(tools: readonly unknown[]): Collision[] {
  return compareCollisions(readTools(tools), null, []).collisions;
}

/** With no base, every pair is new. */
export function compareCollisions(
  head: Tool[],
  base: Tool[] | null,
  accepted: Accepted,
): { collisions: Collision[]; resolved: Collision[] } {
  const now = withinServer(head);
  const isSameList = base?.length === head.length && head.every((tool, at) => isUntouched(tool, base[at]));
  const before = isSameList ? now : withinServer(base ?? []);
  const isNew = isOnlyOn(now, before);
  return {
    collisions: unaccepted(now, accepted).map((verdict) =>
      toCollision(verdict, newcomerFirst(verdict, now, before), now, isNew(verdict)),
    ),
    resolved: unaccepted(before, accepted)
      .filter(isOnlyOn(before, now))
      .map((verdict) => toCollision(verdict, verdict, before, false)),
  };
}

/** For servers that are mounted together. Each pair once, under the server that holds `a`, with `b` as `server/tool`. */
export function crossServerCollisions(
  servers: { name: string; head: Tool[]; base: Tool[] | null }[],
  accepted: Accepted,
): Map<string, Collision[]> {
  const now = acrossServers(servers.map(({ name, head }) => ({ name, tools: head })));
  const before = acrossServers(servers.map(({ name, base }) => ({ name, tools: base ?? [] })));
  const isNew = isOnlyOn(now, before);
  const found = new Map(servers.map(({ name }) => [name, [] as Collision[]]));
  for (const verdict of unaccepted(now, accepted)) {
    const turned = newcomerFirst(verdict, now, before);
    found.get(now.serverOf.get(turned.a) as string)?.push(toCollision(verdict, turned, now, isNew(verdict)));
  }
  return found;
}
