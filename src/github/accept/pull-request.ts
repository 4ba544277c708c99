import type { Report } from "../../model/report.js";
import type { GitHub } from "../api/client.js";
import type { PullEvent } from "../runner/event.js";
import type { Gate } from "../runner/result.js";
import { acceptByLabel, hasLabel, openChanges } from "./label.js";
import { readRecord } from "./record.js";

/** Labels that are added together get their timestamps within this time of each other. */
const SAME_MOMENT_MS = 2000;

type CheckedPull = Pick<PullEvent, "number" | "headSha" | "action" | "eventTime" | "isRerun">;

/** What the event alone tells about the label. */
export function labelInEvent({ action, label: changed, labels }: PullEvent, label: string): Gate["labelled"] {
  if (action === "labeled" && hasLabel(changed && [changed], label)) return "now";
  return hasLabel(labels, label) ? "earlier" : "no";
}

/**
 * Accepts the changes that the pull request's label covers, and returns when the label was added. The label is read
 * from GitHub, because it may have changed since the event, and because overlapping runs must reach the same result.
 */
export async function acceptOnPull(
  github: GitHub,
  report: Report,
  gate: Gate,
  pull: CheckedPull,
): Promise<Gate["labelled"]> {
  const { data: current } = await github.octokit.rest.pulls.get({ ...github.repo, pull_number: pull.number });
  if (!hasLabel(current.labels, gate.label)) return "no";
  const isHead = current.head.sha === pull.headSha;
  if (gate.labelled !== "now" && !(gate.labelled === "no" && isHead)) {
    const record = await readRecord(github, pull.number);
    if (record) acceptByLabel(report, gate, record);
    if (openChanges(report, gate).length === 0 || !isHead) return "earlier";
    if (!(await wasAddedForThisCommit(github, gate.label, pull, record !== undefined))) return "earlier";
  }
  acceptByLabel(report, gate);
  return "now";
}

/**
 * Whether the label was added for the checked commit. It is asked when the event lists the label but was not triggered
 * by it.
 */
async function wasAddedForThisCommit(
  github: GitHub,
  label: string,
  { number, action, eventTime = Number.NaN, isRerun }: CheckedPull,
  hasRecord: boolean,
): Promise<boolean> {
  if (action === "opened") return !hasRecord;
  const mayBeTogether = action === "labeled" && !hasRecord;
  if (!isRerun && !mayBeTogether) return false;
  const addition = await lastAddition(github, number, label);
  return Date.parse(addition?.created_at ?? "") > eventTime - (mayBeTogether ? SAME_MOMENT_MS : 0);
}

/** The last time that someone added the label. */
export async function lastAddition(
  { octokit, repo }: GitHub,
  pullNumber: number,
  label: string,
): Promise<{ id: number; created_at: string } | undefined> {
  const events = await octokit.paginate(octokit.rest.issues.listEvents, {
    ...repo,
    issue_number: pullNumber,
    per_page: 100,
  });
  return events.findLast((event) => event.event === "labeled" && "label" in event && hasLabel([event.label], label));
}
