import { checkWorkspace } from "../commands/check/run.js";
import { writeOutputs } from "../github/publish/outputs.js";
import { chooseBase, readHead } from "../github/runner/base.js";
import { actionsCache, cacheIdle } from "../github/runner/base-cache.js";
import { childEnvironment } from "../github/runner/environment.js";
import { type Event, refusePrivilegedEvent } from "../github/runner/event.js";
import { credentials, trustCheckout } from "../github/runner/fetch.js";
import type { Inputs } from "../github/runner/inputs.js";
import { answersAcrossRuns, warnIfNotJudged } from "../github/runner/judge.js";
import { print, workflowLog } from "../github/runner/log.js";
import { describeStep } from "../github/runner/result.js";
import { openWorkspace } from "../servers/find/workspace.js";
import { joinWithAnd } from "../shared/text/quote.js";
import { Conclusion } from "./conclusion.js";

/** `mode: auto` and `mode: check`. Returns the exit code. */
export async function check(inputs: Inputs, event: Event): Promise<number> {
  refusePrivilegedEvent(event);
  if (event.pull?.label && !event.pull.isOpen) return skipClosedPull(inputs);
  const { dir, server, configFile, token } = inputs;
  const { env, installEnv, withheld } = childEnvironment(token, inputs.judge?.key);
  if (withheld.length > 0)
    print(
      `These variables hold this job's token or the judge's key, so the server does not get them: ${joinWithAnd(withheld)}.`,
    );

  trustCheckout(dir, inputs.workspace);
  const head = await readHead(dir);
  const remote = { dir, serverUrl: event.serverUrl, token };
  const step = describeStep(inputs);

  const checking = (async () => {
    const [workspace, base] = await Promise.all([
      openWorkspace({ cwd: dir, server, configFile, env, installEnv }),
      chooseBase(inputs.base, event, head, remote),
    ]);
    const report = await checkWorkspace(workspace, {
      ...base,
      log: workflowLog,
      inPlace: true,
      asBuilt: inputs.asBuilt,
      failOn: inputs.failOn,
      gitEnv: credentials(remote),
      judge: inputs.judge,
      judgeCache: answersAcrossRuns,
      saveLists: inputs.mode === "check",
      baseCache: actionsCache(step),
      // Only a pushed commit is ever a later run's base.
      headCommit: event.name === "push" ? head?.sha : undefined,
    });
    warnIfNotJudged(report);
    return { workspace, report };
  })();
  const conclusion = new Conclusion({ inputs, event, step, remote, commit: head?.sha });
  const merged = head?.parents.slice(1).find((parent) => parent === event.pull?.headSha);
  return checking
    .then(
      ({ workspace, report }) =>
        conclusion.checked({ ...report, commits: { ...report.commits, head: head?.sha ?? null, merged } }, workspace),
      (error) => conclusion.notChecked(error),
    )
    .finally(cacheIdle);
}

/** The report file is written all the same, because a publishing workflow expects one. */
async function skipClosedPull(inputs: Inputs): Promise<number> {
  const notChecked = "A label changed on a pull request that is closed, so there is nothing to check.";
  print(notChecked);
  await writeOutputs(
    { version: 1, notChecked, lacksSecrets: false, step: describeStep(inputs) },
    { verdict: "not-checked", notices: [] },
  );
  return 0;
}
