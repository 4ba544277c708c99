// What the fake GitHub API does, by operation id. Commits and refs live in a real bare repository.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parsePatch } from "diff";

export class ApiError extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

export class FakeRepository {
  comments = [];
  reviews = [];
  reviewComments = [];
  pulls = [];
  labelEvents = [];
  /** The time, which moves on by a minute with each thing that a person does. */
  now = Date.parse("2026-01-01T00:00:00Z");
  /** The setting "Allow GitHub Actions to create and approve pull requests". */
  actionsMayOpenPulls = true;
  #lastId = 1000;

  constructor(gitDir, serverUrl) {
    Object.assign(this, { gitDir, serverUrl });
  }

  git(args, { input, env } = {}) {
    const identity = ["-c", "user.name=github-actions[bot]", "-c", "user.email=bot@example.invalid"];
    const options = { cwd: this.gitDir, input, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" };
    try {
      return execFileSync("git", [...identity, ...args], { ...options, maxBuffer: 1e8 }).replace(/\n+$/, "");
    } catch (error) {
      throw new ApiError(422, error.stderr);
    }
  }

  /** The commit at a full ref name, or "". */
  tip(ref) {
    const lines = this.git(["for-each-ref", "--format=%(refname) %(objectname)", ref]).split("\n");
    return lines.find((line) => line.startsWith(`${ref} `))?.split(" ")[1] ?? "";
  }

  /** `head.gitRef` is where the bare repository keeps the branch, which for a fork is not under refs/heads. */
  addPull({ head, base, user, ...rest }) {
    const number = this.pulls.length + 1;
    const html_url = `${this.serverUrl}/owner/repo/pull/${number}`;
    this.pulls.push({
      number,
      html_url,
      state: "open",
      merged_at: null,
      body: null,
      labels: [],
      head,
      base,
      user,
      ...rest,
    });
    return this["pulls/get"]({ pull_number: number });
  }

  addComment(issue_number, body, user) {
    const comment = { id: ++this.#lastId, issue_number: Number(issue_number), body: checkedBody(body), user };
    this.comments.push(comment);
    return comment;
  }

  /** Marks the pull request as updated now. */
  touch(number, milliseconds = 60_000) {
    this.now += milliseconds;
    this.pulls[number - 1].updated_at = new Date(this.now).toISOString();
  }

  setLabel(number, name, isSet, milliseconds) {
    const pull = this.pulls[number - 1];
    pull.labels = [...pull.labels.filter((label) => label.name !== name), ...(isSet ? [{ name }] : [])];
    this.touch(number, milliseconds);
    const event = isSet ? "labeled" : "unlabeled";
    this.labelEvents.push({ id: ++this.#lastId, number, event, label: { name }, created_at: pull.updated_at });
    return { action: event, label: { name } };
  }

  "issues/list-events"({ issue_number }) {
    return this.labelEvents.filter(({ number }) => number === Number(issue_number));
  }

  "repos/list-pull-requests-associated-with-commit"({ commit_sha }) {
    return this["pulls/list"]({ state: "all" }).filter(({ state, head, merge_commit_sha }) =>
      state === "open" ? head.sha === commit_sha : merge_commit_sha === commit_sha,
    );
  }

  "issues/delete-comment"({ comment_id }) {
    remove(this.comments, comment_id);
  }

  "pulls/delete-review-comment"({ comment_id }) {
    remove(this.reviewComments, comment_id);
  }

  "users/get-authenticated"() {
    if (this.user.type === "Bot") throw new ApiError(403, "Resource not accessible by integration");
    return this.user;
  }

  "issues/list-comments"({ issue_number }) {
    const { number } = this["pulls/get"]({ pull_number: issue_number });
    return this.comments.filter((comment) => comment.issue_number === number);
  }

  "issues/create-comment"({ issue_number, body }) {
    return this.addComment(this["pulls/get"]({ pull_number: issue_number }).number, body, this.user);
  }

  "issues/update-comment"({ comment_id, body }) {
    const comment = found(this.comments.find(({ id }) => id === Number(comment_id)));
    return Object.assign(comment, { body: checkedBody(body) });
  }

  "pulls/get"({ pull_number }) {
    const pull = found(this.pulls[pull_number - 1]);
    if (pull.state === "open") {
      pull.head.sha = this.tip(pull.head.gitRef);
      pull.base.sha = this.tip(`refs/heads/${pull.base.ref}`);
    }
    return structuredClone(pull);
  }

  "pulls/list"({ state = "open", head, base }) {
    return this.pulls
      .filter((pull) => state === "all" || pull.state === state)
      .filter((pull) => !head || `${pull.head.repo.owner.login}:${pull.head.ref}` === head)
      .filter((pull) => !base || pull.base.ref === base)
      .map(({ number }) => this["pulls/get"]({ pull_number: number }))
      .reverse();
  }

  "pulls/create"({ title, body, head, base }) {
    if (!this.actionsMayOpenPulls)
      throw new ApiError(403, "GitHub Actions is not permitted to create or approve pull requests.");
    if (this["pulls/list"]({ head: `owner:${head}`, base }).length)
      throw new ApiError(422, "A pull request already exists");
    if (!this.git(["rev-list", `refs/heads/${base}..refs/heads/${head}`])) throw new ApiError(422, "No commits");
    const repo = { full_name: "owner/repo", owner: { login: "owner" } };
    const sides = { head: { ref: head, gitRef: `refs/heads/${head}`, repo }, base: { ref: base, repo } };
    return this.addPull({ title, body: checkedBody(body), user: this.user, ...sides });
  }

  "pulls/update"({ pull_number, title, body, state }) {
    this["pulls/get"]({ pull_number });
    const changes = Object.entries({ title, body: body && checkedBody(body), state }).filter(([, value]) => value);
    return Object.assign(this.pulls[pull_number - 1], Object.fromEntries(changes));
  }

  "pulls/list-files"({ pull_number }) {
    const { base, head } = this["pulls/get"]({ pull_number });
    return this.#files(base.sha, head.sha);
  }

  #files(base, head) {
    const names = this.git(["diff", "--name-only", "-z", `${base}...${head}`]).split("\0");
    return names.filter(Boolean).map((filename) => {
      const diff = this.git(["diff", `${base}...${head}`, "--", filename]);
      return { filename, patch: /^@@.*/ms.exec(diff)?.[0] };
    });
  }

  "pulls/list-review-comments"({ pull_number }) {
    return this.reviewComments.filter((comment) => comment.pull_number === Number(pull_number));
  }

  "pulls/create-review"({ pull_number, commit_id, event, body, comments = [] }) {
    const { number, base, head } = this["pulls/get"]({ pull_number });
    if (event !== "COMMENT" || !body) throw new Error("The review would stay pending, or has no body");
    const commit = commit_id ?? head.sha;
    if (!this.git(["rev-list", `${base.sha}..${head.sha}`]).includes(commit))
      throw new ApiError(422, "The commit is not part of the pull request");
    const files = this.#files(base.sha, commit);
    for (const comment of comments) checkAnchor(comment, files);
    const review = { id: ++this.#lastId, pull_number: number, commit_id: commit, body, user: this.user };
    this.reviews.push(review);
    for (const comment of comments)
      this.reviewComments.push({ ...review, ...comment, id: ++this.#lastId, body: checkedBody(comment.body) });
    return review;
  }

  "git/get-ref"({ ref }) {
    return { ref: `refs/${ref}`, object: { type: "commit", sha: found(this.tip(`refs/${ref}`)) } };
  }

  "git/create-ref"({ ref, sha }) {
    if (this.tip(ref)) throw new ApiError(422, "Reference already exists");
    this.git(["update-ref", ref, sha]);
    return { ref, object: { sha } };
  }

  "git/update-ref"({ ref, sha, force }) {
    const tip = this.tip(`refs/${ref}`);
    if (!tip) throw new ApiError(422, "Reference does not exist");
    if (!force && this.git(["rev-list", `${sha}..${tip}`])) throw new ApiError(422, "Update is not a fast forward");
    this.git(["update-ref", `refs/${ref}`, sha]);
    return { ref: `refs/${ref}`, object: { sha } };
  }

  "git/delete-ref"({ ref }) {
    if (!this.tip(`refs/${ref}`)) throw new ApiError(422, "Reference does not exist");
    for (const { number } of this["pulls/list"]({ head: ref.replace("heads/", "owner:") }))
      this.pulls[number - 1].state = "closed";
    this.git(["update-ref", "-d", `refs/${ref}`]);
  }

  "git/get-commit"({ commit_sha }) {
    const [tree, parents, message] = this.git(["log", "-1", "--format=%T%x00%P%x00%B", commit_sha]).split("\0");
    return { sha: commit_sha, tree: { sha: tree }, parents: parents.split(" ").map((sha) => ({ sha })), message };
  }

  "git/create-commit"({ message, tree, parents = [] }) {
    const sha = this.git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], { input: message });
    return this["git/get-commit"]({ commit_sha: sha });
  }

  "repos/compare-commits"({ base, head }) {
    const [behind, ahead] = this.git(["rev-list", "--left-right", "--count", `${base}...${head}`])
      .split("\t")
      .map(Number);
    return { status: behind ? (ahead ? "diverged" : "behind") : ahead ? "ahead" : "identical" };
  }

  "git/create-blob"({ content, encoding }) {
    return { sha: this.git(["hash-object", "-w", "--stdin"], { input: Buffer.from(content, encoding) }) };
  }

  "git/create-tree"({ base_tree, tree }) {
    const env = { GIT_INDEX_FILE: join(this.gitDir, "api-index") };
    rmSync(env.GIT_INDEX_FILE, { force: true });
    if (base_tree) this.git(["read-tree", base_tree], { env });
    for (const { path, mode, content, sha } of tree) {
      if (path.startsWith(".github/workflows/")) throw new ApiError(403, "Resource not accessible by integration");
      const blob = sha ?? this.git(["hash-object", "-w", "--stdin"], { input: content });
      this.git(["update-index", "--add", "--cacheinfo", mode, blob, path], { env });
    }
    return { sha: this.git(["write-tree"], { env }) };
  }
}

function found(value) {
  if (!value) throw new ApiError(404, "Not Found");
  return value;
}

function remove(comments, comment_id) {
  comments.splice(comments.indexOf(found(comments.find(({ id }) => id === Number(comment_id)))), 1);
}

function checkedBody(body) {
  if (body.length > 65_536) throw new ApiError(422, "Body is too long (maximum is 65536 characters)");
  return body;
}

/** One bad anchor fails the whole review, and GitHub does not say which. */
function checkAnchor({ path, line, side, start_line, start_side }, files) {
  const patch = files.find(({ filename }) => filename === path)?.patch;
  const hunks = patch ? parsePatch(patch)[0].hunks : [];
  const inOneHunk = hunks.some((hunk) => hunk.newStart <= (start_line ?? line) && line < hunk.newStart + hunk.newLines);
  const goodRange = start_line === undefined || (start_line < line && start_side === "RIGHT");
  if (!inOneHunk || !goodRange || side !== "RIGHT") throw new ApiError(422, "Line could not be resolved");
}
