// Code that adds or changes tools behind the back of an in-place edit.
import { expect, test } from "vitest";
import { cli, writeFiles } from "../support/run.js";
import { connect, fix, highLevel, inside, lowLevel, project, runFix } from "./support.js";

const TOOL = 'server.registerTool("a", { inputSchema: { id: z.string() } }, () => say("hi"))';
const DEFINE = 'const tool = (name, rank) => ({ name, rank, inputSchema: { type: "object" } });';
const BY_NAME = "(a.name < b.name ? -1 : 1)";

async function fixed(source, codemod) {
  const dir = project({ "server.js": source });
  await fix(dir, [codemod]);
  return connect(dir);
}

test("--check sees a tool that is added after an in-place run, in whatever shape", async () => {
  const imports = 'import { add } from "dependency";\nimport { more } from "./more.js";';
  const dir = project({ "server.js": highLevel(`const handle = ${TOOL};\n// LATER`, imports) });
  const { files, isCentral } = await fix(dir, ["spotlight"]);
  expect(isCentral).toBe(false);
  for (const [code, more = ""] of [
    ["add(server);"],
    ["add([server]);"],
    ["const app = server;\nadd(app);"],
    ["function setUp(app) { add(app); }\nsetUp(server);"],
    ['server[process.env.METHOD]("b", {}, run);'],
    ["more(server);", 'export const more = (app) => app["registerTool"]("b", {}, run);'],
    ["more(handle);", "export const more = (tool) => tool.update({ callback: run });"],
  ]) {
    writeFiles(dir, { "server.js": files[0].after.replace("// LATER", code), "more.js": more });
    expect((await runFix({ cwd: dir, codemods: ["spotlight"], dryRun: true })).files, code + more).not.toEqual([]);
  }
});

test("a text that SDK v2 makes from structuredContent is wrapped", async () => {
  const source = highLevel(`const outputSchema = z.object({ text: z.string() });
server.registerTool("a", { outputSchema }, () => ({ structuredContent: { text: "hi" } }));`)
    .replace("sdk/server/mcp.js", "server")
    .replace("sdk/server/stdio.js", "server/stdio");
  expect(inside(await (await fixed(source, "spotlight")).text("a"))).toBe('{"text":"hi"}');
});

test("a handler that stays wrapped under the central edit is reported", async () => {
  const dir = project({ "server.js": highLevel(`${TOOL};`) });
  const [{ after }] = (await fix(dir, ["spotlight"])).files;
  writeFiles(dir, {
    "run.js": 'import { spotlight } from "./toolsurface-runtime.js";\nexport const run = spotlight(() => "");',
    "server.js": `import { run } from "./run.js";\n${after}server.tool("b", run);`,
  });
  expect((await fix(dir, ["spotlight"], { central: true })).declined).toEqual([
    expect.stringMatching(/^b: wrapped twice/),
  ]);
});

test.each([
  [
    "a closed schema that is extended",
    'server.registerTool("a", { inputSchema: z.object({}).meta({ additionalProperties: false }).extend({}) }, say);',
  ],
  [
    "a spread after the schema",
    'const more = { inputSchema: {} };\nserver.registerTool("a", { inputSchema: {}, ...more }, say);',
  ],
  ["a schema that is updated", `${TOOL}.update({ paramsSchema: { other: z.string() } });`],
])("close-schemas closes %s", async (_name, body) => {
  expect((await fixed(highLevel(body), "close-schemas")).open).toEqual([]);
});

test("close-schemas closes a tool that is pushed under another name", async () => {
  const body = `${DEFINE}\nconst tools = [tool("a")];\nconst registry = { tools };
const list = registry.tools;\nlist.push({ name: "b", inputSchema: { type: "object" } });`;
  expect((await fixed(lowLevel(body), "close-schemas")).open).toEqual([]);
});

test("close-schemas closes a tool that another file pushes", async () => {
  const body = `import { tools } from "./tools.js";
const load = (list) => list.push({ name: "b", inputSchema: { type: "object" } });\nload(tools);`;
  const dir = project({ "server.js": lowLevel(body), "tools.js": "export const tools = [];" });
  await fix(dir, ["close-schemas"]);
  expect((await connect(dir)).open).toEqual([]);
});

