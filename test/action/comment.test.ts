import { describe, expect, test } from "vitest";
import { ACTIONS_BOT } from "./support/fake-github.js";
import { AUTHOR, createProject } from "./support/project.js";
import { BROKEN, FIND, INVOICE, plain, SEARCH, WEATHER } from "./support/servers.js";

/** A pull request that adds one good tool. */
async function addsTool() {
  const project = await createProject(plain([SEARCH]));
  return { ...project, event: project.openPull(plain([SEARCH, WEATHER])) };
}

/** Holds the first caller until the second comes. */
function meetingOfTwo() {
  const waiting = [];
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) > 1) for (const release of waiting) release();
    });
}

test("run twice on a pull request that adds a tool, it leaves one comment and writes once", async () => {
  const { github, event, runAction } = await addsTool();
  const first = await runAction(event);
  expect(first).toMatchObject({ code: 0, warnings: "", errors: "", writes: ["issues/create-comment"] });
  expect(first.outputs).toMatchObject({
    verdict: "passed",
    cache: "invalidated",
    tools: "2",
    fields: "2",
    required: "2",
  });
  expect(await runAction(event)).toMatchObject({ code: 0, writes: [] });

  expect(github.comments).toHaveLength(1);
  for (const text of [github.comments[0].body, first.summary]) {
    expect(text).toContain("get_forecast");
    expect(text).toContain(event.pull.base.sha.slice(0, 7));
    expect(text).toContain(event.sha.slice(0, 7));
    expect(text).toContain(event.pull.head.sha.slice(0, 7));
  }
});

test("a new finding links to its rule at the Action's own ref, and old findings are only in the job summary", async () => {
  const { github, openPull, runAction } = await createProject(plain([SEARCH, BROKEN]));
  const { summary } = await runAction(openPull(plain([SEARCH, BROKEN, FIND])));
  const [{ body }] = github.comments;
  expect(body).toMatch(/\[collision\]\(http[^)]*\/someone\/toolsurface\/blob\/v1\/docs\/rules\.md#collision\)/);
  expect(body).toMatch(/Already there: \d+ findings?, listed in the job summary/);
  expect([body, summary].map((text) => text.includes(BROKEN.name))).toEqual([false, true]);
});

test("it posts nothing when nothing changed, unless asked to", async () => {
  const { github, openPull, runAction } = await createProject(plain([SEARCH, BROKEN]));
  const event = openPull({ "README.md": "Hello" });
  const run = await runAction(event);
  expect(run).toMatchObject({ code: 0, writes: [], errors: "", outputs: { cache: "kept", changes: "0" } });
  expect(run.summary).toMatch(/no change/i);
  await runAction(event, { comment: "always" });
  expect(github.comments[0].body).toMatch(/no change/i);
});

test("an earlier comment is updated when the change is taken back, and when the server breaks", async () => {
  const { github, event, push, pullEvent, runAction } = await addsTool();
  await runAction(event);
  push("feature", plain([SEARCH]));
  expect((await runAction(pullEvent(1))).writes).toEqual(["issues/update-comment"]);
  expect(github.comments[0].body).toMatch(/no change/i);

  push("feature", plain([SEARCH], 'throw new Error("only for the log");'));
  const broken = await runAction(pullEvent(1));
  expect(broken).toMatchObject({ code: 2, outputs: { verdict: "not-checked" } });
  expect(broken.stdout).toContain("only for the log");
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain("not checked");
  expect(github.comments[0].body + broken.summary + JSON.stringify(broken.report)).not.toMatch(
    /only for the log|server\.mjs/,
  );
});

test("`comment: false` makes no request", async () => {
  const { github, openPull, runAction } = await createProject(plain([SEARCH]));
  const run = await runAction(openPull(plain([SEARCH, FIND])), { comment: "false" });
  expect(run.summary).toContain("find_documents");
  expect(github.requests).toEqual([]);
});

test.each([
  ["the workflow's token", ACTIONS_BOT],
  ["a person's token", { login: "maintainer", type: "User" }],
  ["an App's token", { login: "our-app[bot]", type: "Bot" }],
])("with %s, it finds its comment on a later page, behind copies by others", async (_, user) => {
  const { github, event, push, pullEvent, runAction } = await addsTool();
  github.user = user;
  await runAction(event);
  const [ours] = github.comments.splice(0);
  const copies = [AUTHOR, { login: "other-app[bot]", type: "Bot" }].map((other) =>
    github.addComment(1, ours.body, other),
  );
  copies.push(github.addComment(1, `Quoting:\n${ours.body}`, user));
  for (let at = 0; at < 230; at++) github.addComment(1, "Nice", AUTHOR);
  github.comments.push(ours);

  push("feature", plain([SEARCH, WEATHER, INVOICE]));
  expect((await runAction(pullEvent(1))).writes).toEqual(["issues/update-comment"]);
  expect(ours.body).toContain("get_invoice");
  for (const copy of copies) expect(copy.body).not.toContain("get_invoice");
});

test("a huge change fits GitHub's limits", async () => {
  const tools = (word) =>
    Array.from({ length: 1500 }, (_, at) => ({
      ...SEARCH,
      name: `t${at}_${"x".repeat(50)}`,
      description: `${word}${at} 字`.repeat(40),
    }));
  const { github, openPull, runAction } = await createProject(plain(tools("old")));
  const run = await runAction(openPull(plain(tools("new"))));
  expect(run.warnings).not.toContain("not posted");
  expect(github.comments).toHaveLength(1);
  expect(Buffer.byteLength(run.summary)).toBeLessThan(1024 * 1024);
  expect(run.report.servers[0].changes).toHaveLength(1500);
});

test("a slow run for an old commit neither overwrites a newer comment nor reviews", async () => {
  const { github, openPull, push, pullEvent, runAction } = await createProject(plain([SEARCH]));
  const old = openPull(plain([SEARCH, FIND]));
  push("feature", plain([SEARCH, INVOICE]));
  await runAction(pullEvent(1));
  const run = await runAction(old);
  expect(run).toMatchObject({ code: 0, writes: [] });
  expect(run.summary).toContain("find_documents");
  expect(github.comments[0].body).toContain("get_invoice");
});

test("two runs that post at the same moment leave one comment, and one of each review comment", async () => {
  const project = await createProject(plain([SEARCH]));
  const { github, openPull, runAction } = project;
  const event = openPull(plain([SEARCH, BROKEN]));
  github.before["issues/create-comment"] = meetingOfTwo();
  github.before["pulls/create-review"] = meetingOfTwo();
  const runs = ["one", "two"].map((runner) => runAction(event, {}, { runner }));
  for (const run of await Promise.all(runs)) expect(run.warnings).not.toContain("not posted");
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("get_receipt") }]);
  expect(github.reviews).toHaveLength(2);
  expect(github.reviewComments).toHaveLength(1);
});

