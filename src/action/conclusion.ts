import { explainGate, gateOnChanges } from "../analyse/gate.js";
import { applyLabel } from "../github/accept/apply.js";
import { labelAdvice } from "../github/accept/label.js";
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

const NEEDS_SECRET =
  "The server did not start, either with or without this change. Runs for forks and Dependabot get no secrets, so if it needs a token to start, give it a placeholder, as in `secrets.API_TOKEN || 'placeholder'`. toolsurface never calls a tool, so the token need not work.";

/**
 * Reports the outcome of a check. It is created while the servers build, so that the search for our comment starts
 * early.
 */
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
    const { sarif, suggest } = await locateFindings(report, run);
    annotateFindings(report);
    const notCompared = report.servers.filter(({ comparison }) => comparison === "not-compared");
    for (const reason of new Set(notCompared.map(({ notes }) => notes.at(-1) ?? "")))
      annotate("warning", `Tool surface not compared. ${reason}`);
    if (gateOnChanges(inputs.failOn) && report.servers.every(({ comparison }) => comparison === "no-base"))
      this.#notices.add(
        "This event has no base to compare with, so `fail-on` cannot fail on changes. Set `base` to a git ref or a saved list.",
      );
    const fix = inputs.fix && (await this.#fix(report, run));
    // The label is read last, so that the comment shows it as it is now.
    const gate = await applyLabel(report, run, this.#notices);
    const result: Result = { ...report, step, gate };
    print(headline(report));
    await this.#poster?.post(result, { fix, suggest });

    let verdict: "passed" | "failed" = "failed";
    try {
      const failure = explainGate(report, inputs.failOn, gate && labelAdvice(gate));
      if (failure) annotate("error", `${failure} The job summary has the full report.`);
      else verdict = "passed";
    } finally {
      await writeOutputs(result, {
        verdict,
        notices: this.#notices.texts,
        sarif,
        fix,
      });
    }
    return verdict === "passed" ? 0 : 1;
  }

  /** Returns the exit code, or throws `error` again. */
  async notChecked(error: unknown): Promise<number> {
    const { inputs, event, step } = this.#run;
    const lacksSecrets = error instanceof HeadNotListedError && error.baseFailedToo && event.outsider !== undefined;
    const cause = error instanceof ToolsurfaceError ? error.message : "toolsurface failed.";
    const result: Result = {
      version: 1,
      notChecked: lacksSecrets ? NEEDS_SECRET : `${cause} The job's log has the details.`,
      lacksSecrets,
      step,
    };
    await this.#poster?.post(result, {});
    await writeOutputs(result, { verdict: "not-checked", notices: this.#notices.texts });
    if (!lacksSecrets) throw error;

    print(describeError(error));
    // A run that gates on changes must not pass without having seen them. The same holds when the base is not compared.
    const mustKnow = gateOnChanges(inputs.failOn);
    annotate(mustKnow ? "error" : "warning", `Tool surface not checked. ${NEEDS_SECRET}`);
    return mustKnow ? 2 : 0;
  }

  async #fix(report: Report, run: RunContext): Promise<FixState | undefined> {
    const target = fixTarget(report, run);
    if (typeof target === "string") {
      print(`No fix pull request is opened, because ${target}.`);
      return undefined;
    }
    const { keepFixPullRequest } = await import("../github/fix-pull-request/keep.js");
    return this.#notices.attempt("No fix pull request was opened or updated.", () =>
      keepFixPullRequest(report, target, run),
    );
  }
}
