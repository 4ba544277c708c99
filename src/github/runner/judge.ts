import { type AnswerCache, answersOnDisk } from "../../judge/cache.js";
import type { JudgeSettings } from "../../judge/settings.js";
import type { Report } from "../../model/report.js";
import { annotate } from "./annotations.js";
import { readCached, writeCached } from "./base-cache.js";
import { workflowLog } from "./log.js";
import type { Result } from "./result.js";

/** A hosted runner starts with an empty disk, so answers go to the Actions cache too. */
export const answersAcrossRuns: AnswerCache = {
  read: async (key) => (await answersOnDisk.read(key)) ?? readCached(`judge-${key}`),
  async write(key, answer) {
    writeCached(`judge-${key}`, answer);
    await answersOnDisk.write(key, answer);
  },
};

export function warnIfNotJudged({ servers }: Report): void {
  for (const failure of new Set(servers.flatMap(({ judge }) => judge?.failure ?? [])))
    annotate("warning", `Collisions were not judged. ${failure}`);
}

/**
 * For `mode: publish`. One judge serves all reports, so that together they stay under its cap on requests.
 * It leaves the Actions cache alone, since reading that starts `tar`.
 */
export async function savedReportJudge(settings?: JudgeSettings): Promise<(result: Result) => Promise<Result>> {
  if (!settings) return async (result) => result;
  const [{ Judge }, { judgeSavedReport }] = await Promise.all([
    import("../../judge/judge.js"),
    import("../../judge/saved-lists.js"),
  ]);
  const judge = new Judge(settings, { log: workflowLog });
  return async (result) => {
    if ("notChecked" in result) return result;
    const judged = await judgeSavedReport(result, judge);
    warnIfNotJudged(judged);
    return judged;
  };
}
