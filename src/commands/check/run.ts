import { failures } from "../../analyse/gate.js";
import { readJudgeSettings } from "../../judge/settings.js";
import type { Report } from "../../model/report.js";
import type { Server } from "../../model/server.js";
import { findServers } from "../../servers/find/find-servers.js";
import { openWorkspace, type Workspace } from "../../servers/find/workspace.js";
import { tidyUp } from "../capture/capture.js";
import type { CheckOptions, CheckSettings } from "./options.js";
import { type Listed, Sides } from "./sides.js";

/** The whole pipeline up to the report: list both sides at once, then analyse. */
export async function runCheck(options: CheckOptions): Promise<Report> {
  const judge = options.judge && readJudgeSettings(options.judge);
  const workspace = await openWorkspace(options);
  const head =
    options.head === undefined
      ? undefined
      : await (await import("./head-commit.js")).findHeadCommit(options.head, workspace, options);
  return checkWorkspace(workspace, { ...options, judge, head });
}

async function loadAnalysis({ config }: Workspace, servers: Server[]) {
  // Node loads it without yielding, so the servers get to start first.
  await new Promise((resolve) => setImmediate(resolve));
  const [analysis, source, collisions] = await Promise.all([
    import("../../analyse/analyse.js"),
    import("./source-facts.js"),
    import("./collisions.js"),
  ]);
  analysis.checkSettings(config);
  if (servers.length > 0) analysis.warmUp();
  return { ...analysis, ...source, ...collisions };
}

type Analysis = Awaited<ReturnType<typeof loadAnalysis>>;

async function reportOn(
  listed: Listed,
  { analyse, compareSides, gatherCollisions, addLibraries, addUnwrapped }: Analysis,
  { workspace, servers, options }: Sides,
): Promise<Report> {
  const { config } = workspace;
  const compared = addLibraries(compareSides(listed.heads, listed.bases), servers);
  const comparisons = options.head ? compared : await addUnwrapped(compared, servers, config);
  const report = analyse(comparisons, await gatherCollisions(comparisons, workspace, options), config, {
    base: listed.commit,
    head: options.head ?? options.headCommit ?? null,
  });
  if (listed.isAhead)
    for (const server of report.servers.filter(({ changes }) => changes.length > 0))
      server.notes.push(
        "The base has commits that the head lacks, so what they changed shows here in reverse. Merge or rebase to see only your own change.",
      );
  if (config.acceptChanges?.length || options.head)
    await (await import("./accept-changes.js")).applyAcceptChanges(report, workspace, options);
  if (options.saveLists) report.lists = (await import("../../judge/saved-lists.js")).saveLists(comparisons, config);
  return report;
}

/** Whether the run would fail on a finding or a change. */
function wouldFail(report: Report, { failOn = ["error"] }: CheckSettings): boolean {
  const servers = report.servers.filter(({ comparison }) => comparison !== "not-compared");
  return failures({ ...report, servers }, failOn).length > 0;
}

export async function checkWorkspace(workspace: Workspace, options: CheckSettings): Promise<Report> {
  const servers = options.file === undefined ? await findServers(workspace) : [];
  const sides = new Sides(workspace, servers, options);
  try {
    const [listed, analysis] = await Promise.all([
      sides.listed,
      loadAnalysis(workspace, servers),
      servers.length > 0 && tidyUp(),
    ]);
    let report = await reportOn(listed, analysis, sides);
    const afresh = listed.afresh && wouldFail(report, options) ? await listed.afresh() : undefined;
    if (afresh) report = await reportOn(afresh, analysis, sides);
    const closed = sides.close();
    // The work tree's lines are not those of another commit.
    const positions = options.head ? false : options.positions;
    if (positions === true) await analysis.addPositions(report, servers, workspace.cwd, options.file);
    if (positions === "new") await analysis.addNewPositions(report, servers);
    await closed;
    return report;
  } catch (error) {
    if (!options.failFast) await sides.close();
    throw error;
  }
}
