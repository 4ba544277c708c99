import { expect, test } from "vitest";
import { createProject } from "./support/project.js";
import { artifact, publish } from "./support/publish.js";
import { FIND, opened, PACKAGE, plain, SEARCH, sdkServer, WEATHER } from "./support/servers.js";

const FORK = { owner: "stranger" };
const DEPENDABOT = { user: { login: "dependabot[bot]", type: "Bot" } };
const READ_ONLY = { contents: "read", "pull-requests": "read" };

async function checkedFork() {
  const project = await createProject(plain([SEARCH]));
  const event = project.openPull(plain([SEARCH, WEATHER]), FORK);
  const { report } = await project.runAction(event, { mode: "check" });
  return { ...project, project, event, report };
}

test("check makes no request, and publish posts the comment and the review, with no suggestion", async () => {
  const project = await createProject({ ...PACKAGE, "server.mjs": sdkServer([SEARCH]) });
  const { github, openPull, runAction } = project;
  openPull({ "README.md": "The same branch name, in this repository" });
  const event = openPull({ "server.mjs": sdkServer([SEARCH, opened(FIND)]) }, FORK);
  const checked = await runAction(event, { mode: "check", fix: "close-schemas" });
  expect(checked.code).toBe(0);
  expect(github.requests).toEqual([]);

  const published = await publish(project, event, artifact({ ...checked.report, number: 1 }));
  expect(published).toMatchObject({ code: 0, warnings: "" });
  expect(github.comments).toMatchObject([{ issue_number: 2, body: expect.stringContaining("find_documents") }]);
  expect(checked.summary).toContain(github.comments[0].body.replace(/^.*\n/, "").split("<details>")[0]);
  expect(github.reviewComments).toMatchObject([{ pull_number: 2, path: "server.mjs" }]);
  expect(github.reviewComments[0].body).not.toContain("```suggestion");
  expect((await publish(project, event, artifact(checked.report))).writes).toEqual([]);
});

test("text in a report file stays text", async () => {
  const { project, github, event, report } = await checkedFork();
  const text = "@someone <img src=x> [link](https://example.invalid)\n```suggestion\nplanted\n```\n::error::planted";
  const [server] = report.servers;
  server.tools[1].position = { file: "server.mjs", line: 30 };
  server.notes = [text];
  server.findings = [
    {
      rule: "open-schema",
      level: "warning",
      tools: ["get_forecast"],
      message: text,
      new: true,
      sites: [],
      fix: "close-schemas",
    },
  ];
  report.step = { ...report.step, name: text, directory: "x; planted-command", hasPackage: true };
  const run = await publish(project, event, artifact(report));
  expect(github.reviewComments).toHaveLength(1);
  for (const { body } of [...github.comments, ...github.reviewComments])
    expect(body.replace(/(?<![\\`])`[^`\n]+`/g, "")).not.toMatch(
      /@someone|(?<!\\)<img|https:\/\/example|^```suggestion|planted-command/m,
    );
  expect(run.commands).toEqual([]);
});

test("a file that is not a valid report is refused", async () => {
  const { project, github, event, report } = await checkedFork();
  const [server] = report.servers;
  const bad = [
    [{}, "no toolsurface-report"],
    [artifact("{ cut"), "toolsurface-report.json"],
    [artifact({ ...report, servers: [] }), "`servers`"],
    [
      artifact({ ...report, servers: [{ ...server, counts: { ...server.counts, tools: "<b>" } }] }),
      "servers.0.counts.tools",
    ],
    [artifact({ ...report, commits: { base: "](x)", head: null } }), "commits.base"],
    [artifact({ ...report, step: { ...report.step, key: "--> x" } }), "step.key"],
  ];
  for (const [files, message] of bad) {
    const run = await publish(project, event, files);
    expect(run.code).toBe(2);
    expect(run.errors).toContain(message);
  }
  expect(github.writes()).toEqual([]);
});

test("publish posts nothing for an old commit, or for a run that was not a pull request's", async () => {
  const { project, github, event, report } = await checkedFork();
  expect(await publish(project, event, artifact(report), { event: "push" })).toMatchObject({ code: 0, writes: [] });
  github.git(["update-ref", event.pull.head.gitRef, event.sha]);
  expect(await publish(project, event, artifact(report))).toMatchObject({ code: 0, writes: [] });
});

test.each([
  ["a fork", FORK, /from a fork a read-only token(?!.*pull-requests: write)/],
  ["Dependabot", DEPENDABOT, /pull-requests: write.*mode: publish/],
])("the 403 of %s gets the advice that works for it, and no fix is tried", async (_, options, advice) => {
  const { github, openPull, runAction } = await createProject({ ...PACKAGE, ...plain([SEARCH]) });
  github.permissions = READ_ONLY;
  const run = await runAction(openPull(plain([SEARCH, opened(FIND)]), options), { fix: "close-schemas" });
  expect(run.code).toBe(0);
  expect(run.summary).toMatch(advice);
  expect(github.requests.filter(({ operation }) => /^git\/|^pulls\/list$/.test(operation))).toEqual([]);
});

test("a server that starts on neither side is not checked, which passes only where there are no secrets", async () => {
  const needsKey = 'if (!process.env.SERVICE_API_KEY) throw new Error("Set SERVICE_API_KEY");';
  const project = await createProject(plain([SEARCH], needsKey));
  const { github, openPull, runAction } = project;
  const change = plain([SEARCH, WEATHER], needsKey);
  const event = openPull(change, FORK);
  const run = await runAction(event, { mode: "check" });
  expect(run).toMatchObject({ code: 0, outputs: { verdict: "not-checked" } });
  expect(run.warnings).toMatch(/not checked.*placeholder/i);
  expect(run.summary).toMatch(/not checked[\s\S]*placeholder/);
  expect((await publish(project, event, artifact(run.report))).code).toBe(0);
  expect(github.comments[0].body).toMatch(/not checked[\s\S]*placeholder/);

  expect((await runAction(event, { mode: "check", "fail-on": "breaking" })).code).toBe(2);
  expect((await runAction(openPull(change))).code).toBe(2);
});

test("a fork that breaks a working server fails", async () => {
  const { openPull, runAction } = await createProject(plain([SEARCH]));
  expect((await runAction(openPull(plain([SEARCH], "process.exit(1);"), FORK), { mode: "check" })).code).toBe(2);
});
