import { failures, gateOnChanges } from "../analyse/gate.js";
import type { FixState } from "../github/fix-pull-request/sync.js";
import { fixTarget } from "../github/fix-pull-request/target.js";
import { writeOutputs } from "../github/publish/outputs.js";
import { locateFindings } from "../github/publish/positions.js";
import { Poster } from "../github/publish/poster.js";
import { annotate, annotateFindings } from "../github/runner/annotations.js";
import { print } from "../github/runner/log.js";
import { Notices } from "../github/runner/notices.js";
import type { Result } from "../github/runner/result.js";
import type { RunContext } from "../github/runner/run-context.js";
import type { Report } from "../model/report.js";
import { headline } from "../render/headline.js";
import type { Workspace } from "../servers/find/workspace.js";
import { describeError, HeadNotListedError, ToolsurfaceError } from "../shared/errors.js";
import { joinWithAnd } from "../shared/text/quote.js";

const NEEDS_SECRET =
  "The server starts neither with nor without this change, and this run has no secrets. If it needs a token to start, give it a placeholder, as in `secrets.API_TOKEN || 'placeholder'`. No tool is ever called.";

/** Everything that follows a check. It is made while the servers are building, and starts to look for our comment. */
export class Conclusion {
  readonly #run: Omit<RunContext, "workspace">;
  readonly #notices: Notices;
  readonly #poster: Poster | undefined;

  constructor(run: Omit<RunContext, "workspace">) {
    const { inputs, event, step } = run;
    this.#run = run;
    this.#notices = new Notices(event.outsider);
    const posts = inputs.mode === "auto" && inputs.comment !== "false";
    this.#poster = posts && event.pull ? new Poster(inputs, event, event.pull, step, this.#notices) : undefined;
  }

  /** Returns the exit code. */
  async checked(report: Report, workspace: Workspace): Promise<number> {
    const run = { ...this.#run, workspace };
    const { inputs, step } = run;
    print(headline(report));
    const { sarif, suggest } = await locateFindings(report, run);
    const result: Result = { ...report, step };
    annotateFindings(report);
    if (gateOnChanges(inputs.failOn) && report.servers.every(({ comparison }) => comparison === "no-base"))
      this.#notices.add("This event has no base, so `fail-on` saw no changes. Set `base` to a ref or a saved list.");
    const fix = inputs.fix.length > 0 ? await this.#fix(report, run) : undefined;
    await this.#poster?.post(result, { fix, suggest });

    let reasons: string[] | undefined;
    try {
      reasons = failures(report, inputs.failOn);
    } finally {
      await writeOutputs(result, {
        verdict: reasons?.length === 0 ? "passed" : "failed",
        notices: this.#notices.texts,
        sarif,
        fix,
      });
    }
    if (reasons.length > 0) annotate("error", `Failed on ${joinWithAnd(reasons)}. The job summary has the report.`);
    return reasons.length > 0 ? 1 : 0;
  }

  /** Returns the exit code, or throws `error` again. */
  async notChecked(error: unknown): Promise<number> {
    const { inputs, event, step } = this.#run;
    const lacksSecrets = error instanceof HeadNotListedError && error.baseFailedToo && event.outsider !== undefined;
    const cause = error instanceof ToolsurfaceError ? error.message : "toolsurface failed.";
    const result: Result = {
      version: 1,
      notChecked: lacksSecrets ? NEEDS_SECRET : `${cause} The job's log has more.`,
      lacksSecrets,
      step,
    };
    await this.#poster?.post(result, {});
    await writeOutputs(result, { verdict: "not-checked", notices: this.#notices.texts });
    if (!lacksSecrets) throw error;

    print(describeError(error));
    // As when the base is not compared, a gate on changes cannot pass unseen.
    const mustKnow = gateOnChanges(inputs.failOn);
    annotate(mustKnow ? "error" : "warning", `Tool surface not checked. ${NEEDS_SECRET}`);
    return mustKnow ? 2 : 0;
  }

  async #fix(report: Report, run: RunContext): Promise<FixState | undefined> {
    const target = fixTarget(report, run);
    if (typeof target === "string") {
      print(`No fix pull request: ${target}.`);
      return undefined;
    }
    const { keepFixPullRequest } = await import("../github/fix-pull-request/keep.js");
    return this.#notices.attempt("No fix pull request was opened or updated.", () =>
      keepFixPullRequest(report, target, run),
    );
  }
}
