import { ToolsurfaceError } from "../../shared/errors.js";
import { confirmLabel } from "../accept/apply.js";
import { connect } from "../api/client.js";
import type { PullRequest } from "../api/comment.js";
import type { Event, FinishedRun } from "../runner/event.js";
import type { Inputs } from "../runner/inputs.js";
import { savedReportJudge } from "../runner/judge.js";
import { print } from "../runner/log.js";
import { Notices } from "../runner/notices.js";
import { LONGEST_SUMMARY, writeSummary } from "./outputs.js";
import { LONGEST_BODY, Poster } from "./poster.js";
import { renderResult } from "./render.js";
import { readResults } from "./report-file.js";

/** `mode: publish` starts no process. The pull request comes from the event, never from a file. */
export async function publish(inputs: Inputs, event: Event): Promise<void> {
  const run = event.name === "workflow_run" ? event.finishedRun : undefined;
  if (!run)
    throw new ToolsurfaceError(
      "`mode: publish` works only on the `workflow_run` event. Run it in a second workflow, after the one with `mode: check`.",
    );
  if (run.event !== "pull_request") return print("The run was not for a pull request, so there is nothing to post.");
  const results = await readResults(inputs.dir);

  const notices = new Notices();
  const pulls =
    inputs.comment === "false"
      ? []
      : await notices.attempt("The comment was not posted.", () => findPulls(inputs, event, run));
  if (pulls?.length === 0 && inputs.comment !== "false")
    print("Nothing is posted, because the pull request is closed or has a newer commit than the one that was checked.");
  const withJudgement = await savedReportJudge(inputs.judge);
  for (const saved of results) {
    // One branch can have pull requests against several bases, and each has a run of its own.
    const pull =
      pulls?.length === 1
        ? pulls[0]
        : pulls?.find(({ baseSha }) => "commits" in saved && baseSha === saved.commits.base);
    // If a later push has overtaken this run, nothing is posted, so the judge is not asked.
    const result = pull || inputs.comment === "false" ? await withJudgement(saved) : saved;
    if (pull && "servers" in result) await confirmLabel(result, pull, inputs, event, notices);
    if (pull) await new Poster(inputs, event, pull, result.step, notices).post(result, {});
    await writeSummary(
      renderResult(result, { full: true, maxLength: Math.min(LONGEST_BODY, LONGEST_SUMMARY / results.length) }),
      notices.texts.splice(0),
    );
  }
}

/** The event's own `pull_requests` is empty for forks. */
async function findPulls(
  { token }: Inputs,
  event: Event,
  run: FinishedRun,
): Promise<(PullRequest & { baseSha: string })[]> {
  const source = run.head_repository?.full_name;
  if (!source) return [];
  const { octokit, repo } = connect(event.repository, token);
  const head = `${source.split("/")[0]}:${run.head_branch}`;
  const pulls = await octokit.paginate(octokit.rest.pulls.list, { ...repo, head, state: "open", per_page: 100 });
  return pulls
    .filter((pull) => pull.head.sha === run.head_sha && pull.head.repo?.full_name === source)
    .map(({ number, base }) => ({ number, headSha: run.head_sha, baseSha: base.sha }));
}
