import { describe, expect, test } from "vitest";
import { commit, tempRepo } from "../support/git.js";
import { checkLists, cli } from "../support/run.js";
import { rawServer, reportOf } from "../support/servers.js";

const schema = {
  type: "object",
  properties: { id: { type: "string" }, limit: { type: "number" } },
  additionalProperties: false,
};
const tool = (name, more) => ({ name, description: `Does the ${name} job.`, inputSchema: schema, ...more });
const [a, b, c] = ["a", "b", "c"].map((name) => tool(name));

test.each([
  ["nothing", [a, b], [], null],
  ["a tool added", [a, c, b], ["added"], { position: 2, tool: "c" }],
  ["the last tool removed", [a], ["removed"], { position: 2, tool: "b" }],
  ["a description edited", [a, tool("b", { description: "New." })], ["edited"], { position: 2, tool: "b" }],
  ["another order", [b, a], ["reordered"], { position: 1, tool: "b" }],
  [
    "schema keys in another order",
    [a, tool("b", { inputSchema: Object.fromEntries(Object.entries(schema).reverse()) })],
    ["key-order"],
    { position: 2, tool: "b" },
  ],
])("%s", async (_, head, causes, firstChange) => {
  const { cache, counts } = await checkLists(head, { base: [a, b] });
  const verdict = causes.length > 0 ? "invalidated" : "kept";
  expect(cache).toMatchObject({
    verdict,
    causes,
    firstChange,
    stable: null,
    tokensRewritten: causes.length > 0 ? counts.tokens : 0,
  });
});

test("index-like keys in another order invalidate it", async () => {
  const list = (keys) =>
    `[{"name":"a","inputSchema":{"type":"object","properties":{${keys.map((key) => `"${key}":{}`)}}}}]`;
  expect((await checkLists(list([2, 1]), { base: list([1, 2]) })).cache.causes).toEqual(["key-order"]);
});

test("metadata keeps it, and is listed", async () => {
  const snapshot = (tools, ttlMs, version) => ({
    protocolVersion: "2026-07-28",
    serverInfo: { version },
    ttlMs,
    tools,
  });
  const head = snapshot([tool("a", { title: "A", annotations: { readOnlyHint: true } })], 2000, "2");
  const { cache, changes } = await checkLists(head, { base: snapshot([a], 1000, "1") });
  expect(cache.verdict).toBe("kept");
  expect(changes.map(({ path }) => path).sort()).toEqual([
    expect.stringMatching(/^annotations/),
    "serverInfo.version",
    "title",
    "ttlMs",
  ]);
});

