import { isUtf8 } from "node:buffer";
import { ToolsurfaceError } from "../../shared/errors.js";
import { quote } from "../../shared/text/quote.js";
import { createOnce, type GitHub } from "../api/client.js";
import { ignoreStatus } from "../api/errors.js";

/** A commit that exists only on this machine so far. */
export interface FixCommit {
  /** The subject and the body. */
  message: string;
  parent: string;
  parentTree: string;
  /** The id of the tree that results from writing `files` over the parent's tree. */
  tree: string;
  files: { path: string; mode: "100644" | "100755"; content: Buffer }[];
  /** A digest of those files before and after. While it stays the same, the branch needs no new commit. */
  edit: string;
}

export interface BranchTip {
  sha: string;
  parent: string;
  /** As in `FixCommit`. Undefined when the tip is not exactly a commit of ours. */
  edit: string | undefined;
}

/**
 * The trailer names the commit's own tree and parent, so it no longer matches once someone amends or rebases the
 * commit.
 */
function trailer(tree: string, parent: string): string {
  return `Toolsurface-Fix: ${tree} ${parent} `;
}

export async function branchSha({ octokit, repo }: GitHub, branch: string): Promise<string | undefined> {
  const ref = await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(ignoreStatus(404));
  return ref?.data.object.sha;
}

export async function readTip(github: GitHub, branch: string): Promise<BranchTip | undefined> {
  const sha = await branchSha(github, branch);
  if (!sha) return undefined;
  const { data } = await github.octokit.rest.git.getCommit({ ...github.repo, commit_sha: sha });
  const parent = data.parents.map((commit) => commit.sha).join();
  return { sha, parent, edit: data.message.split(`\n${trailer(data.tree.sha, parent)}`)[1]?.trim() };
}

/**
 * Whether the branch holds this fix and nothing else. It does not after a force-push to its base, because it then still
 * holds the dropped commits.
 */
export async function holdsFix(
  { octokit, repo }: GitHub,
  tip: BranchTip | undefined,
  fix: FixCommit,
): Promise<boolean> {
  if (tip?.edit !== fix.edit) return false;
  if (tip.parent === fix.parent) return true;
  const query = { ...repo, basehead: `${tip.parent}...${fix.parent}`, per_page: 1 };
  const comparison = await octokit.rest.repos.compareCommitsWithBasehead(query).catch(ignoreStatus(404));
  return comparison?.data.status === "ahead";
}

/** Pushes through the API, so that GitHub signs the commit and no credential is written to disk. */
export async function pushFix(github: GitHub, branch: string, fix: FixCommit, tip?: BranchTip): Promise<void> {
  const { git } = github.octokit.rest;
  const { repo } = github;
  const entries = [];
  for (const { content, ...file } of fix.files) {
    // Text goes into the tree's own request, which keeps a fix of many files within the rate limit.
    const blob = isUtf8(content)
      ? { content: content.toString() }
      : { sha: (await git.createBlob({ ...repo, content: content.toString("base64"), encoding: "base64" })).data.sha };
    entries.push({ ...file, ...blob, type: "blob" as const });
  }
  const { data: tree } = await git.createTree({ ...repo, base_tree: fix.parentTree, tree: entries });
  if (tree.sha !== fix.tree)
    throw new ToolsurfaceError(
      "The files that GitHub stored differ from the fixed files. Run `toolsurface fix` in a terminal instead.",
    );
  const message = `${fix.message}\n\n${trailer(fix.tree, fix.parent)}${fix.edit}\n`;
  const { sha } = (await git.createCommit({ ...repo, message, tree: fix.tree, parents: [fix.parent] })).data;

  // The API has no compare-and-swap, so look again at the last moment.
  if ((await branchSha(github, branch)) !== tip?.sha)
    throw new ToolsurfaceError(`Someone has just pushed to ${quote(branch)}, so it was left alone.`);
  await createOnce<unknown>(
    (noRetry) =>
      tip
        ? git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: true, ...noRetry })
        : git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha, ...noRetry }),
    async () => ((await branchSha(github, branch)) === tip?.sha ? undefined : true),
  );
}
