import type { Report } from "../../model/report.js";
import type { GitHub } from "../api/client.js";
import { ignoreStatus } from "../api/errors.js";
import type { Event } from "../runner/event.js";
import type { Gate } from "../runner/result.js";
import { acceptByLabel, hasLabel, openChanges } from "./label.js";
import { readRecord } from "./record.js";

/** Each commit costs a request. */
const MOST_COMMITS = 100;

interface SourcePull {
  number: number;
  labels: { name?: string }[];
  /** True if this event merges the pull request, and false if the pull request only contains one of the commits. */
  isMerged: boolean;
}

/** In the merge queue or on a push, accepts what the pull requests behind the commits have accepted. */
export async function acceptFromPulls(github: GitHub, report: Report, gate: Gate, event: Event): Promise<void> {
  const seen = new Set<number>();
  for await (const { number, labels, isMerged } of sourcePulls(github, event)) {
    if (seen.has(number) || !hasLabel(labels, gate.label)) continue;
    seen.add(number);
    // A run that could not comment left no record. Then the label accepts everything, since the pull request's own
    // check has already decided.
    const record = await readRecord(github, number);
    if (record || isMerged) acceptByLabel(report, gate, record);
    if (openChanges(report, gate).length === 0) return;
  }
}

async function* sourcePulls({ octokit, repo }: GitHub, event: Event): AsyncIterable<SourcePull> {
  if (event.queuedPull !== undefined) {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: event.queuedPull });
    return yield { ...data, isMerged: true };
  }
  for (const commit_sha of event.pushed.slice(0, MOST_COMMITS)) {
    const pulls = await octokit.rest.repos
      .listPullRequestsAssociatedWithCommit({ ...repo, commit_sha, per_page: 100 })
      .catch(ignoreStatus(404, 422));
    for (const pull of pulls?.data ?? [])
      yield { ...pull, isMerged: Boolean(pull.merged_at) && pull.base.ref === event.branch };
  }
}
