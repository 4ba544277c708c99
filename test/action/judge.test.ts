import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { askedIn, CONSULT, fakeEndpoint, KEY, LOOK_UP, pair, WEATHER } from "../judge/support.js";
import { tempDir } from "../support/run.js";
import { startFakeCache } from "./support/fake-cache.js";
import { createProject } from "./support/project.js";
import { plain } from "./support/servers.js";

const FOUND = [pair(CONSULT, LOOK_UP)];
const emptyDisk = () => ({ XDG_CACHE_HOME: tempDir() });
const inputsFor = ({ url }) => ({ "judge-url": url, "judge-model": "reader-1", "judge-key": KEY });

test("the comment shows the judge's pair, the build never sees the key, and a new runner asks nothing", async () => {
  // The Actions cache is not used under a path with a space.
  const home = realpathSync(mkdtempSync(join(tmpdir(), "toolsurface-test-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const [endpoint, cache] = [await fakeEndpoint(() => FOUND), await startFakeCache()];
  onTestFinished(cache.close);
  const { github, openPull, runAction } = await createProject(plain([LOOK_UP, WEATHER]), home);
  const event = openPull(plain([LOOK_UP, CONSULT, WEATHER]));
  const inputs = { ...inputsFor(endpoint), setup: 'env >> "$SEEN"' };
  const env = { ...cache.env, SEEN: join(home, "seen"), OPENAI_API_KEY: KEY };

  for (const _ of ["first run", "rerun"]) {
    const run = await runAction(event, inputs, { env: { ...env, ...emptyDisk() } });
    expect(run).toMatchObject({ code: 0, outputs: { collisions: "1" } });
    expect(run.stdout + run.summary).not.toContain(KEY);
  }
  expect(endpoint.requests).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` } }]);
  expect(github.comments).toHaveLength(1);
  for (const text of ["How many days off do I get?", "Merge them.", "reader-1", "950"])
    expect(github.comments[0].body).toContain(text);
  expect(readFileSync(env.SEEN, "utf8")).not.toContain(KEY);
});

test("a judge command gets the key and not the job's token, and its failure is a warning", async () => {
  const { github, home, openPull, runAction } = await createProject(plain([LOOK_UP]));
  const env = { ...emptyDisk(), SEEN: join(home, "seen") };
  const inputs = { "judge-command": 'env > "$SEEN"; exit 3', "judge-key": KEY };
  const run = await runAction(openPull(plain([LOOK_UP, CONSULT])), inputs, { env });
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining("not judged") });
  expect(github.comments[0].body).toMatch(/not judged/i);
  expect(readFileSync(env.SEEN, "utf8").match(/^(INPUT_|TOOLSURFACE_).*/gm)).toEqual([`TOOLSURFACE_JUDGE_KEY=${KEY}`]);
});

/** A fork's pull request after `mode: check`, and a way to publish a report of it that notes any process started. */
async function checkedFork(files) {
  const project = await createProject(plain([LOOK_UP, WEATHER]));
  const event = project.openPull({ ...plain([LOOK_UP, CONSULT, WEATHER]), ...files }, { owner: "stranger" });
  const { report } = await project.runAction(event, { mode: "check" });
  const { sha: head_sha, ref: head_branch, repo: head_repository } = event.pull.head;
  const payload = { workflow_run: { event: "pull_request", head_sha, head_branch, head_repository } };
  const spy = tempDir({
    "spy.mjs": `import { subscribe } from "node:diagnostics_channel"; import { writeFileSync } from "node:fs";
      subscribe("child_process", () => writeFileSync(new URL("started", import.meta.url), ""));`,
  });
  async function publish(saved, inputs) {
    const env = { ...emptyDisk(), NODE_OPTIONS: `--import=${pathToFileURL(join(spy, "spy.mjs"))}` };
    const workspace = tempDir({ "toolsurface-report.json": saved });
    const finished = { ...project.firstPush, name: "workflow_run", payload };
    const run = await project.runAction(finished, { mode: "publish", ...inputs }, { env, workspace });
    return { ...run, startedProcess: existsSync(join(spy, "started")) };
  }
  return { github: project.github, report, publish };
}

test("publish judges the saved list and starts no process", async () => {
  const endpoint = await fakeEndpoint(() => [...FOUND, pair(CONSULT, WEATHER, { request: "Will it rain?" })]);
  const ignorePairs = [{ a: CONSULT.name, b: WEATHER.name, reason: "Intended." }];
  const { github, report, publish } = await checkedFork({ "toolsurface.json": { ignorePairs } });
  expect(await publish(report, inputsFor(endpoint))).toMatchObject({ code: 0, warnings: "", startedProcess: false });
  expect(endpoint.requests.map(({ prompt }) => askedIn(prompt))).toEqual([[CONSULT.name]]);
  expect(github.comments[0].body).toContain("How many days off do I get?");
  expect(github.comments[0].body).not.toContain("Will it rain?");

  const withoutLists = await publish({ ...report, lists: undefined }, inputsFor(endpoint));
  expect(withoutLists).toMatchObject({ code: 0, warnings: expect.stringContaining("holds no tool definitions") });
  expect(await publish(report, { "judge-command": "cat" })).toMatchObject({
    code: 2,
    errors: expect.stringContaining("does not take `judge-command`"),
    startedProcess: false,
  });
});
