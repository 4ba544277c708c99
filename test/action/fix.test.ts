import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { git } from "../support/git.js";
import { CLI, cli, writeFiles } from "../support/run.js";
import { createProject } from "./support/project.js";
import {
  FIND,
  INVOICE,
  opened,
  PACKAGE,
  plain,
  SEARCH,
  sdkServer,
  TSC,
  TYPESCRIPT,
  WEATHER,
} from "./support/servers.js";

const FIX = { fix: "close-schemas" };
const BRANCH = "refs/heads/toolsurface/fix";
const source = (tools) => ({ "server.mjs": sdkServer(tools) });
const project = (tools) => createProject({ ...PACKAGE, ...source(tools) });

test("a pull request that adds a colliding tool with an open schema gets a comment, a review and a fix", async () => {
  const { github, openPull, push, pullEvent, checkOut, runAction } = await createProject({
    ...TYPESCRIPT,
    "src/server.ts": sdkServer([SEARCH]),
  });
  const changed = sdkServer([SEARCH, opened(FIND)]);
  const event = openPull({ "src/server.ts": changed });
  const inputs = { ...FIX, command: "node build/server.js", setup: TSC };
  const run = await runAction(event, inputs);
  expect(run).toMatchObject({ code: 0, outputs: { collisions: "1" } });
  expect(git(run.workspace, "status", "--porcelain")).toBe("");

  const fix = github.pulls[1];
  expect(fix).toMatchObject({ state: "open", base: { ref: "feature" }, html_url: run.outputs["fix-pull-request"] });
  expect(fix.body).toMatch(
    /1 of the 2 tools.*`find_documents`[\s\S]*2 of 2 tools closed[\s\S]*Trade-offs[\s\S]*Gemini/,
  );
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toMatch(/`\w+_documents` collides with `\w+_documents`/);
  expect(github.comments[0].body).toContain(fix.html_url);
  expect(github.reviews).toHaveLength(1);
  const collision = github.reviewComments.find(({ body }) => body.includes("collides"));
  expect(changed.split("\n")[collision.line - 1]).toContain('name: "find_documents"');
  expect((await runAction(event, inputs)).writes).toEqual([]);

  const cwd = checkOut(fix.head.sha);
  const { stdout } = await cli(["capture", "--setup", TSC, "--", "node", "build/server.js"], { cwd });
  expect(JSON.parse(stdout).tools.map(({ inputSchema }) => inputSchema.additionalProperties)).toEqual([false, false]);

  push("feature", { "src/server.ts": sdkServer([SEARCH, FIND]) });
  await runAction(pullEvent(1), inputs);
  expect(fix.state).toBe("closed");
  expect(github.comments[0].body).not.toContain(fix.html_url);
});

