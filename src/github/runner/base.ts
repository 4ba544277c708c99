import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { CheckOptions } from "../../commands/check/options.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { git } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import type { Event, PullEvent } from "./event.js";
import { ensureCommit, fetchRefs, findCommit, isShallow, type Remote } from "./fetch.js";

export interface Head {
  sha: string;
  parents: string[];
}

type BaseOptions = Pick<CheckOptions, "base" | "fetchBase">;

/**
 * Undefined outside a repository. It reads the raw commit, since nothing else names the parents in a depth-1 checkout.
 */
export async function readHead(dir: string): Promise<Head | undefined> {
  const output = await git(dir, ["cat-file", "--batch"], { input: "HEAD\n" }).catch(() => "");
  const [header = ""] = output.split("\n\n");
  const sha = /^(\w+) commit /.exec(header)?.[1];
  return sha ? { sha, parents: [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = ""]) => parent) } : undefined;
}

/** What to compare the checkout with. `given` is the `base` input. */
export async function chooseBase(
  given: string,
  event: Event,
  head: Head | undefined,
  remote: Remote,
): Promise<BaseOptions> {
  if (given) return { base: await findGiven(given, remote) };
  if (!head) {
    if (!event.pull && !event.before) return {};
    throw new ToolsurfaceError(
      "There is no git checkout to take the base from. Run actions/checkout first, with git installed.",
    );
  }
  if (event.pull) return baseOfPull(event.pull, event.sha, head, remote);
  if (event.before) return fetchedOnDemand(event.before, remote);
  // A new branch or tag.
  if (event.name === "push" && event.defaultBranch && event.branch !== event.defaultBranch)
    return mergeBase(event.defaultBranch, head, remote).then(
      (base) => ({ base }),
      (error) => unavailable("0".repeat(40), error),
    );
  return {};
}

/** The fetch is deferred, so that it runs alongside the head's build, and is skipped when the base's list is cached. */
function fetchedOnDemand(commit: string, remote: Remote): BaseOptions {
  return { base: commit, fetchBase: () => ensureCommit(remote, commit) };
}

/** A base that is reported as "not compared". */
function unavailable(commit: string, why: unknown): BaseOptions {
  return { base: commit, fetchBase: () => Promise.reject(why) };
}

async function baseOfPull(pull: PullEvent, eventSha: string, head: Head, remote: Remote): Promise<BaseOptions> {
  const [first, second] = head.parents;
  const isMerge = head.sha !== pull.headSha && (second === pull.headSha || head.sha === eventSha);
  // The event's own `base.sha` can lag, which would blame this pull request for what others have merged.
  if (first && isMerge) return fetchedOnDemand(first, remote);

  let base: string;
  try {
    base = await mergeBase(pull.baseBranch, head, remote);
  } catch (error) {
    // If the fetch failed, a full clone can still find the merge base locally.
    const known =
      !(await isShallow(remote.dir)) && (await git(remote.dir, ["merge-base", head.sha, pull.baseSha]).catch(() => ""));
    if (!known) return unavailable(pull.baseSha, error);
    base = known;
  }
  if (base === head.sha && head.sha !== pull.headSha)
    throw new ToolsurfaceError(
      "The checkout is the base branch, not this pull request. Remove `ref` from actions/checkout.",
    );
  return { base };
}

async function mergeBase(branch: string, head: Head, remote: Remote): Promise<string> {
  const tracking = `refs/remotes/origin/${branch}`;
  // In a shallow clone, git may find an older common ancestor than the true merge base.
  if ((await isShallow(remote.dir)) || !(await findCommit(remote.dir, tracking)))
    await fetchRefs(remote, [`+refs/heads/${branch}:${tracking}`], true);
  return git(remote.dir, ["merge-base", head.sha, tracking]);
}

async function findGiven(given: string, remote: Remote): Promise<string> {
  const { dir } = remote;
  if (statSync(resolve(dir, given), { throwIfNoEntry: false })?.isFile()) return resolve(dir, given);
  const local = (await findCommit(dir, given)) ?? (await findCommit(dir, `origin/${given}`));
  if (local) return local;
  try {
    await fetchRefs(remote, [given.replace(/^origin\//, "")], false);
    return await git(dir, ["rev-parse", "FETCH_HEAD^{commit}"]);
  } catch (error) {
    throw new ToolsurfaceError(
      `The base ${quote(given)} is neither a file nor a branch, tag or commit that could be fetched. Check the \`base\` input. A relative ref such as \`HEAD~1\` needs a larger \`fetch-depth\`.`,
      (error as ToolsurfaceError).evidence,
    );
  }
}
