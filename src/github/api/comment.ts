import { createOnce, type GitHub } from "./client.js";
import { ignoreStatus } from "./errors.js";

export interface PullRequest {
  number: number;
  /** The head commit that this run is about. */
  headSha: string;
}

interface Comment {
  id: number;
  body?: string;
}

/** The one comment that a step keeps on a pull request. `key` tells the steps apart. */
export class StickyComment {
  readonly #github: GitHub;
  readonly #pull: PullRequest;
  readonly #marker: string;
  /** Null: not known. */
  readonly #earlier: Promise<Comment | undefined | null>;

  /** Starts to look for the comment, so that a run with nothing to write waits for no request. */
  constructor(github: GitHub, pull: PullRequest, key: string) {
    this.#github = github;
    this.#pull = pull;
    this.#marker = `<!-- toolsurface:${key} -->`;
    this.#earlier = this.#find().catch(() => null);
  }

  /** Without `create`, only brings an existing comment up to date. */
  async write(text: string, create: boolean): Promise<"created" | "updated" | "unchanged" | "outdated"> {
    const { octokit, repo } = this.#github;
    const body = `${this.#marker}\n${text}`.trimEnd();
    const isDone = (comment: Comment | undefined): boolean =>
      comment ? comment.body?.replaceAll("\r\n", "\n").trimEnd() === body : !create;

    const earlier = await this.#earlier;
    if (earlier !== null && isDone(earlier)) return "unchanged";
    // Another run may have written while the servers were building.
    const comment = await this.#find();
    if (isDone(comment)) return "unchanged";
    if (await hasMovedOn(this.#github, this.#pull)) return "outdated";

    if (comment) {
      await octokit.rest.issues.updateComment({ ...repo, comment_id: comment.id, body });
      return "updated";
    }
    await createOnce<unknown>(
      (noRetry) => octokit.rest.issues.createComment({ ...repo, issue_number: this.#pull.number, body, ...noRetry }),
      () => this.#find(),
    );
    return "created";
  }

  async #find(): Promise<Comment | undefined> {
    const { octokit, repo, isUs } = this.#github;
    const query = { ...repo, issue_number: this.#pull.number, per_page: 100 };
    for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listComments, query))
      for (const comment of data)
        if (comment.body?.startsWith(this.#marker) && (await isUs(comment.user))) return comment;
    return undefined;
  }
}

/** Whether the pull request has a newer commit, whose own run has the last word. */
export async function hasMovedOn({ octokit, repo }: GitHub, pull: PullRequest): Promise<boolean> {
  // If we may not read it, the write that follows fails and says so.
  const now = await octokit.rest.pulls.get({ ...repo, pull_number: pull.number }).catch(ignoreStatus(403, 404));
  return now !== undefined && now.data.head.sha !== pull.headSha;
}
