import { readJudgeSettings } from "../../judge/settings.js";
import type { Report } from "../../model/report.js";
import { DEFAULT_NAME } from "../../model/server.js";
import type { Side } from "../../model/side.js";
import { storedListing } from "../../model/snapshot.js";
import { findServers } from "../../servers/find/find-servers.js";
import { openWorkspace, type Workspace } from "../../servers/find/workspace.js";
import { HeadNotListedError } from "../../shared/errors.js";
import { readSaved } from "../capture/capture.js";
import { listBase } from "./base.js";
import { listHeads } from "./head.js";
import type { CheckOptions, CheckSettings } from "./options.js";

/** The whole pipeline up to the report: list both sides at once, then analyse. */
export async function runCheck(options: CheckOptions): Promise<Report> {
  const judge = options.judge && readJudgeSettings(options.judge);
  return checkWorkspace(await openWorkspace(options), { ...options, judge });
}

export async function checkWorkspace(workspace: Workspace, options: CheckSettings): Promise<Report> {
  const { cwd, config } = workspace;
  const { file } = options;
  const servers = file === undefined ? await findServers(workspace) : [];
  const heads: Promise<Side[]> =
    file === undefined
      ? listHeads(servers, cwd, options)
      : readSaved(file, cwd).then((snapshot) => [{ name: DEFAULT_NAME, listing: storedListing(snapshot), notes: [] }]);
  const base = options.base === undefined ? undefined : listBase(options.base, workspace, servers, heads, options);

  // The analysis loads while the servers start. Node loads it without yielding, so they get to go first.
  const ready = new Promise((resolve) => setImmediate(resolve))
    .then(() =>
      Promise.all([import("../../analyse/analyse.js"), import("./source-facts.js"), import("./collisions.js")]),
    )
    .then(([analysis, source, collisions]) => {
      analysis.checkSettings(config);
      if (servers.length > 0) analysis.warmUp();
      return { ...analysis, ...source, ...collisions };
    });

  const [headSides, listed, { analyse, compareSides, gatherCollisions, addLibraries, addUnwrapped, addPositions }] =
    await Promise.all([heads, base, ready]).catch(async (error: unknown) => {
      if (options.failFast) throw error;
      const [, outcome] = await Promise.allSettled([heads, base]);
      if (error instanceof HeadNotListedError && outcome.status === "fulfilled")
        error.baseFailedToo = outcome.value?.sides.some((side) => side.failed) ?? false;
      throw error;
    });
  const comparisons = await addUnwrapped(
    addLibraries(compareSides(headSides, listed?.sides), servers),
    servers,
    config,
  );
  const report = analyse(comparisons, await gatherCollisions(comparisons, workspace, options), config, {
    base: listed?.commit ?? null,
    head: options.headCommit ?? null,
  });
  if (listed?.isAhead)
    for (const server of report.servers.filter(({ changes }) => changes.length > 0))
      server.notes.push(
        "The base has commits that the head lacks, so what they changed shows here in reverse. Merge or rebase to see only your own change.",
      );
  if (config.acceptChanges?.length)
    await (await import("./accept-changes.js")).applyAcceptChanges(report, workspace, options.fetchBase);
  if (options.saveLists) report.lists = (await import("../../judge/saved-lists.js")).saveLists(comparisons, config);
  if (options.positions) await addPositions(report, servers, cwd, file);
  return report;
}
