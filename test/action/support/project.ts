// A repository on the fake GitHub, and runs of the built Action in checkouts like those of actions/checkout.
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { commit, git } from "../../support/git.js";
import { ROOT, run, tempDir } from "../../support/run.js";
import { startFakeGitHub, TOKEN } from "./fake-github.js";

export const AUTHOR = { login: "author", type: "User" };
const repoOf = (owner) => ({ full_name: `${owner}/repo`, owner: { login: owner } });

/** Lasts for the current test. */
export async function createProject(files, home = tempDir()) {
  // Every checkout is below this, and so finds the SDKs without an install.
  symlinkSync(join(ROOT, "node_modules"), join(home, "node_modules"), "junction");
  const project = await startProject(files, home);
  onTestFinished(() => {
    project.github.close();
    expect(project.github.violations).toEqual([]);
  });
  return project;
}

export async function startProject(files, home) {
  const [gitDir, clone] = ["repo.git", "clone"].map((name) => join(home, name));
  git(home, "init", "--bare", "-b", "main", gitDir);
  git(home, "init", "-b", "main", clone);
  git(clone, "remote", "add", "origin", gitDir);
  const github = await startFakeGitHub(gitDir);

  /** Commits on top of a ref, or on top of main if it is new. */
  function pushRef(ref, changes) {
    const parent = github.tip(ref) ? ref : github.tip("refs/heads/main") && "refs/heads/main";
    if (parent) {
      git(clone, "fetch", "origin", parent);
      git(clone, "checkout", "--detach", "FETCH_HEAD");
    }
    const before = github.tip(ref) || "0".repeat(40);
    const after = commit(clone, typeof changes === "function" ? changes(clone) : changes);
    git(clone, "push", "origin", `HEAD:${ref}`);
    return { name: "push", ref, sha: after, payload: { before, after } };
  }

  /** The event for a pull request as it is now, with a fresh test merge. */
  function pullEvent(number, what = { action: "synchronize" }) {
    if (what.action === "synchronize") github.touch(number);
    const pull = github["pulls/get"]({ pull_number: number });
    const tree = github.git(["merge-tree", "--write-tree", pull.base.sha, pull.head.sha]);
    const { sha } = github["git/create-commit"]({ message: "Merge", tree, parents: [pull.base.sha, pull.head.sha] });
    const ref = `refs/pull/${number}/merge`;
    github.git(["update-ref", ref, sha]);
    return { name: "pull_request", ref, sha, payload: { ...what, pull_request: pull }, pull };
  }

  function openPull(changes, { owner = "owner", user = AUTHOR, branch = "feature" } = {}) {
    const gitRef = owner === "owner" ? `refs/heads/${branch}` : `refs/forks/${owner}/${branch}`;
    pushRef(gitRef, changes);
    const sides = { head: { ref: branch, gitRef, repo: repoOf(owner) }, base: { ref: "main", repo: repoOf("owner") } };
    return pullEvent(github.addPull({ user, ...sides }).number, { action: "opened" });
  }

  /** A new checkout, by default one commit deep and with no saved credentials. */
  function checkOut(commitish, { shallow = true, runner = "" } = {}) {
    const workspace = join(home, runner, "work/repo");
    rmSync(workspace, { recursive: true, force: true });
    git(home, "init", workspace);
    git(workspace, "fetch", ...(shallow ? ["--depth=1"] : []), gitDir, commitish);
    git(workspace, "checkout", "--detach", "FETCH_HEAD");
    git(workspace, "remote", "add", "origin", `${github.url}/owner/repo.git`);
    return workspace;
  }

  /** Runs that overlap each need a `runner` of their own. */
  async function runAction(
    event,
    inputs = {},
    { env = {}, runner = "", workspace = checkOut(event.sha, { runner }) } = {},
  ) {
    const temp = join(home, runner, "temp");
    rmSync(temp, { recursive: true, force: true });
    mkdirSync(temp, { recursive: true });
    const [eventFile, output, summary] = ["event.json", "output", "summary"].map((name) => join(temp, name));
    writeFileSync(eventFile, JSON.stringify({ repository: { default_branch: "main" }, ...event.payload }));
    for (const file of [output, summary]) writeFileSync(file, "");
    const allInputs = { command: "node server.mjs", "github-token": TOKEN, name: "null", ...inputs };
    // These tests also run inside a real job, whose addresses and tokens must not reach the Action.
    const inherited = Object.keys(process.env).filter((name) => /^(GITHUB|ACTIONS|INPUT|RUNNER)_|_proxy$/i.test(name));
    const requestsBefore = github.writes().length;
    const started = performance.now();
    const result = await run(process.execPath, [join(ROOT, "dist/action.js")], {
      cwd: workspace,
      env: {
        ...Object.fromEntries(inherited.map((name) => [name, undefined])),
        ...Object.fromEntries(Object.entries(allInputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
        GITHUB_ACTION_REPOSITORY: "someone/toolsurface",
        GITHUB_ACTION_REF: "v1",
        GITHUB_API_URL: github.apiUrl,
        GITHUB_SERVER_URL: github.url,
        GITHUB_REPOSITORY: "owner/repo",
        GITHUB_WORKFLOW: "Tools",
        GITHUB_JOB: "check",
        GITHUB_EVENT_NAME: event.name,
        GITHUB_EVENT_PATH: eventFile,
        GITHUB_REF: event.ref,
        GITHUB_SHA: event.sha,
        GITHUB_WORKSPACE: workspace,
        GITHUB_OUTPUT: output,
        GITHUB_STEP_SUMMARY: summary,
        RUNNER_TEMP: temp,
        ...env,
      },
    });
    const milliseconds = performance.now() - started;
    const pairs = readFileSync(output, "utf8").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
    const commands = obeyedCommands(result.stdout + result.stderr);
    const messages = (level) => commands.filter((line) => line.startsWith(`::${level}`)).join("\n");
    return {
      ...result,
      milliseconds,
      workspace,
      outputs,
      commands,
      errors: messages("error"),
      warnings: messages("warning"),
      summary: readFileSync(summary, "utf8"),
      report: existsSync(outputs["report-json"] ?? "") && JSON.parse(readFileSync(outputs["report-json"], "utf8")),
      writes: github.writes().slice(requestsBefore),
    };
  }

  const push = (branch, changes) => pushRef(`refs/heads/${branch}`, changes);
  const firstPush = push("main", files);
  return { home, github, firstPush, push, pushRef, openPull, pullEvent, checkOut, runAction };
}

/** The lines of a log that the runner would act on. */
function obeyedCommands(log) {
  const obeyed = [];
  let resume = "";
  for (const line of log.split(/\r\n|\r|\n/).map((text) => text.trim())) {
    if (resume) resume = line === resume ? "" : resume;
    else if (line.startsWith("::stop-commands::")) resume = `::${line.split("::")[2]}::`;
    else if (line.startsWith("::") || line.includes("##[")) obeyed.push(line);
  }
  return obeyed;
}
