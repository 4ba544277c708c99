import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tempDir } from "../support/run.js";
import { dirWithoutSpace, startFakeCache } from "./support/fake-cache.js";
import { createProject } from "./support/project.js";
import { plain, SEARCH, WEATHER } from "./support/servers.js";

async function cachedProject(files, extraEnv = {}, home = dirWithoutSpace()) {
  const project = await createProject(files, home);
  const cache = await startFakeCache();
  onTestFinished(cache.close);
  const BUILDS = join(project.home, "builds");
  /** Also counts how many sides were built. */
  async function run(event, env = {}) {
    writeFileSync(BUILDS, "");
    const options = { env: { ...cache.env, BUILDS, ...extraEnv, ...env } };
    const result = await project.runAction(event, { setup: 'echo >> "$BUILDS"', comment: "false" }, options);
    return { ...result, builds: readFileSync(BUILDS, "utf8").length };
  }
  return { ...project, cache, run };
}

test("a push to the default branch spares later pull requests the base's fetch and build", async () => {
  // The client speaks its current protocol to hosts under .localhost. Git still fetches from the checkout's origin.
  const { cache, push, openPull, run } = await cachedProject(plain([SEARCH]), {
    GITHUB_SERVER_URL: "http://github.localhost",
  });
  const pushed = push("main", plain([SEARCH, WEATHER]));
  await run(pushed);
  expect(cache.entries).toMatchObject([{ ready: true }]);
  const result = await run(openPull({ "README.md": "Hello" }));
  expect(result).toMatchObject({ code: 0, builds: 1, warnings: "", outputs: { cache: "kept" } });
  expect(result.report.commits.base).toBe(pushed.sha);
});

test("on GitHub Enterprise Server, a second run uses the first one's base, also when a tool changes", async () => {
  const { openPull, push, pullEvent, run } = await cachedProject(plain([SEARCH]));
  const event = openPull({ "README.md": "Hello" });
  expect(await run(event)).toMatchObject({ builds: 2, warnings: "" });
  expect(await run(event)).toMatchObject({ builds: 1, outputs: { cache: "kept" } });
  push("feature", plain([SEARCH, WEATHER]));
  expect(await run(pullEvent(1))).toMatchObject({ builds: 1, warnings: "", outputs: { changes: "1" } });
});

test("an entry that was made under other variables is not used", async () => {
  const { cache, openPull, run } = await cachedProject(plain([SEARCH], "tools[0].description += process.env.EDITION;"));
  const event = openPull({ "README.md": "Hello" });
  await run(event, { EDITION: "1" });
  expect(cache.entries).toHaveLength(1);
  expect(await run(event, { EDITION: "2" })).toMatchObject({ builds: 2, outputs: { cache: "kept", changes: "0" } });
});

test("another job's entry hides no change", async () => {
  const { openPull, run } = await cachedProject(plain([SEARCH, WEATHER], "if (!process.env.ADMIN) tools.pop();"));
  const event = openPull(plain([SEARCH, WEATHER]));
  await run(event, { GITHUB_JOB: "admin", ADMIN: "1" });
  expect((await run(event, { GITHUB_JOB: "reader" })).outputs.changes).toBe("1");
});

test("a cache that refuses, or holds a damaged entry, acts as an empty one", async () => {
  const { cache, openPull, run } = await cachedProject(plain([SEARCH]));
  const event = openPull({ "README.md": "Hello" });
  await run(event);
  cache.entries[0].bytes = Buffer.from("damaged");
  expect(await run(event)).toMatchObject({ code: 0, builds: 2, outputs: { cache: "kept" } });
  cache.refusing = true;
  expect(await run(event)).toMatchObject({ code: 0, builds: 2, outputs: { cache: "kept" } });
});

test("a workspace whose path holds a space does without the cache, quietly", async () => {
  const { openPull, run } = await cachedProject(plain([SEARCH]), {}, tempDir());
  expect(await run(openPull({ "README.md": "Hello" }))).toMatchObject({ code: 0, builds: 2, warnings: "" });
});

test("a key that another job is saving causes no warning", async () => {
  const { cache, openPull, run } = await cachedProject(plain([SEARCH]));
  const event = openPull({ "README.md": "Hello" });
  await run(event);
  cache.entries[0].ready = false;
  expect(await run(event)).toMatchObject({ code: 0, builds: 2, warnings: "" });
});
