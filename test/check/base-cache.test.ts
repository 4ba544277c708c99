import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempRepo } from "../support/git.js";
import { tempDir, writeFiles } from "../support/run.js";
import { reportOf } from "../support/servers.js";
import { ADDED, checkEdits, counter, IGNORED, NODE, serving } from "./support.js";

/** A repository whose base has been listed once. `check` also tells how many sides it built. */
async function afterOneRun(files = {}, setup = "") {
  const cwd = tempRepo({ ...IGNORED, "server.mjs": serving("a"), ...files });
  const builds = counter();
  async function check(env = {}, ...args) {
    const before = builds.runs();
    const result = await checkEdits(cwd, ["--setup", builds.line + setup, ...args, ...NODE], env);
    return { ...reportOf(result), code: result.code, builds: builds.runs() - before };
  }
  function editEntry(edit) {
    const file = join(cwd, ".git/toolsurface", readdirSync(join(cwd, ".git/toolsurface"))[0]);
    const entry = JSON.parse(readFileSync(file, "utf8"));
    edit(entry);
    writeFileSync(file, JSON.stringify(entry));
  }
  expect((await check()).builds).toBe(2);
  return { cwd, check, editEntry };
}

test("a cached base is believed for a week, also when a tool changes", async () => {
  const { cwd, check, editEntry } = await afterOneRun();
  writeFiles(cwd, { "server.mjs": serving("a", "b") });
  expect(await check({ OLDPWD: "/elsewhere" })).toMatchObject({ ...ADDED, builds: 1 });
  editEntry((entry) => {
    entry.savedAt -= 8 * 86_400_000;
  });
  expect(await check()).toMatchObject({ ...ADDED, builds: 2 });
});

test("it is built again before it fails a run, and a wrong entry is replaced", async () => {
  const { check, editEntry } = await afterOneRun();
  editEntry(({ sides }) => {
    sides[0].listing.snapshot.tools[0].description = "What the base never said.";
  });
  expect(await check({}, "--fail-on", "change")).toMatchObject({ code: 0, changes: [], builds: 2 });
  expect(await check({}, "--fail-on", "change")).toMatchObject({ code: 0, changes: [], builds: 1 });
});

test("it is not used after a variable, a settings file or the toolchain has changed", async () => {
  const { cwd, check } = await afterOneRun({ "app/.env.local": "ADMIN=0" });
  expect((await check({ API_TOKEN: "another" })).builds).toBe(2);
  writeFiles(cwd, { "app/.env.local": "ADMIN=1" });
  expect((await check()).builds).toBe(2);

  const settings = tempDir({ "app.json": "{}" });
  await check({ SETTINGS: join(settings, "app.json") });
  writeFiles(settings, { "app.json": { admin: true } });
  expect((await check({ SETTINGS: join(settings, "app.json") })).builds).toBe(2);

  const bin = tempDir();
  const withNode = (version) => {
    const script = `#!/bin/sh\n[ "$1" = --version ] && echo ${version} || exec "${process.execPath}" "$@"`;
    writeFileSync(join(bin, "node"), script, { mode: 0o755 });
    return check({ PATH: `${bin}:${process.env.PATH}` });
  };
  await withNode("v20");
  expect((await withNode("v22")).builds).toBe(2);
});

test("a base whose dependencies are not locked is built every time", async () => {
  const { check } = await afterOneRun({ "package.json": { dependencies: { names: "*" } } });
  expect((await check()).builds).toBe(2);
});
