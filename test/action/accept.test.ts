import { expect, onTestFinished, test } from "vitest";
import { dirWithoutSpace, startFakeCache } from "./support/fake-cache.js";
import { createProject } from "./support/project.js";
import { artifact, publish } from "./support/publish.js";
import { BROKEN, INVOICE, plain, SEARCH, WEATHER } from "./support/servers.js";

const LABEL = "toolsurface-accept";
// A saved list as the base spares each run a checkout, and the wait for late tools.
const GATE = { "fail-on": "error, breaking", base: "base.json" };
const GIT_BASE = { base: "" };
const RERUN = { env: { GITHUB_RUN_ATTEMPT: "2" } };

/** A pull request that removes one tool of three. */
async function removesTool(options, home) {
  const tools = [SEARCH, WEATHER, INVOICE];
  const project = await createProject({ ...plain(tools), "base.json": tools }, home);
  const { github, pullEvent } = project;
  const opened = project.openPull(plain([SEARCH, WEATHER]), options);
  return {
    ...project,
    opened,
    label: (name = LABEL, after = undefined) => pullEvent(1, github.setLabel(1, name, true, after)),
    unlabel: () => pullEvent(1, github.setLabel(1, LABEL, false)),
    pushToPull(files) {
      project.pushRef(opened.pull.head.gitRef, files);
      return pullEvent(1);
    },
    run: (event, inputs = {}, options = {}) => project.runAction(event, { ...GATE, ...inputs }, options),
  };
}

const accepted = ({ report }) => report.servers[0].changes.filter((change) => change.accepted).map(({ tool }) => tool);

test("the label accepts the breaks that it was added for, and no later one until it is added again", async () => {
  const { github, opened, label, unlabel, pushToPull, run } = await removesTool();
  const refused = await run(opened);
  expect(refused.code).toBe(1);
  for (const text of [refused.errors, github.comments[0].body]) expect(text).toContain(`add the label \`${LABEL}\``);

  expect(await run(label())).toMatchObject({ code: 0, warnings: "" });
  expect(github.comments[0].body).toMatch(/accepted[\s\S]*get_invoice/i);
  expect(github.comments[0].body).not.toContain("add the label");
  expect((await run(pushToPull(plain([SEARCH, WEATHER], "process.exit(1);")))).code).toBe(2);
  expect((await run(pushToPull(plain([{ ...SEARCH, title: "Search" }, WEATHER])))).code).toBe(0);

  const later = await run(pushToPull(plain([SEARCH])));
  expect(accepted(later)).toEqual(["get_invoice"]);
  expect(later.errors).toContain("Failed on 1 breaking change");
  for (const text of [later.errors, github.comments[0].body]) expect(text).toContain("add it again");
  expect((await run(label("enhancement"))).code).toBe(1);

  expect(accepted(await run(unlabel()))).toEqual([]);
  expect((await run(label())).code).toBe(0);
  expect(github.comments).toHaveLength(1);
});

test("the label never accepts an error, and its name is an input", async () => {
  const { label, pushToPull, run } = await removesTool();
  pushToPull(plain([SEARCH, BROKEN]));
  const inputs = { "accept-label": "Breaking change" };
  expect(accepted(await run(label(), inputs))).toEqual([]);
  const result = await run(label("breaking change"), inputs);
  expect(result.errors).toContain("Failed on 1 new error. The job");
});

test("a run sees the label as it is now, so re-running a failed job works", async () => {
  const { opened, label, unlabel, pushToPull, run } = await removesTool();
  const labelled = label();
  expect((await run(opened)).code).toBe(0);
  const later = pushToPull(plain([SEARCH]));
  expect((await run(later, {}, RERUN)).code).toBe(1);
  unlabel();
  expect((await run(labelled, {}, RERUN)).code).toBe(1);
  label();
  expect((await run(later, {}, RERUN)).code).toBe(0);
});

test("a push that overtakes the label's run keeps what the label accepted", async () => {
  const { github, opened, label, pushToPull, run } = await removesTool();
  await run(opened);
  const labelled = label();
  const later = pushToPull(plain([SEARCH]));
  const text = () => github.comments[0].body.replace(/.*/, "");
  const before = text();
  await run(labelled);
  expect(text()).toBe(before);
  expect(accepted(await run(later))).toEqual(["get_invoice"]);
});

test("the run for another label that is added at the same moment passes too", async () => {
  const { label, run } = await removesTool();
  label();
  expect((await run(label("enhancement", 0))).code).toBe(0);
});

