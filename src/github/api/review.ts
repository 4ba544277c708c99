import { createOnce, type GitHub } from "./client.js";
import { hasMovedOn, type PullRequest } from "./comment.js";
import { ignoreStatus } from "./errors.js";

/** Lines of a file at the pull request's head, counted from 1, both ends included. */
export interface LineRange {
  file: string;
  startLine: number;
  endLine: number;
}

export interface ReviewComment extends LineRange {
  /** The separate points that the comment makes. A remark whose id was posted before is not posted again. */
  remarks: { id: string; text: string }[];
}

const MARKER = /^<!-- toolsurface-remarks:([\w,]+) -->/;

/** Tells whether a range can take a review comment, for which it must lie within one hunk of the diff. */
export async function readDiff({ octokit, repo }: GitHub, pull: PullRequest): Promise<(range: LineRange) => boolean> {
  const query = { ...repo, pull_number: pull.number, per_page: 100 };
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, query);
  // Large and binary files come without a patch.
  const patches = new Map(files.map(({ filename, patch = "" }) => [filename, patch]));
  return ({ file, startLine, endLine }) =>
    [...(patches.get(file) ?? "").matchAll(/(?:^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].some(
      ([, start, length = 1]) => Number(start) <= startLine && endLine < Number(start) + Number(length),
    );
}

/** Posts what has not been said yet, as one review. Returns the number of comments in it. */
export async function postReview(github: GitHub, pull: PullRequest, wanted: ReviewComment[]): Promise<number> {
  const { octokit, repo } = github;
  const unsaid = async (): Promise<ReviewComment[]> => {
    const said = new Set(
      (await ownReviewComments(github, pull)).flatMap(({ body }) => MARKER.exec(body)?.[1]?.split(",")),
    );
    return wanted
      .map((comment) => ({ ...comment, remarks: comment.remarks.filter(({ id }) => !said.has(id)) }))
      .filter(({ remarks }) => remarks.length > 0);
  };
  const comments = wanted.length > 0 ? await unsaid() : [];
  if (comments.length === 0 || (await hasMovedOn(github, pull))) return 0;

  const review = {
    ...repo,
    pull_number: pull.number,
    commit_id: pull.headSha,
    event: "COMMENT" as const,
    body: "This change brings new findings in the tool definitions. The **Tool surface** comment lists them all.",
    comments: comments.map(({ file, startLine, endLine, remarks }) => ({
      path: file,
      line: endLine,
      side: "RIGHT",
      ...(startLine < endLine && { start_line: startLine, start_side: "RIGHT" }),
      body: `<!-- toolsurface-remarks:${remarks.map(({ id }) => id)} -->\n${remarks.map(({ text }) => text).join("\n\n")}`,
    })),
  };
  await createOnce<unknown>(
    (noRetry) => octokit.rest.pulls.createReview({ ...review, ...noRetry }),
    async () => ((await unsaid()).length === 0 ? true : undefined),
  );
  await deleteRepeats(github, pull, new Set(review.comments.map(({ body }) => body)));
  return comments.length;
}

/** A concurrent run may have posted the same comments. Both runs keep the older copy of each and delete the newer. */
async function deleteRepeats(github: GitHub, pull: PullRequest, posted: Set<string>): Promise<void> {
  const seen = new Set<string>();
  for (const { id, body, path } of await ownReviewComments(github, pull)) {
    if (posted.has(body) && seen.has(path + body))
      await github.octokit.rest.pulls.deleteReviewComment({ ...github.repo, comment_id: id }).catch(ignoreStatus(404));
    seen.add(path + body);
  }
}

async function ownReviewComments(
  { octokit, repo, isUs }: GitHub,
  pull: PullRequest,
): Promise<{ id: number; body: string; path: string }[]> {
  const query = { ...repo, pull_number: pull.number, per_page: 100 };
  const own = [];
  for (const comment of await octokit.paginate(octokit.rest.pulls.listReviewComments, query))
    if (MARKER.test(comment.body) && (await isUs(comment.user))) own.push(comment);
  return own;
}
