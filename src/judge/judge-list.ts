import { compareSides } from "../analyse/comparisons.js";
import { detectCollisions } from "../analyse/detect-collisions.js";
import type { Collision, Judgement } from "../model/report.js";
import { DEFAULT_NAME } from "../model/server.js";
import { createSnapshot, storedListing } from "../model/snapshot.js";
import { ToolsurfaceError } from "../shared/errors.js";
import type { Json } from "../shared/json.js";
import { addJudgedCollisions } from "./collisions.js";
import { Judge, type JudgeSurroundings } from "./judge.js";
import { type JudgeSettings, readJudgeSettings } from "./settings.js";

/** `findCollisions` with a language model as a second reader. If that fails, `judge.failure` says why. */
export async function judgeCollisions(
  tools: readonly unknown[],
  given: JudgeSettings,
  surroundings?: JudgeSurroundings,
): Promise<{ collisions: Collision[]; judge: Judgement }> {
  const settings = readJudgeSettings(given);
  if (!settings) throw new ToolsurfaceError("No judge was named. Give `url` and `model`, or `command`.");
  const listing = storedListing(createSnapshot({ tools: tools as Json[] }));
  const comparisons = compareSides([{ name: DEFAULT_NAME, listing, notes: [] }], undefined);
  const offline = detectCollisions(comparisons, {});
  const found = await addJudgedCollisions(offline, comparisons, {}, new Judge(settings, surroundings));
  const { collisions, judge } = found.get(DEFAULT_NAME) ?? {};
  return { collisions: collisions ?? [], judge: judge as Judgement };
}