describe("stability", () => {
  // Every start takes the next number, so that no two agree by chance.
  const TURN = `let start = 0; while (true) try { fs.mkdirSync(process.env.TURNS + ++start); break } catch {}
    let calls = 0; const rotate = (n) => [..."abcdefghij"].map((_, at, all) => tool(all[(at + n) % 10]));`;
  const STABLE = "serve(rotate(0))";
  const EACH_CALL = "serve(() => ({ tools: rotate(start + ++calls) }))";
  const EACH_START = "serve(rotate(start))";
  const stamped = (text) => `serve([tool("a", { description: "${text} Built " + Date.now() + start })])`;

  async function compare(base, head) {
    const cwd = tempRepo({ "server.mjs": rawServer(TURN + base) });
    commit(cwd, { "server.mjs": rawServer(TURN + head) });
    const env = { TURNS: `${tempRepo({})}/` };
    const result = await cli(["check", "--base", "HEAD~1", "--format", "json", "--", "node", "server.mjs"], {
      cwd,
      env,
    });
    const report = reportOf(result);
    return { ...report, code: result.code, unstable: report.findings.filter(({ rule }) => rule === "unstable-list") };
  }

  test.each([EACH_CALL, EACH_START])("a new shuffle fails, and is no change: %s", async (head) => {
    expect(await compare(STABLE, head)).toMatchObject({
      code: 1,
      cache: { stable: false, causes: [] },
      changes: [],
      unstable: [{ level: "error", new: true }],
    });
  });

  test.each([EACH_CALL, EACH_START, stamped("Same.")])("an old one is not blamed on the change: %s", async (both) => {
    expect(await compare(both, both)).toMatchObject({
      code: 0,
      cache: { stable: false, causes: [] },
      changes: [],
      unstable: [{ new: false }],
    });
  });

  test("an edit beside a timestamp is still seen", async () => {
    expect((await compare(stamped("Reads."), stamped("Deletes."))).changes).toMatchObject([
      { tool: "a", path: "description" },
    ]);
  });

  test.each([
    ["in text with no spaces", (text) => `"${text}。更新于" + Date.now() + start`, "读取文件", "删除文件"],
    [
      "before a part of varying length",
      (text) => `"${text} Tip:" + " more".repeat(start) + " Done."`,
      "Reads.",
      "Deletes.",
    ],
  ])("an edit %s is seen, and chance alone is none", async (_, describe, before, after) => {
    const serving = (text) => `serve([tool("a", { description: ${describe(text)} })])`;
    expect((await compare(serving(before), serving(after))).changes).toMatchObject([{ path: "description" }]);
    expect((await compare(serving(before), serving(before))).changes).toEqual([]);
  });

  test("a stable list need not be alphabetical", async () => {
    expect(await compare("serve(rotate(3))", "serve(rotate(3))")).toMatchObject({
      cache: { stable: true, verdict: "kept" },
      unstable: [],
    });
  });
});

describe("one cause is one line", () => {
  const { additionalProperties: _, ...open } = schema;
  const many = (count, inputSchema) => Array.from({ length: count }, (_, n) => tool(`t${n}`, { inputSchema }));

  test("a keyword dropped from 60 tools", async () => {
    const cwd = tempRepo({ "base.json": many(60, schema), "head.json": many(60, open) });
    const { stdout } = await cli(["check", "head.json", "--base", "base.json", "--format", "markdown"], { cwd });
    expect(stdout).toContain("All changes (60)");
    expect(stdout.match(/^- 60 tools .* drop `additionalProperties/gm)).toHaveLength(1);
  });

  test("only the 61st open schema is new", async () => {
    const { findings } = await checkLists(many(61, open), { base: many(60, open) });
    expect(findings.filter((finding) => finding.rule === "open-schema" && finding.new)).toMatchObject([
      { tools: ["t60"] },
    ]);
  });
});

test("many servers fit a terminal and one screen of a comment, with those that changed first", async () => {
  const names = Array.from({ length: 14 }, (_, n) => `s${n}`);
  const entry = (name) => [name, { command: "node", args: ["server.mjs", name] }];
  const cwd = tempRepo({
    "toolsurface.json": { mcpServers: Object.fromEntries(names.map(entry)) },
    "server.mjs": rawServer(`serve([tool("a")])`),
  });
  const added = `process.argv[2].length > 2 ? [tool(process.argv[2], { inputSchema: { type: "object" } })] : []`;
  commit(cwd, { "server.mjs": rawServer(`serve([tool("a"), ...(${added})])`) });
  const report = JSON.parse((await cli(["check", "--base", "HEAD~1", "--format", "json"], { cwd })).stdout);
  const { renderMarkdown, renderText } = await import("../../src/index.js");

  const [visible] = renderMarkdown(report).split("<details>");
  expect(visible).toMatch(/`s10`.*`s13`.*and 6 more/s);
  expect(visible.match(/prompt cache/g)).toHaveLength(1);
  const more = {
    ...report,
    servers: Array(5)
      .fill(report.servers)
      .flat()
      .map((server, at) => ({ ...server, name: `n${at}`, notes: [`Note ${at}.`] })),
  };
  expect(renderText(more, { width: 60 }).split("\n").length).toBeLessThanOrEqual(60);
});
