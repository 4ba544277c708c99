// A job that runs a pull request's code cannot hide an API key from that code. So it saves the tool lists in its
// report, and a second job, which starts no process, sends them to the judge.

import { analyse } from "../analyse/analyse.js";
import { type Comparison, compareSides } from "../analyse/comparisons.js";
import type { Config } from "../model/config/config.js";
import { LEVELS } from "../model/names.js";
import type { Report, ServerReport } from "../model/report.js";
import type { SavedLists } from "../model/saved-lists.js";
import type { BaseSide, Side } from "../model/side.js";
import { createSnapshot, storedListing } from "../model/snapshot.js";
import type { Tool } from "../model/tool.js";
import { isCollision } from "../render/shown.js";
import type { Json } from "../shared/json.js";
import { addJudgedCollisions } from "./collisions.js";
import type { Judge } from "./judge.js";

const NO_LISTS = "The saved report holds no tool definitions. Create the report with `mode: check`.";

export function saveLists(comparisons: Comparison[], { ignorePairs, rules }: Config): SavedLists {
  const definitions = (tools: Tool[]): Json[] =>
    tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return {
    config: { ignorePairs, rules: rules?.collision ? { collision: rules.collision } : undefined },
    servers: comparisons.map(({ name, headTools, baseTools }) => ({
      name,
      head: definitions(headTools),
      base: baseTools && definitions(baseTools),
    })),
  };
}

async function judgeServer(server: ServerReport, lists: SavedLists | undefined, judge: Judge): Promise<ServerReport> {
  const { name, comparison } = server;
  const saved = lists?.servers.find((list) => list.name === name);
  if (!lists || !saved) return { ...server, judge: { model: judge.model, tokens: 0, failure: NO_LISTS } };

  const side = (tools: Json[]): Side => ({ name, listing: storedListing(createSnapshot({ tools })), notes: [] });
  const base: BaseSide = saved.base ? side(saved.base) : { name, listing: null, notes: [] };
  const comparisons = compareSides([side(saved.head)], comparison === "no-base" ? undefined : [base]);
  const offline = { collisions: server.collisions, resolved: server.resolvedCollisions, closest: server.closest };
  const found = await addJudgedCollisions(new Map([[name, offline]]), comparisons, lists.config, judge);

  // The saved lists lack what the other rules need, so only the collision results of this analysis are used.
  const [judged] = analyse(comparisons, found, lists.config).servers as [ServerReport];
  const findings = [...judged.findings.filter(isCollision), ...server.findings.filter((one) => !isCollision(one))];
  return {
    ...server,
    judge: judged.judge,
    collisions: judged.collisions,
    resolvedCollisions: judged.resolvedCollisions,
    findings: findings.sort((x, y) => LEVELS.indexOf(x.level) - LEVELS.indexOf(y.level)),
  };
}

/** Returns the report that the check would have made if it had asked the judge itself. */
export async function judgeSavedReport<Saved extends Report>(report: Saved, judge: Judge): Promise<Saved> {
  const servers: ServerReport[] = [];
  for (const server of report.servers) servers.push(await judgeServer(server, report.lists, judge));
  return { ...report, servers };
}