test.each([
  ["a getter", "const tools = [];\nconst all = () => tools;\nall().push(OPEN);"],
  [
    "a getter of a getter",
    "const tools = [];\nconst own = () => tools;\nfunction all() { return own(); }\nconst list = all();\nlist.push(OPEN);",
  ],
  [
    "an accessor",
    "class Box { held = []; get all() { return this.held; } }\nconst box = new Box();\nbox.all.push(OPEN);",
    "({ tools: box.held })",
  ],
  ["the result of a function", "const make = () => [];\nconst tools = make();\ntools.push(OPEN);"],
])("close-schemas closes a tool that is pushed through %s", async (_name, body, list) => {
  const source = lowLevel(body.replace("OPEN", '{ name: "b", inputSchema: { type: "object", properties: {} } }'), list);
  expect(await fixed(source, "close-schemas")).toMatchObject({ names: ["b"], open: [] });
});

test("a spread that replaces the list is closed and sorted, and one that cannot is edited in place", async () => {
  const listing = (more) =>
    project({ "server.js": lowLevel(`const tools = [];\nconst more = ${more};`, "({ tools, ...more })") });
  const dir = listing(
    '{ tools: ["b", "a"].map((name) => ({ name, inputSchema: { type: "object", properties: {} } })) }',
  );
  await fix(dir, ["close-schemas", "sort-tools"]);
  expect(await connect(dir)).toMatchObject({ names: ["a", "b"], open: [] });
  expect((await fix(listing("{ _meta: {} }"))).isCentral).toBe(false);
});

test("pages are never left to the central edit, which would sort each by itself", async () => {
  const page = '({ tools: tools.slice(0, 2), nextCursor: "2" })';
  const direct = project({ "server.js": lowLevel("const tools = [];", page) });
  expect((await fix(direct, ["sort-tools"], { central: true })).files[0].after).toContain("sortTools(tools).slice");
  const indirect = project({ "server.js": lowLevel(`const tools = [];\nconst page = () => ${page};`, "page()") });
  expect((await fix(indirect, ["sort-tools"])).declined).toEqual([expect.stringContaining("in pages")]);
});

test("a missing call handler matters only to spotlight", async () => {
  const source = lowLevel('const tools = [{ name: "a", inputSchema: { type: "object" } }];');
  const dir = project({ "server.js": source.replace(/.*\(CallToolRequestSchema.*\n/, "") });
  expect((await fix(dir, ["close-schemas", "sort-tools", "cache-hints"])).written).toEqual(["server.js"]);
  expect((await fix(dir, ["spotlight"])).isCentral).toBe(true);
});

test.each([
  [
    "a push after a sort",
    lowLevel(`${DEFINE}\nconst tools = [tool("b")].sort((a, b) => ${BY_NAME});\ntools.push(tool("a"));`),
    "a,b",
  ],
  [
    "a sort by rank first",
    lowLevel(`${DEFINE}\nconst tools = [tool("a", 2), tool("b", 1)].sort((a, b) => a.rank - b.rank || ${BY_NAME});`),
    "a,b",
  ],
  ["names that are numbers", highLevel('for (const name of ["2", "10"]) server.tool(name, say);'), "10,2"],
  [
    "a loop that stops early",
    highLevel('for (const name of ["c", "b", "a"]) { server.tool(name, say); if (name === "b") break; }'),
    "b,c",
  ],
  [
    "a loop that renames",
    highLevel(
      'for (const t of [{ name: "a" }, { name: "b" }]) { if (t.name === "a") t.name = "c"; server.tool(t.name, say); }',
    ),
    "b,c",
  ],
  [
    "a loop that adds to its list",
    highLevel(
      'const names = ["b"];\nfor (const name of names) { if (name === "b") names.push("a"); server.tool(name, say); }',
    ),
    "a,b",
  ],
  [
    "a loop whose helper adds to its list",
    highLevel(`const names = ["b"];\nconst alias = (name) => name === "b" && names.push("a");
for (const name of names) { alias(name); server.tool(name, say); }`),
    "a,b",
  ],
])("sort-tools orders the same tools despite %s", async (_name, source, expected) => {
  expect((await fixed(source, "sort-tools")).names.join()).toBe(expected);
});

test("the proof does not take a stale build's hints for the new ones", async () => {
  const source = lowLevel("", '({ tools: [], ttlMs: 5, cacheScope: "private" })');
  const cwd = project({ "server.js": source, "stale.js": source });
  const { code, stdout } = await cli(
    ["fix", "cache-hints", "--ttl-ms", "9", "--path", "server.js", "--", process.execPath, "stale.js"],
    { cwd },
  );
  expect([code, stdout]).toEqual([1, expect.stringContaining("does not show in the list: ttlMs 5")]);
});
