import type { Comparison } from "../../analyse/comparisons.js";
import { type CollisionsByServer, detectCollisions } from "../../analyse/detect-collisions.js";
import type { Workspace } from "../../servers/find/workspace.js";
import type { CheckSettings } from "./options.js";

/** The offline detector's collisions, and the judge's if the user named one. */
export async function gatherCollisions(
  comparisons: Comparison[],
  { cwd, config, query }: Workspace,
  { judge, judgeCache, log }: CheckSettings,
): Promise<CollisionsByServer> {
  const offline = detectCollisions(comparisons, config);
  if (!judge) return offline;
  const [{ addJudgedCollisions }, { Judge }] = await Promise.all([
    import("../../judge/collisions.js"),
    import("../../judge/judge.js"),
  ]);
  const surroundings = { cwd, env: query.env, cache: judgeCache, log };
  return addJudgedCollisions(offline, comparisons, config, new Judge(judge, surroundings));
}
