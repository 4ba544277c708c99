import { createOnce, type GitHub } from "../api/client.js";
import { ignoreStatus } from "../api/errors.js";
import { type BranchTip, branchSha, type FixCommit, holdsFix, pushFix, readTip } from "./branch.js";

export interface FixTarget {
  /** Our own branch. */
  branch: string;
  /** The branch that the fix is for, and its commit that this run saw. */
  base: string;
  baseSha: string;
}

export interface FixProposal {
  /** An id for each part of the fix, by which a declined fix is recognised later. */
  parts: string[];
  title: string;
  body: string;
  commit: FixCommit;
}

export interface FixState {
  /** `declined`: a person closed this fix. `taken-over`: a person committed on our branch. `outdated`: the base moved. */
  state: "opened" | "updated" | "unchanged" | "closed" | "nothing" | "declined" | "taken-over" | "outdated";
  /** The pull request, while it is open. */
  open?: { html_url: string };
}

type Pull = Awaited<ReturnType<GitHub["octokit"]["rest"]["pulls"]["list"]>>["data"][number];

const MARKER = /^<!-- toolsurface-fix:([\w,]*) -->/;
/** Keeps the marker within the body's limit. */
const MOST_PARTS = 1000;

const marker = (parts: string[]): string => `<!-- toolsurface-fix:${parts.slice(0, MOST_PARTS)} -->`;

/** Whether every part of this fix was in a pull request that someone closed without merging. */
function wasDeclined({ parts }: FixProposal, closed: Pull[]): boolean {
  const refused = new Set(
    closed.flatMap(({ merged_at, body }) => (merged_at ? [] : MARKER.exec(body ?? "")?.[1]?.split(","))),
  );
  return parts.slice(0, MOST_PARTS).every((part) => refused.has(part));
}

/** Brings the one fix pull request in line with `proposal`. Without one, there is nothing left to fix. */
export async function syncFixPullRequest(github: GitHub, target: FixTarget, proposal?: FixProposal): Promise<FixState> {
  const pulls = await listPulls(github, target);
  const open = pulls.find(({ state }) => state === "open");
  if (!open && !proposal) return { state: "nothing" };
  if (!open && proposal && wasDeclined(proposal, pulls)) return { state: "declined" };
  const baseNow = await branchSha(github, target.base);
  if (baseNow !== target.baseSha) return { state: "outdated", open };

  const tip = await readTip(github, target.branch);
  const wasMerged = pulls.some(({ merged_at, head }) => merged_at && head.sha === tip?.sha);
  if (tip && !tip.edit && !wasMerged) return { state: "taken-over", open };

  if (proposal) return propose(github, target, proposal, open, tip);
  if (open) await withdraw(github, target, open);
  return { state: "closed" };
}

function listPulls({ octokit, repo }: GitHub, { branch }: FixTarget): Promise<Pull[]> {
  const head = `${repo.owner}:${branch}`;
  return octokit.paginate(octokit.rest.pulls.list, { ...repo, head, state: "all", per_page: 100 });
}

export async function findOpenPull(github: GitHub, target: FixTarget): Promise<Pull | undefined> {
  return (await listPulls(github, target)).find(({ state }) => state === "open");
}

async function propose(
  github: GitHub,
  target: FixTarget,
  { parts, title, body: text, commit }: FixProposal,
  open: Pull | undefined,
  tip: BranchTip | undefined,
): Promise<FixState> {
  const { octokit, repo } = github;
  const body = `${marker(parts)}\n${text}`.trimEnd();
  const mustPush = !(await holdsFix(github, tip, commit));
  if (mustPush) await pushFix(github, target.branch, commit, tip);

  if (open) {
    if (!mustPush && open.body?.includes(marker(parts))) return { state: "unchanged", open };
    await octokit.rest.pulls.update({ ...repo, pull_number: open.number, title, body });
    return { state: "updated", open };
  }
  const request = { ...repo, head: target.branch, base: target.base, title, body };
  const pull = await createOnce<FixState["open"]>(
    async (noRetry) => (await octokit.rest.pulls.create({ ...request, ...noRetry })).data,
    () => findOpenPull(github, target),
  );
  return { state: "opened", open: pull };
}

async function withdraw({ octokit, repo }: GitHub, { branch }: FixTarget, open: Pull): Promise<void> {
  // The new body drops the marker, so that a later run does not think that a person declined the fix.
  const body = "toolsurface closed this pull request, because there is nothing left to fix.";
  await octokit.rest.pulls.update({ ...repo, pull_number: open.number, state: "closed", body });
  await octokit.rest.git.deleteRef({ ...repo, ref: `heads/${branch}` }).catch(ignoreStatus(404, 422));
}
