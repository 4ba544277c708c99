import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git } from "../support/git.js";
import { run, writeFiles } from "../support/run.js";
import { TOKEN } from "./support/fake-github.js";
import { createProject } from "./support/project.js";
import { plain, plainServer, SEARCH, WEATHER } from "./support/servers.js";

const QUIET = { comment: "false", "fail-on": "breaking" };
const REMOVED = { code: 1, outputs: { breaking: "1" } };
const AUTHORIZED = ["-c", `http.extraheader=Authorization: basic ${btoa(`x-access-token:${TOKEN}`)}`];

/** The fake answers git in this process, so git must not block it. */
async function gitOverHttp(cwd, ...args) {
  const { code, stderr } = await run("git", [...AUTHORIZED, ...args], { cwd });
  if (code !== 0) throw new Error(stderr);
}

test("a head that an earlier step installed is built, though its committed build starts", async () => {
  const both = plainServer([SEARCH, WEATHER]);
  const { openPull, checkOut, runAction } = await createProject({
    "package.json": { scripts: { build: "cp src/server.mjs dist" } },
    "src/server.mjs": both,
    "dist/server.mjs": both,
  });
  const event = openPull({ "src/server.mjs": plainServer([SEARCH]) });
  const workspace = checkOut(event.sha);
  writeFiles(workspace, { "node_modules/.package-lock.json": {} });
  expect(await runAction(event, { ...QUIET, command: "node dist/server.mjs" }, { workspace })).toMatchObject(REMOVED);
});

test("what an earlier build left in the workspace is not listed", async () => {
  const server = plainServer(
    [SEARCH, WEATHER],
    'if (!process.getBuiltinModule("fs").existsSync("dist/weather")) tools.pop();',
  );
  const { openPull, checkOut, runAction } = await createProject({
    ".gitignore": "dist",
    "package.json": { scripts: { build: "mkdir -p dist && cp src/* dist" } },
    "src/server.mjs": server,
    "src/weather": "",
  });
  const event = openPull((clone) => {
    git(clone, "rm", "src/weather");
    return {};
  });
  const workspace = checkOut(event.sha);
  writeFiles(workspace, { "dist/weather": "" });
  expect(await runAction(event, { ...QUIET, command: "node dist/server.mjs" }, { workspace })).toMatchObject(REMOVED);
});

test("as-built starts the head as an earlier step built it", async () => {
  const { openPull, checkOut, runAction } = await createProject({
    "package.json": { scripts: { build: "cp source.mjs server.mjs" } },
    "source.mjs": plainServer([SEARCH, WEATHER]),
  });
  const event = openPull({ "README.md": "Hello" });
  const workspace = checkOut(event.sha);
  writeFiles(workspace, plain([SEARCH]));
  const result = await runAction(event, { ...QUIET, "as-built": "true" }, { workspace });
  expect(result).toMatchObject({
    ...REMOVED,
    summary: expect.stringContaining("listed from the checkout's existing build"),
  });
});

test("a server that cannot be tied to its side gives a warning", async () => {
  const { home, openPull, runAction } = await createProject(plain([SEARCH]));
  writeFiles(home, plain([SEARCH]));
  const result = await runAction(openPull({ "README.md": "Hello" }), { command: `node "${home}/server.mjs"` });
  expect(result).toMatchObject({ code: 0, warnings: expect.stringContaining("not compared") });
});

test("a sparse checkout of a private repository is compared, with no saved credentials", async () => {
  const files = (tools) => ({ "app/server.mjs": plainServer(tools), "docs/big.md": String(tools.length) });
  const { home, github, openPull, runAction } = await createProject(files([SEARCH, WEATHER]));
  const event = openPull(files([SEARCH]));
  github.git(["config", "uploadpack.allowFilter", "true"]);
  const workspace = join(home, "sparse");
  git(home, "init", workspace);
  git(workspace, "remote", "add", "origin", `${github.url}/owner/repo.git`);
  await gitOverHttp(workspace, "fetch", "--filter=blob:none", "--depth=1", "origin", event.ref);
  git(workspace, "sparse-checkout", "set", "app");
  await gitOverHttp(workspace, "checkout", "--detach", "FETCH_HEAD");
  expect(await runAction(event, { ...QUIET, command: "node app/server.mjs" }, { workspace })).toMatchObject(REMOVED);
});

test("a private submodule is fetched at the base's commit", async () => {
  const { github, push, openPull, checkOut, runAction } = await createProject({ "README.md": "" });
  // The fake serves one repository, so the submodule is a branch of it.
  const [before, after] = [[SEARCH, WEATHER], [SEARCH]].map((tools) => push("inner", plain(tools)).sha);
  const pointAt = (commit) => (clone) => {
    git(clone, "init", "inner");
    git(join(clone, "inner"), "fetch", github.gitDir, commit);
    git(join(clone, "inner"), "checkout", "--detach", commit);
    return { ".gitmodules": `[submodule "inner"]\npath = inner\nurl = ${github.url}/owner/repo.git\nbranch = inner\n` };
  };
  push("main", pointAt(before));
  const event = openPull(pointAt(after));
  const workspace = checkOut(event.sha);
  await gitOverHttp(workspace, "submodule", "update", "--init", "--depth=1");
  // As in a container job.
  if (process.getuid?.() === 0) await run("chown", ["-R", "1001", workspace]);
  expect(await runAction(event, { ...QUIET, command: "node inner/server.mjs" }, { workspace })).toMatchObject(REMOVED);
});

test("for GitHub Packages, the install gets NODE_AUTH_TOKEN, and the build and the server do not", async () => {
  const record =
    'process.getBuiltinModule("fs").appendFileSync(process.env.RECORD, "server:" + process.env.NODE_AUTH_TOKEN + "\\n");';
  const { home, openPull, runAction } = await createProject({
    ...plain([SEARCH], record),
    "package.json": { dependencies: { "@owner/private": "1" }, scripts: { build: "true" } },
    "package-lock.json": {},
  });
  writeFileSync(join(home, "npm"), '#!/bin/sh\necho "$1:$NODE_AUTH_TOKEN" >> "$RECORD"', { mode: 0o755 });
  const env = { NODE_AUTH_TOKEN: TOKEN, RECORD: join(home, "record"), PATH: `${home}:${process.env.PATH}` };
  await runAction(openPull({ "README.md": "Hello" }), QUIET, { env });
  const seen = new Set(readFileSync(env.RECORD, "utf8").trim().split("\n"));
  expect(seen).toEqual(new Set([`ci:${TOKEN}`, "run:", "server:"]));
});
