// The check loads these on demand. We always need them, and this way the builds start before the analysis loads.
import "../commands/check/base-commit.js";
import "../servers/sides/setup.js";
import { runCheck } from "../commands/check/run.js";
import { chooseBase, readHead } from "../github/runner/base.js";
import { actionsCache, cacheIdle } from "../github/runner/base-cache.js";
import { childEnvironment } from "../github/runner/environment.js";
import { type Event, refusePrivilegedEvent } from "../github/runner/event.js";
import { trustCheckout } from "../github/runner/fetch.js";
import type { Inputs } from "../github/runner/inputs.js";
import { print, workflowLog } from "../github/runner/log.js";
import { describeStep } from "../github/runner/result.js";
import type { Job } from "../github/runner/run-context.js";
import { within } from "../shared/process/within.js";
import { joinWithAnd } from "../shared/text/quote.js";

/** Loading GitHub's libraries blocks us for a while, so both builds get to start first. The base waits for the cache. */
const HEAD_START_MS = 100;

/** `mode: auto` and `mode: check`. Returns the exit code. */
export async function check(inputs: Inputs, event: Event): Promise<number> {
  refusePrivilegedEvent(event);
  const { dir, server, configFile, token } = inputs;
  const { env, withheld } = childEnvironment(token);
  if (withheld.length > 0)
    print(`${joinWithAnd(withheld)}: not passed to the server, which never gets this job's token.`);

  trustCheckout(dir, inputs.workspace);
  const head = await readHead(dir);
  const remote = { dir, serverUrl: event.serverUrl, token };
  const source = { cwd: dir, server, configFile, env, log: workflowLog };

  const step = describeStep(inputs);
  const checking = chooseBase(inputs.base, event, head, remote).then((base) =>
    runCheck({
      ...source,
      ...base,
      buildHead: true,
      baseCache: actionsCache(step),
      // Only a pushed commit is ever a later run's base.
      headCommit: event.name === "push" ? head?.sha : undefined,
    }),
  );
  const finished = checking.catch(() => {});
  await within(HEAD_START_MS, finished);
  await cacheIdle();
  await within(HEAD_START_MS, finished);
  const job: Job = { inputs, event, step, source, remote, commit: head?.sha };
  const conclusion = new (await import("./conclusion.js")).Conclusion(job);
  const merged = head?.parents.slice(1).find((parent) => parent === event.pull?.headSha);
  return checking
    .then(
      (report) => conclusion.checked({ ...report, commits: { ...report.commits, head: head?.sha ?? null, merged } }),
      (error) => conclusion.notChecked(error),
    )
    .finally(cacheIdle);
}