test("a run whose post is overtaken by a push and its run leaves the newer comment", async () => {
  const { github, event, push, pullEvent, runAction } = await addsTool();
  github.before["issues/create-comment"] = async () => {
    github.before = {};
    push("feature", plain([SEARCH, INVOICE]));
    const newer = pullEvent(1);
    await runAction(newer, {}, { runner: "other" });
  };
  await runAction(event);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("get_invoice") }]);
});

test("matrix entries, named steps and jobs keep separate comments", async () => {
  const { github, event, runAction } = await addsTool();
  await runAction(event, { name: JSON.stringify({ server: "admin", node: 24 }, null, 2) });
  await runAction(event, { name: "read-only -->" });
  await runAction(event, { name: "read-only -->" }, { env: { GITHUB_JOB: "other" } });
  expect((await runAction(event, { name: "read-only -->" })).writes).toEqual([]);
  expect(github.comments).toHaveLength(3);
  expect(github.comments[0].body).toContain("admin, 24");
});

test("several servers give one comment, with a shared finding once and a one-sided server named", async () => {
  const entry = (name) => [name, { command: "node", args: [`${name}.mjs`] }];
  const servers = (names, tools) => ({
    "toolsurface.json": { mcpServers: Object.fromEntries(names.map(entry)) },
    ...Object.fromEntries(names.map((name) => [`${name}.mjs`, plain(tools)["server.mjs"]])),
  });
  const { github, openPull, runAction } = await createProject(servers(["admin", "reader", "legacy"], [SEARCH]));
  const run = await runAction(openPull(servers(["admin", "reader", "fresh"], [SEARCH, BROKEN])), { command: "" });
  const comparisons = Object.fromEntries(run.report.servers.map(({ name, comparison }) => [name, comparison]));
  expect(comparisons).toEqual({ admin: "compared", reader: "compared", fresh: "added", legacy: "removed" });
  expect(run.outputs.tools).toBe("6");
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(/fresh[\s\S]*legacy|legacy[\s\S]*fresh/);
  const { message } = run.report.servers[0].findings.find(({ level }) => level === "error");
  const longestPlainPart = message.split(/[^\w ,.]/).sort((a, b) => b.length - a.length)[0];
  expect(github.comments[0].body.split(longestPlainPart)).toHaveLength(2);
  expect(run.commands.filter((line) => line.includes(longestPlainPart))).toHaveLength(1);
});

describe("when GitHub refuses or fails", () => {
  test("a 403 falls back to the summary and names the permission", async () => {
    const { github, event, runAction } = await addsTool();
    github.permissions["pull-requests"] = "read";
    const run = await runAction(event);
    expect(run.code).toBe(0);
    expect(run.warnings).toContain("pull-requests: write");
    expect(run.summary).toMatch(/get_forecast[\s\S]*pull-requests: write/);
  });

  test.each([
    ["before", false],
    ["after", true],
  ])("a 502 %s the comment was stored gives one comment", async (_, afterEffect) => {
    const { github, event, runAction } = await addsTool();
    github.faults.push({ operation: "issues/create-comment", status: 502, afterEffect });
    expect((await runAction(event)).warnings).toBe("");
    expect(github.comments).toHaveLength(1);
  });

  test("rate limits and a 5xx on a read are waited out", async () => {
    const { github, event, runAction } = await addsTool();
    const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" };
    github.faults.push(
      { operation: "issues/list-comments", status: 403, message: "API rate limit exceeded", headers: spent },
      { operation: "pulls/get", status: 503 },
      {
        operation: "issues/create-comment",
        status: 403,
        message: "You have exceeded a secondary rate limit",
        headers: { "retry-after": "1" },
      },
    );
    expect((await runAction(event)).warnings).toBe("");
    expect(github.faults).toEqual([]);
    expect(github.comments).toHaveLength(1);
  });

  test("a limit that lasts an hour is not waited for, nor blamed on a permission", async () => {
    const { github, event, runAction } = await addsTool();
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3600) };
    github.faults.push({
      operation: "issues/create-comment",
      status: 403,
      message: "API rate limit exceeded",
      headers,
    });
    const run = await runAction(event);
    expect(run.code).toBe(0);
    expect(run.warnings).toContain("rate limit");
    expect(run.warnings).not.toContain("permission");
  });
});