test("a record that someone else pastes accepts nothing", async () => {
  const { github, label, pushToPull, run } = await removesTool();
  await run(label());
  github.comments[0].user = { login: "author", type: "User" };
  expect((await run(pushToPull({ "README.md": "Hello" }))).code).toBe(1);
});

test("what a pull request accepted passes in the merge queue and on the push, and nothing else does", async () => {
  const { github, firstPush, label, push, run } = await removesTool();
  const queue = (name, tools) => {
    const { ref, sha } = push(`gh-readonly-queue/main/pr-1-${name}`, plain(tools));
    const payload = { merge_group: { base_sha: firstPush.sha, head_sha: sha, head_ref: ref } };
    return { name: "merge_group", ref, sha, payload };
  };
  const queued = queue("abc", [SEARCH, WEATHER]);
  expect((await run(queued)).errors).toContain(LABEL);
  await run(label());
  expect(await run(queued, GIT_BASE)).toMatchObject({ code: 0, writes: [] });
  expect((await run(queue("def", [SEARCH]))).errors).toContain("Failed on 1 breaking change");

  const squashed = push("main", plain([SEARCH, WEATHER]));
  Object.assign(github.pulls[0], {
    state: "closed",
    merged_at: "2026-01-02T00:00:00Z",
    merge_commit_sha: squashed.sha,
  });
  const next = push("main", { "README.md": "Another pull request, merged in the same batch" });
  const batch = { ...next, payload: { before: firstPush.sha, commits: [{ id: squashed.sha }, { id: next.sha }] } };
  expect((await run(batch, GIT_BASE)).code).toBe(0);
  github.comments.length = 0;
  expect((await run(squashed)).code).toBe(0);
  expect((await run(push("main", plain([SEARCH])))).code).toBe(1);

  github.permissions["pull-requests"] = "none";
  expect(await run(squashed)).toMatchObject({ code: 1, warnings: expect.stringContaining("pull-requests: read") });
});

test("a label on a closed pull request starts nothing", async () => {
  const { github, label, run } = await removesTool();
  github.pulls[0].state = "closed";
  expect(await run(label())).toMatchObject({ code: 0, outputs: { verdict: "not-checked" }, report: { version: 1 } });
  expect(github.requests).toEqual([]);
});

test("for a fork, publish keeps the record, and believes the label only if GitHub shows it", async () => {
  const project = await removesTool({ owner: "stranger" });
  const { github, opened, label, unlabel, pushToPull, run } = project;
  async function checkAndPublish(event) {
    github.permissions["pull-requests"] = "read";
    const checked = await run(event, { mode: "check" });
    github.permissions["pull-requests"] = "write";
    expect(await publish(project, event, artifact(checked.report))).toMatchObject({ code: 0, warnings: "" });
    return checked;
  }
  expect((await run(opened, { mode: "check" })).code).toBe(1);
  expect(github.requests).toEqual([]);
  const labelled = label();
  const { code, report } = await checkAndPublish(labelled);
  expect(code).toBe(0);

  unlabel();
  await publish(project, labelled, artifact(report));
  expect(github.comments[0].body).toContain("add the label");
  await checkAndPublish(label());
  expect((await checkAndPublish(pushToPull({ "README.md": "Hello" }))).code).toBe(0);
  expect(github.comments[0].body).not.toContain("intended, ");
  expect((await checkAndPublish(pushToPull(plain([SEARCH])))).code).toBe(1);
  expect(github.comments[0].body).toContain("add it again");
});

test("a fork's run that cannot comment keeps the record in the Actions cache", async () => {
  const { github, label, unlabel, pushToPull, run } = await removesTool({ owner: "stranger" }, dirWithoutSpace());
  github.permissions["pull-requests"] = "read";
  const { env, close } = await startFakeCache();
  onTestFinished(close);
  const codeOf = async (event) => (await run(event, {}, { env })).code;
  expect(await codeOf(label())).toBe(0);
  expect(await codeOf(pushToPull({ "README.md": "Hello" }))).toBe(0);
  expect(await codeOf(pushToPull(plain([SEARCH])))).toBe(1);
  unlabel();
  expect(await codeOf(label())).toBe(0);
  expect(await codeOf(label("enhancement"))).toBe(0);
});

test("`acceptChanges` works in a shallow checkout, on the pull request and on its push", async () => {
  const { push, pushToPull, run } = await removesTool();
  const config = { "toolsurface.json": { acceptChanges: [{ tool: "get_invoice", reason: "Billing moved." }] } };
  expect(accepted(await run(pushToPull(config), GIT_BASE))).toEqual(["get_invoice"]);
  expect((await run(push("main", { ...config, ...plain([SEARCH, WEATHER]) }), GIT_BASE)).code).toBe(0);
});