describe("on a pull request", () => {
  test("old debt opens nothing", async () => {
    const { github, openPull, runAction } = await project([opened(SEARCH)]);
    await runAction(openPull(source([opened(SEARCH), WEATHER])), FIX);
    expect(github.writes()).toEqual(["issues/create-comment"]);
  });

  test("a run for a label makes no fix, and keeps the link to the one that is open", async () => {
    const { github, openPull, pullEvent, runAction } = await project([SEARCH]);
    await runAction(openPull(source([SEARCH, opened(WEATHER)])), { fix: "true" });
    const run = await runAction(pullEvent(1, github.setLabel(1, "bug", true)), { fix: "true", verify: "false" });
    expect(run).toMatchObject({
      warnings: expect.not.stringContaining("No fix"),
      outputs: { "fix-pull-request": github.pulls[1].html_url },
    });
    expect(github.comments[0].body).toContain(github.pulls[1].html_url);
    expect(run.stdout).not.toContain("verify");
  });

  test("with `fix` off, the comment gives the line to run, from the Action's own repository", async () => {
    const { github, openPull, checkOut, runAction } = await createProject({
      "mcp/package.json": {},
      "mcp/server.mjs": sdkServer([SEARCH]),
    });
    const event = openPull({ "mcp/server.mjs": sdkServer([SEARCH, opened(WEATHER)]) });
    await runAction(event, { "working-directory": "mcp" });
    expect(github.comments[0].body).toContain(
      `cd mcp && npx git+${github.url}/someone/toolsurface.git#v1 fix close-schemas\n`,
    );
    const env = { GITHUB_SERVER_URL: "https://github.com" };
    await runAction(event, { "working-directory": "mcp" }, { env, workspace: checkOut(event.sha, { shallow: false }) });
    expect(github.comments[0].body).toContain("npx github:someone/toolsurface#v1 fix close-schemas\n");
    expect(github.pulls).toHaveLength(1);
  });

  test("a project that no codemod can fix gets no such line", async () => {
    const { github, openPull, runAction } = await createProject(plain([SEARCH]));
    await runAction(openPull(plain([SEARCH, opened(WEATHER)])));
    expect(github.comments[0].body).toContain("open-schema");
    expect(github.comments[0].body).not.toContain("npx");
  });

  test("a tool added without the project's spotlighting is a finding, and gets its fix", async () => {
    const register = (name) =>
      `server.registerTool("${name}", { description: "Relays text." }, async () => ({ content: [] }));\n`;
    const connect = "await server.connect(new StdioServerTransport());\n";
    const start = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
const server = new McpServer({ name: "test", version: "1" });
${register("read_mail")}${connect}`;
    const { github, openPull, runAction } = await createProject((cwd) => {
      writeFiles(cwd, { ...PACKAGE, "server.mjs": start });
      execFileSync(process.execPath, [CLI, "fix", "spotlight"], { cwd, stdio: "pipe" });
      return {};
    });
    const spotlit = github.git(["show", "main:server.mjs"]);
    const event = openPull({ "server.mjs": spotlit.replace("await server", `${register("list_weather")}$&`) });
    await runAction(event, { fix: "spotlight" });
    expect(github.comments[0].body).toContain("missing-spotlight");
    expect(github.pulls[1].body).toMatch(/Not checked\*\*\n\n- spotlight/);
    expect(github.pulls[1].body).not.toMatch(/prove|proof|confirm/i);
    expect(github.git(["show", `${github.pulls[1].head.sha}:server.mjs`])).toMatch(/"list_weather".*spotlight/);
  });

  test("its own branch is checked but never fixed", async () => {
    const { github, openPull, runAction } = await project([SEARCH]);
    const run = await runAction(openPull(source([SEARCH, opened(WEATHER)]), { branch: "toolsurface/fix" }), FIX);
    expect(run.summary).toContain("get_forecast");
    expect(github.pulls).toHaveLength(1);
  });
});

describe("on the default branch", () => {
  test("one pull request is opened, left alone, updated and closed", async () => {
    const { github, firstPush, push, runAction } = await project([opened(SEARCH)]);
    const schedule = { ...firstPush, name: "schedule", payload: { repository: undefined } };
    expect((await runAction(schedule, FIX)).summary).toContain("/pull/1");
    expect(github.pulls).toMatchObject([
      { state: "open", base: { ref: "main" }, title: "MCP tools: close input schemas" },
    ]);
    expect((await runAction(push("main", { "README.md": "Unrelated" }), FIX)).writes).toEqual([]);

    const more = push("main", source([opened(SEARCH), opened(WEATHER)]));
    await runAction({ ...more, name: "workflow_dispatch", payload: {} }, FIX);
    expect(github.pulls).toMatchObject([{ body: expect.stringContaining("get_forecast") }]);
    expect(github.git(["rev-parse", `${BRANCH}^`])).toBe(more.sha);

    await runAction(push("main", source([SEARCH, WEATHER])), FIX);
    expect(github.pulls).toMatchObject([{ state: "closed" }]);
    expect(github.tip(BRANCH)).toBe("");
  });

  test("the commit holds only the codemods' edits, with modes, line ends and encodings kept", async () => {
    const legacy = Buffer.from(sdkServer([opened(WEATHER)]).replace("const server", "// café\nconst server"), "latin1");
    const { github, firstPush, runAction } = await createProject((dir) => {
      writeFiles(dir, source([opened(SEARCH)]));
      chmodSync(join(dir, "server.mjs"), 0o755);
      return { ...PACKAGE, ".gitattributes": "server.mjs text eol=crlf\n", "legacy.mjs": legacy, "notes.txt": "" };
    });
    const setup = "echo built >> notes.txt && echo built > stray.txt";
    await runAction(firstPush, { ...FIX, setup });
    expect(github.git(["diff", "--numstat", "--summary", "main", BRANCH])).toBe("1\t0\tlegacy.mjs\n1\t0\tserver.mjs");
    const blob = (path) =>
      execFileSync("git", ["show", `${BRANCH}:${path}`], { cwd: github.gitDir, encoding: "latin1" });
    expect(blob("legacy.mjs")).toContain("// café");
    expect(blob("server.mjs")).not.toContain("\r");
  });

  test("a person's commit on the branch, or an amended one, is never overwritten", async () => {
    const { github, firstPush, push, runAction } = await project([opened(SEARCH)]);
    await runAction(firstPush, FIX);
    const ours = github["git/get-commit"]({ commit_sha: github.tip(BRANCH) });
    const theirs = push("toolsurface/fix", { "README.md": "Mine" }).sha;
    const later = push("main", source([opened(SEARCH), opened(WEATHER)]));
    expect(await runAction(later, FIX)).toMatchObject({ writes: [], stdout: expect.stringContaining("left alone") });

    const amended = github["git/create-commit"]({
      message: ours.message,
      tree: `${theirs}^{tree}`,
      parents: [firstPush.sha],
    });
    github.git(["update-ref", BRANCH, amended.sha]);
    expect((await runAction(later, FIX)).writes).toEqual([]);
  });

  test("a fix that a person closed comes back only once it is another fix", async () => {
    const { github, firstPush, push, runAction } = await project([opened(SEARCH), opened(WEATHER)]);
    const both = { fix: "close-schemas sort-tools" };
    await runAction(firstPush, both);
    github["git/delete-ref"]({ ref: "heads/toolsurface/fix" });
    const partlyFixed = await runAction(push("main", source([INVOICE, WEATHER, opened(SEARCH)])), both);
    expect(partlyFixed).toMatchObject({ writes: [], stdout: expect.stringContaining("not proposed again") });
    await runAction(push("main", source([opened(INVOICE), WEATHER, opened(SEARCH)])), both);
    expect(github.pulls.map(({ state }) => state)).toEqual(["closed", "open"]);
  });

  test("a slow run, another branch and a server that lists as it should write nothing", async () => {
    const { github, firstPush, push, runAction } = await project([opened(SEARCH)]);
    await runAction(push("topic", { "README.md": "Hello" }), FIX);
    const clean = push("main", source([SEARCH]));
    await runAction(firstPush, FIX);
    expect((await runAction(clean, { fix: "close-schemas, sort-tools" })).warnings).toBe("");
    expect(github.writes()).toEqual([]);
  });

  test("after its base is rewritten, the branch is made again", async () => {
    const { github, firstPush, runAction } = await project([opened(SEARCH)]);
    await runAction(firstPush, FIX);
    const { sha } = github["git/create-commit"]({ message: "Rewritten", tree: "main^{tree}" });
    github.git(["update-ref", "refs/heads/main", sha]);
    await runAction({ ...firstPush, name: "workflow_dispatch", sha, payload: {} }, FIX);
    expect(github.git(["rev-parse", `${BRANCH}^`])).toBe(sha);
  });

  test("a missing permission or setting is named, and a 502 opens one pull request", async () => {
    const { github, firstPush, runAction } = await project([opened(SEARCH)]);
    github.permissions.contents = "read";
    expect((await runAction(firstPush, FIX)).warnings).toContain("contents: write");
    github.permissions.contents = "write";
    github.actionsMayOpenPulls = false;
    expect((await runAction(firstPush, FIX)).summary).toContain(
      "Allow GitHub Actions to create and approve pull requests",
    );
    github.actionsMayOpenPulls = true;
    github.faults.push({ operation: "pulls/create", status: 502, afterEffect: true });
    expect((await runAction(firstPush, FIX)).writes).toEqual(["pulls/create"]);
    expect(github.pulls).toHaveLength(1);
  });

  test("a fix that breaks the build is not proposed", async () => {
    const { github, firstPush, runAction } = await project([opened(SEARCH)]);
    const run = await runAction(firstPush, { ...FIX, setup: "! grep -q additionalProperties server.mjs" });
    expect(run.code).toBe(0);
    expect(run.warnings).toContain("After the fix, the server did not build");
    expect(github.writes()).toEqual([]);
  });

  test("a fix that fails the project's checks is not proposed, and only the log has their output", async () => {
    const { github, firstPush, runAction } = await project([opened(SEARCH)]);
    const verify = "if grep -q additionalProperties server.mjs; then echo snapshot-$((1 + 1)); exit 1; fi";
    const run = await runAction(firstPush, { fix: "true", verify });
    expect(run).toMatchObject({ code: 0, writes: [], stdout: expect.stringContaining("snapshot-2") });
    expect(run.summary).toContain("pass without the fix and fail with it");
    expect(run.summary).not.toContain("snapshot");

    await runAction(firstPush, { fix: "true", verify: 'test -z "$(env | grep ghs_)"' });
    expect(github.pulls[0].body).toContain("The `verify` command passes");
  });

  test("the body names only the files that change, and the commit has a body", async () => {
    const { github, firstPush, runAction } = await createProject({
      ...PACKAGE,
      "toolsurface.json": { codemods: { central: true } },
      "tools.mjs": `export function addTools(server) {
  server.registerTool("read_mail", { description: "Reads mail." }, async () => ({ content: [] }));
  server.registerTool("read_news", { description: "Reads news." }, async () => ({ content: [] }));
}`,
      "server.mjs": `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { addTools } from "./tools.mjs";
const server = new McpServer({ name: "test", version: "1" });
addTools(server);
await server.connect(new StdioServerTransport());`,
    });
    await runAction(firstPush, { fix: "spotlight" });
    const [{ body }] = github.pulls;
    const touched = github.git(["diff", "--name-only", "main", BRANCH]).split("\n");
    expect(new Set(body.match(/[\w-]+\.m?js\b/g))).toEqual(new Set(touched));
    expect(body).toMatch(
      /changes all 2 tools[\s\S]*is a new helper file[\s\S]*`harden` wraps[\s\S]*`unspotlight` removes/,
    );
    expect(github.git(["log", "-1", "--format=%b", BRANCH])).toMatch(/^This changes all 2 tools/);
  });

  test("the body says what was declined, and a named step has a branch of its own", async () => {
    const composed = { ...INVOICE, inputSchema: { type: "object", allOf: [opened(INVOICE).inputSchema] } };
    const { github, firstPush, runAction } = await project([opened(WEATHER), composed, SEARCH]);
    await runAction(firstPush, { fix: "close-schemas\nsort-tools", name: "public API" });
    const [{ body, head, title }] = github.pulls;
    expect(body).toMatch(/\*\*Not fixed\*\*\n\n- `get_invoice`/);
    expect(title).toBe("MCP tools: close input schemas and sort the tool list (public API)");
    expect(head.ref).toMatch(/^toolsurface\/fix-public-API-/);
  });
});
