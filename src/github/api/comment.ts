import { createOnce, type GitHub } from "./client.js";
import { ignoreStatus } from "./errors.js";

export interface PullRequest {
  number: number;
  /** The head commit that this run is about. */
  headSha: string;
}

/** A comment of ours. Its first line is hidden, and holds the marker with the step's key, and then `state`. */
interface OwnComment {
  id: number;
  key: string;
  state: string;
  text: string;
}

/** What a run wants its comment to be. */
export interface Draft {
  /** Given the comment's current hidden state ("" at first), returns the state to carry to the next run. */
  state(earlier: string): string;
  /** The visible text, given how many characters the state takes from the size limit. */
  text(reserved: number): string;
  /** If false, an existing comment is updated, but none is created. */
  create: boolean;
}

const LAYOUT = /^<!-- toolsurface:(\w+) -->(.*)\n?([\s\S]*)$/;

/** Our comments on a pull request, oldest first. */
export async function ownComments({ octokit, repo, isUs }: GitHub, pullNumber: number): Promise<OwnComment[]> {
  const query = { ...repo, issue_number: pullNumber, per_page: 100 };
  const comments: OwnComment[] = [];
  for (const { id, body = "", user } of await octokit.paginate(octokit.rest.issues.listComments, query)) {
    const [, key, state = "", text = ""] = LAYOUT.exec(body.replaceAll("\r\n", "\n")) ?? [];
    if (key && (await isUs(user))) comments.push({ id, key, state, text: text.trimEnd() });
  }
  return comments;
}

type Outcome = "created" | "updated" | "unchanged" | "outdated";

/** The one comment that a step keeps on a pull request. `key` tells the steps apart. */
export class StickyComment {
  readonly #github: GitHub;
  readonly #pull: PullRequest;
  readonly #key: string;
  readonly #mayExist: Promise<boolean>;

  /** Starts to look for the comment, so that a run with nothing to write waits for no request. */
  constructor(github: GitHub, pull: PullRequest, key: string) {
    this.#github = github;
    this.#pull = pull;
    this.#key = key;
    this.#mayExist = this.#find().then(
      (found) => found.length > 0,
      () => true,
    );
  }

  async write(draft: Draft): Promise<Outcome> {
    if (!draft.create && !(await this.#mayExist)) return "unchanged";
    // Another run may have written while the servers were building.
    const found = await this.#find();
    if (found.length > 0) return this.#update(found, draft);
    if (!draft.create) return "unchanged";

    if (await hasMovedOn(this.#github, this.#pull)) return "outdated";
    const state = draft.state("");
    const { octokit, repo } = this.#github;
    const body = this.#body(state, draft.text(state.length));
    await createOnce<unknown>(
      (noRetry) => octokit.rest.issues.createComment({ ...repo, issue_number: this.#pull.number, body, ...noRetry }),
      async () => (await this.#find())[0],
    );
    // GitHub has no atomic "create if absent", so a concurrent run may have created a comment too.
    const all = await this.#find().catch(() => []);
    return all.length > 1 ? this.#update(all, draft, body) : "created";
  }

  /** Every run keeps the oldest comment and deletes the others, so runs that overlap agree on which one stays. */
  async #update(comments: OwnComment[], draft: Draft, posted?: string): Promise<Outcome> {
    const { octokit, repo } = this.#github;
    const [kept, ...copies] = comments as [OwnComment, ...OwnComment[]];
    const state = draft.state(comments.find((comment) => comment.state)?.state ?? "");
    const before = this.#body(kept.state, kept.text);
    let body = this.#body(state, draft.text(state.length));
    if (body === before && copies.length === 0) return "unchanged";

    const isOutdated = await hasMovedOn(this.#github, this.#pull);
    // The run for the newer commit needs our hidden state, but the visible text must stay as that run wrote it.
    if (isOutdated)
      body = this.#body(state, (comments.find((other) => this.#body(other.state, other.text) !== posted) ?? kept).text);
    if (body !== before) await octokit.rest.issues.updateComment({ ...repo, comment_id: kept.id, body });
    for (const { id } of copies)
      await octokit.rest.issues.deleteComment({ ...repo, comment_id: id }).catch(ignoreStatus(404));
    return isOutdated ? "outdated" : "updated";
  }

  #body(state: string, text: string): string {
    return `<!-- toolsurface:${this.#key} -->${state}\n${text}`.trimEnd();
  }

  async #find(): Promise<OwnComment[]> {
    return (await ownComments(this.#github, this.#pull.number)).filter(({ key }) => key === this.#key);
  }
}

/** Whether the pull request has a newer commit, whose own run decides what the comment says. */
export async function hasMovedOn({ octokit, repo }: GitHub, pull: PullRequest): Promise<boolean> {
  // If the token cannot read the pull request, the write that follows fails and reports the missing permission.
  const now = await octokit.rest.pulls.get({ ...repo, pull_number: pull.number }).catch(ignoreStatus(403, 404));
  return now !== undefined && now.data.head.sha !== pull.headSha;
}
