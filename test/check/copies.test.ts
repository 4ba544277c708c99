import { chmodSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commit, git, tempRepo } from "../support/git.js";
import { CLI, cli, run, start, tempDir, writeFiles } from "../support/run.js";
import { isAlive, rawServer, reportOf } from "../support/servers.js";
import { ADDED, addsTool, check, checkEdits, IGNORED, NODE, pythonServer, REMOVED, serving } from "./support.js";

const BUILT = ["--", "node", "dist/server.mjs"];
const BUILDS = { "package.json": { scripts: { build: "mkdir -p dist && cp -r src/. dist" } } };
const BOTH = serving("a", "b");

describe("a build that is out of date hides nothing", () => {
  test("when it is committed", async () => {
    const cwd = tempRepo({ ...BUILDS, "src/server.mjs": BOTH, "dist/server.mjs": BOTH });
    writeFiles(cwd, { "src/server.mjs": serving("a") });
    expect(reportOf(await checkEdits(cwd, BUILT))).toMatchObject(REMOVED);
  });

  test("when it still holds a file whose source is deleted, also against a saved list", async () => {
    const server = rawServer('serve(fs.readdirSync(new URL("tools", import.meta.url)).map((name) => tool(name)))');
    const cwd = tempRepo({ ...BUILDS, ...IGNORED, "src/server.mjs": server, "src/tools/a": "", "src/tools/b": "" });
    const pin = join(tempDir(), "pin.json");
    await cli(["capture", "-o", pin, "--setup", "npm run build", ...BUILT], { cwd });
    rmSync(join(cwd, "src/tools/b"));
    expect(reportOf(await checkEdits(cwd, BUILT))).toMatchObject(REMOVED);
    expect(reportOf(await check(cwd, ["--base", pin, ...BUILT]))).toMatchObject(REMOVED);
  });

  test("when it bundles another package's source", async () => {
    const build = "mkdir -p dist && cp ../tools/index.mjs dist/server.mjs";
    const cwd = tempRepo({
      ...IGNORED,
      "server/package.json": { scripts: { build } },
      "server/dist/server.mjs": BOTH,
      "tools/index.mjs": BOTH,
    });
    writeFiles(cwd, { "tools/index.mjs": serving("a") });
    expect(reportOf(await checkEdits(cwd, ["--", "node", "server/dist/server.mjs"]))).toMatchObject(REMOVED);
  });

  test("when it belongs to another package of the workspace, which is built first", async () => {
    const scripts = BUILDS["package.json"].scripts;
    const cwd = tempRepo({
      ...IGNORED,
      "package.json": { workspaces: ["packages/*"] },
      "packages/app/package.json": { name: "app", dependencies: { tools: "*" }, scripts: { start: "node main.mjs" } },
      "packages/site/package.json": { name: "site", scripts: { build: "exit 1" } },
      "packages/app/main.mjs": 'import "tools"',
      "packages/tools/package.json": { name: "tools", version: "1.0.0", main: "dist/index.mjs", scripts },
      "packages/tools/src/index.mjs": BOTH,
      "packages/tools/dist/index.mjs": BOTH,
    });
    await run("npm", ["install", "--offline"], { cwd });
    commit(cwd, {});
    writeFiles(cwd, { "packages/tools/src/index.mjs": serving("a") });
    for (const command of ["node packages/app/main.mjs", "npm --silent --workspace app start"])
      expect(reportOf(await checkEdits(cwd, ["--", command]))).toMatchObject(REMOVED);
  });

  test("when it is installed in the user's Python environment, which is left as it is", async () => {
    // What `pip install .` does, without needing a build backend from the network.
    const install = `python -c "import shutil, site; shutil.copy('src/notes.py', site.getsitepackages()[0])" # pip `;
    const project = { "pyproject.toml": '[project]\nname = "notes"\nversion = "1"\n' };
    const cwd = tempRepo({ ...IGNORED, ...project, "src/notes.py": pythonServer("a", "b") });
    await run("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd });
    const env = { PATH: `${cwd}/.venv/bin:${process.env.PATH}`, VIRTUAL_ENV: `${cwd}/.venv` };
    await run("sh", ["-c", install], { cwd, env });
    writeFiles(cwd, { "src/notes.py": pythonServer("a") });
    const setup = ["--setup", `python3 -m venv --without-pip .venv && ${install}`];
    const command = ["--", "python", "-m", "notes"];
    for (const python of ["python", ".venv\\Scripts\\python"])
      expect(reportOf(await checkEdits(cwd, [...setup, ...command.with(1, python)], env))).toMatchObject(REMOVED);
    expect(JSON.parse((await cli(["capture", ...command], { cwd, env })).stdout).tools).toHaveLength(2);
  });

  test("unless --as-built asks for it, which the report says", async () => {
    const cwd = tempRepo({ ...BUILDS, ...IGNORED, "src/server.mjs": serving("a"), "dist/server.mjs": BOTH });
    expect(reportOf(await checkEdits(cwd, ["--as-built", ...BUILT]))).toMatchObject({
      ...ADDED,
      notes: expect.arrayContaining([expect.stringContaining("listed from the checkout's existing build")]),
    });
  });
});

test("the checkout, its repository and the temporary folder are left as they were", async () => {
  const build =
    "rm -rf dist && mkdir dist && cp server.mjs dist && echo built > draft.txt && git config user.name built";
  const cwd = addsTool({ "package.json": { scripts: { build } } });
  const hook = { ".git/hooks/post-checkout": `#!/bin/sh\ntouch "${cwd}/hook-ran"\n` };
  writeFiles(cwd, { "draft.txt": "mine", "dist/notes.txt": "mine", ...hook });
  chmodSync(join(cwd, ".git/hooks/post-checkout"), 0o755);
  git(cwd, "add", "draft.txt");
  const config = git(cwd, "config", "--local", "--list");
  const TMPDIR = tempDir();
  // As inside a pre-commit hook.
  const env = { TMPDIR, RUNNER_TEMP: "", GIT_INDEX_FILE: join(cwd, ".git/index"), NODE_DISABLE_COMPILE_CACHE: "1" };
  expect(reportOf(await check(cwd, BUILT, env))).toMatchObject(ADDED);
  expect([git(cwd, "status", "--porcelain"), git(cwd, "config", "--local", "--list")]).toEqual([
    "A  draft.txt",
    config,
  ]);
  expect([readdirSync(join(cwd, "dist")), readdirSync(TMPDIR)]).toEqual([["notes.txt"], []]);
});

test("a start script that builds runs in a copy, also against a saved list", async () => {
  const scripts = { start: "echo built > notes.txt && node server.mjs" };
  const cwd = tempRepo({
    "package.json": { scripts },
    "server.mjs": serving("a"),
    "pin.json": [],
    "notes.txt": "mine",
  });
  expect(reportOf(await check(cwd, ["--base", "pin.json", "--", "npm", "--silent", "start"])).counts.tools).toBe(1);
  expect(git(cwd, "status", "--porcelain")).toBe("");
});

test("git in the copy of a submodule leaves the user's files alone", async () => {
  const outer = tempRepo({});
  git(outer, "-c", "protocol.file.allow=always", "submodule", "add", addsTool(), "inner");
  const cwd = join(outer, "inner");
  writeFiles(cwd, { "draft.txt": "mine" });
  expect(reportOf(await check(cwd, ["--setup", "git clean -fd", ...NODE]))).toMatchObject(ADDED);
  expect(git(cwd, "status", "--porcelain")).toBe("?? draft.txt");
});

test("a folder that has become a link is copied as that link", async () => {
  const cwd = tempRepo({ "src/server.mjs": BOTH, "next/server.mjs": serving("a") });
  rmSync(join(cwd, "src"), { recursive: true });
  symlinkSync("next", join(cwd, "src"));
  expect(reportOf(await checkEdits(cwd, ["--", "node", "src/server.mjs"]))).toMatchObject(REMOVED);
});

test("a copy has the repository's history and tags", async () => {
  const cwd = tempRepo({ "server.mjs": rawServer('serve([tool(fs.readFileSync("tag", "utf8").trim())])') });
  git(cwd, "tag", "v1");
  const { tools, changes } = reportOf(await checkEdits(cwd, ["--setup", "git describe --tags > tag", ...NODE]));
  expect([tools[0].name, changes]).toEqual(["v1", []]);
});

test("a submodule is at each side's own commit", async () => {
  const inner = addsTool();
  const cwd = tempRepo({});
  git(cwd, "-c", "protocol.file.allow=always", "submodule", "add", inner, "inner");
  commit(cwd, {});
  git(join(cwd, "inner"), "checkout", "HEAD~1");
  expect(reportOf(await checkEdits(cwd, ["--", "node", "inner/server.mjs"]))).toMatchObject(REMOVED);
});

describe("files that git ignores", () => {
  const reading = (file) => `${serving("a")}fs.readFileSync("${file}");`;

  test("both sides get .env files", async () => {
    const cwd = tempRepo({ ...IGNORED, "app/.env.local": "MODE=full", "server.mjs": reading("app/.env.local") });
    expect(reportOf(await checkEdits(cwd, NODE)).comparison).toBe("compared");
  });

  test("a failed start suggests copyFiles, and both sides get what that names", async () => {
    const cwd = tempRepo({ ...IGNORED, "data/db.local.json": "{}", "server.mjs": reading("data/db.local.json") });
    expect(await checkEdits(cwd, NODE)).toMatchObject({ code: 2, stderr: expect.stringContaining("`copyFiles`") });
    writeFiles(cwd, { "toolsurface.json": { copyFiles: ["data", "only-on-some-machines.json"] } });
    expect(reportOf(await checkEdits(cwd, NODE)).comparison).toBe("compared");
    writeFiles(cwd, { "toolsurface.json": { copyFiles: ["../data"] } });
    expect(await checkEdits(cwd, NODE)).toMatchObject({ code: 2, stderr: expect.stringContaining("inside the repo") });
  });

  test("a Python script with no manifest runs in the user's environment", async () => {
    const cwd = tempRepo({ ...IGNORED, "server.py": pythonServer("a", "b") });
    await run("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd });
    writeFiles(cwd, { "server.py": pythonServer("a") });
    expect(reportOf(await checkEdits(cwd, ["--", ".venv/bin/python", "server.py"]))).toMatchObject(REMOVED);
  });
});

test("a server of someone else's is compared with a saved list without building the checkout", async () => {
  const cwd = tempRepo({ "package.json": { scripts: { build: "exit 1" } }, "pin.json": [{ name: "b" }] });
  const outside = tempDir({ "server.mjs": serving() });
  const result = await check(cwd, ["--base", "pin.json", "--", "node", join(outside, "server.mjs")]);
  expect(reportOf(result).changes).toContainEqual(expect.objectContaining({ kind: "removed" }));
});

describe("a run that is ended during a build", () => {
  async function endWith(signal) {
    const cwd = addsTool({ ".env": "KEY=1" });
    const [TMPDIR, pids] = [tempDir(), tempDir()];
    const env = { TMPDIR, RUNNER_TEMP: "" };
    const args = ["check", "--base", "HEAD~1", "--setup", `touch "${pids}/$$"; exec sleep 100`, ...NODE];
    const { child, done } = start(process.execPath, [CLI, ...args], { cwd, env });
    await expect.poll(() => readdirSync(pids), { timeout: 60_000 }).toHaveLength(2);
    child.kill(signal);
    await done;
    return { cwd, env, builds: readdirSync(pids) };
  }

  test("by Ctrl-C leaves no process and no copy", async () => {
    const { env, builds } = await endWith("SIGINT");
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    await expect.poll(() => builds.some(isAlive)).toBe(false);
  });

  test("by SIGKILL leaves copies, which the next run removes", async () => {
    const { cwd, env, builds } = await endWith("SIGKILL");
    for (const pid of builds) process.kill(Number(pid));
    expect(readdirSync(env.TMPDIR)).toHaveLength(2);
    writeFiles(env.TMPDIR, { "toolsurface-notes/mine": "" });
    await cli(["check", ...NODE], { cwd, env });
    expect(readdirSync(env.TMPDIR)).toEqual(["toolsurface-notes"]);
  });
});
