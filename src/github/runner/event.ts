import { existsSync, readFileSync } from "node:fs";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Outsider } from "../api/errors.js";

/** What started this run. */
export interface Event {
  name: string;
  /** `owner/name` */
  repository: string;
  serverUrl: string;
  /** GITHUB_SHA. For a pull request, the test merge. */
  sha: string;
  /** The branch of a push, a schedule or a manual run. */
  branch: string | undefined;
  defaultBranch: string | undefined;
  pull: PullEvent | undefined;
  /** Such a run gets none of the repository's secrets. */
  outsider: Outsider | undefined;
  /** The commit that a push or a merge group builds on. */
  before: string | undefined;
  /** For a push: its commits, newest first. */
  pushed: string[];
  /** For a merge group: the pull request that it adds to the queue. */
  queuedPull: number | undefined;
  /** For `workflow_run`: the run that finished. */
  finishedRun: FinishedRun | undefined;
}

export interface PullEvent {
  number: number;
  headSha: string;
  headBranch: string;
  baseSha: string;
  baseBranch: string;
  isOpen: boolean;
  /** What happened, such as `synchronize` for a push, or `labeled`. */
  action: string;
  /** The label that was added or removed, if that is what happened. */
  label?: Label;
  /** The labels at the time of the event. A re-run gets the same event again. */
  labels?: Label[];
  eventTime?: number;
  isRerun?: boolean;
}

interface Label {
  name: string;
}

export interface FinishedRun {
  event: string;
  head_sha: string;
  head_branch: string;
  head_repository: { full_name: string } | null;
}

interface PullBranch {
  ref: string;
  sha: string;
  /** Null when a fork has been deleted. */
  repo?: { full_name: string } | null;
}

interface Payload {
  action?: string;
  label?: Label;
  before?: string;
  commits?: { id: string }[];
  repository?: { default_branch?: string };
  pull_request?: {
    number: number;
    state?: string;
    labels?: Label[];
    updated_at?: string;
    user?: { login: string };
    head?: PullBranch;
    base?: PullBranch;
  };
  merge_group?: { base_sha: string; head_ref?: string };
  workflow_run?: FinishedRun;
}

export function readEvent(): Event {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REF: ref = "" } = process.env;
  if (!name)
    throw new ToolsurfaceError(
      "This file is the GitHub Action, which runs only in a workflow. In a terminal, run `toolsurface check`.",
    );
  const payload: Payload = path && existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const repository = process.env.GITHUB_REPOSITORY ?? "";
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const before = payload.merge_group?.base_sha ?? (name === "push" ? payload.before : undefined);
  const sha = process.env.GITHUB_SHA ?? "";
  const commits = payload.commits?.map(({ id }) => id).reverse() ?? [];
  // Only the name of the queue's branch tells which pull request it is for.
  const queued = payload.merge_group && /\/pr-(\d+)[^/]*$/.exec(payload.merge_group.head_ref ?? ref)?.[1];
  return {
    name,
    repository,
    serverUrl: process.env.GITHUB_SERVER_URL || "https://github.com",
    sha,
    branch,
    defaultBranch: payload.repository?.default_branch ?? (name === "schedule" ? branch : undefined),
    pull: readPull(payload),
    outsider: readOutsider(payload, repository),
    // A push that creates a branch has zeros here.
    before: before && /[^0]/.test(before) ? before : undefined,
    pushed: name === "push" ? [...new Set([sha, ...commits])] : [],
    queuedPull: queued ? Number(queued) : undefined,
    finishedRun: payload.workflow_run,
  };
}

function readOutsider({ pull_request: pull }: Payload, repository: string): Outsider | undefined {
  const source = pull?.head?.repo;
  if (source !== undefined && source?.full_name.toLowerCase() !== repository.toLowerCase()) return "fork";
  return [pull?.user?.login, process.env.GITHUB_ACTOR].includes("dependabot[bot]") ? "dependabot" : undefined;
}

function readPull({ pull_request: pull, action = "opened", label }: Payload): PullEvent | undefined {
  if (!pull) return undefined;
  const { head, base } = pull;
  if (!head?.sha || !base?.sha)
    throw new ToolsurfaceError("The event's `pull_request` needs a `head` and a `base`, each with `ref` and `sha`.");
  return {
    number: pull.number,
    headSha: head.sha,
    headBranch: head.ref,
    baseSha: base.sha,
    baseBranch: base.ref,
    isOpen: pull.state !== "closed",
    action,
    label,
    labels: pull.labels,
    eventTime: Date.parse(pull.updated_at ?? ""),
    isRerun: Number(process.env.GITHUB_RUN_ATTEMPT) > 1,
  };
}

/** These events carry secrets and a write token, also for a stranger's pull request. */
export function refusePrivilegedEvent({ name }: Event): void {
  if (name !== "pull_request_target" && name !== "workflow_run") return;
  throw new ToolsurfaceError(
    `toolsurface does not start a server on \`${name}\`, because a pull request's code would get this repository's ` +
      "secrets and write token. Run it on `pull_request`. To comment on forks too, use `mode: check` there and " +
      "`mode: publish` on `workflow_run`, as toolsurface's docs/action.md shows.",
  );
}
