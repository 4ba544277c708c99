// The shapes that `close-schemas` edits where they are written, and what plain `fix` leaves alone.
import { describe, expect, test } from "vitest";
import { build, connect, fix, highLevel, lowLevel, project, read, runFix, TSCONFIG } from "./support.js";

const typed = (body, imports) =>
  highLevel(body, imports).replace("(text) =>", "(text: string) =>").replace('"text"', '"text" as const');

/** Plain `fix` must close every tool, change nothing else in the list, and need no helper. */
async function expectClosedInPlace(files, install = "newest") {
  const isTyped = "src/server.ts" in files;
  const dir = project({ ...files, ...(isTyped && { "tsconfig.json": TSCONFIG }) }, install);
  const list = async () => {
    if (isTyped) await build(dir);
    return connect(dir, isTyped ? "dist/server.js" : "server.js");
  };
  const before = await list();
  const { written } = await fix(dir);
  const after = await list();
  expect(written.join()).not.toContain("toolsurface-runtime");
  expect(after.open).toEqual([]);
  const rest = ({ tools }) =>
    tools.map(({ inputSchema: { additionalProperties, $schema, ...schema }, ...tool }) => ({ ...tool, schema }));
  expect(rest(after)).toEqual(rest(before));
  return { dir, ...after };
}

describe("server.tool", () => {
  const TOOLS = `const description = "Gets.";
server.tool(
  "get",
  description,
  {
    // The key.
    id: z.string().describe(\`one
two\`),
  },
  { readOnlyHint: true },
  ({ id }) => say(id),
);
server.tool("put", { id: z.string() }, ({ id }) => say(id));
server.tool("ping", "Answers.", () => say("pong"));
server.tool("bare", () => say("pong"));`;

  test("becomes registerTool", async () => {
    const server = await expectClosedInPlace({ "src/server.ts": typed(TOOLS) });
    expect(read(server.dir, "src/server.ts")).toContain(`server.registerTool(
  "get",
  {
    description,
    inputSchema: z.object({
      // The key.
      id: z.string().describe(\`one
two\`),
    }).meta({ additionalProperties: false }),
    annotations: { readOnlyHint: true },
  },
  ({ id }) => say(id),
);`);
    expect([await server.text("get", { id: "7", added: 1 }), (await server.call("ping")).content[0].text]).toEqual([
      "7",
      "pong",
    ]);
  });

  test.each([
    "const server = { tool: vi.fn() };",
    'sinon.stub(server, "tool");',
    "class Fake {\n  tool(...args) {}\n}",
  ])("stays as it is where a test has %j", async (fake) => {
    const dir = project({ "server.js": highLevel(TOOLS), "test/fake.js": fake });
    expect((await fix(dir)).isCentral).toBe(true);
    expect(read(dir, "server.js")).toContain(TOOLS);
    expect((await connect(dir)).open).toEqual([]);
  });

  test("stays as it is where the conversion would indent far more lines than a central edit adds", async () => {
    const fields = Array.from({ length: 30 }, (_, at) => `    field${at}: z.string(),\n`).join("");
    const tools = ["a", "b"].map((name) => `server.tool(\n  "${name}",\n  {\n${fields}  },\n  () => say(""),\n);`);
    const { outcomes, files } = await fix(project({ "server.js": highLevel(tools.join("\n")) }));
    expect(outcomes[0].reason).toContain("far more lines");
    expect(files[1].after.split("\n").length).toBeLessThanOrEqual(40);
  });
});

test.each([
  [
    "a wrapper that takes a shape",
    typed(`const add = (name: string, inputSchema: z.ZodRawShape) => server.registerTool(name, { inputSchema }, () => say(""));
add("a", { id: z.string() });\nadd("b", {});`),
  ],
  [
    "a subclass",
    typed(`class Host extends McpServer {
  add(name: string, schema: z.ZodObject) { this.registerTool(name, { inputSchema: schema }, () => say("")); }
}
const server = new Host({ name: "test", version: "1" });
server.add("a", z.object({ id: z.string() }));\nserver.add("b", z.object({}));`).replace(
      /const server = new McpServer.*/,
      "",
    ),
  ],
  [
    "a loop over definitions",
    typed(`const tools = [{ name: "a", config: { inputSchema: { id: z.string() } } }, { name: "b", config: { inputSchema: { id: z.string() } } }];
for (const { name, config } of tools) server.registerTool(name, config, ({ id }) => say(id));`),
  ],
  [
    "a tool without a schema",
    typed('server.registerTool("a", { description: "A." }, () => say(z.string().parse("")));'),
  ],
])("closes %s at the call of the SDK", async (_name, source) => {
  await expectClosedInPlace({ "src/server.ts": source });
});

test("imports zod where a wrapper's file lacks it", async () => {
  const { dir } = await expectClosedInPlace({
    "package.json": { type: "module", dependencies: { zod: "^4" } },
    "add.js":
      'import os from "node:os";\nimport "./empty.js";\nexport const add = (server, name, shape) => server.registerTool(name, { inputSchema: shape }, os.type);\n',
    "empty.js": "",
    "server.js": highLevel('add(server, "a", { id: z.string() });', 'import { add } from "./add.js";'),
  });
  expect(read(dir, "add.js")).toContain('import { z } from "zod";');
});

test("closes an empty zod 3 shape", async () => {
  await expectClosedInPlace({ "server.js": highLevel('server.tool("a", "A.", {}, () => say(""));') }, "zod-3");
});

test.each([
  ["no schema", 'add("b");'],
  ["undefined", 'add("b", undefined);'],
  ["a zod object", 'add("b", z.object({}));'],
  ["a call that cannot be followed", '[["b"]].forEach((args) => Reflect.apply(add, null, args));'],
])("does not edit a wrapper that is also given %s", async (_name, call) => {
  const dir = project({
    "server.js":
      highLevel(`const add = (name, inputSchema) => server.registerTool(name, { inputSchema }, (...args) => say(String(args.length)));
add("a", { id: z.string() });\n${call}`),
  });
  const before = await (await connect(dir)).text("b");
  expect((await fix(dir)).isCentral).toBe(true);
  const server = await connect(dir);
  expect([server.open, await server.text("b")]).toEqual([[], before]);
});

test("a generic wrapper still compiles", async () => {
  const dir = project({
    "tsconfig.json": TSCONFIG,
    "src/server.ts": typed(
      `function add<Shape extends z.ZodRawShape>(name: string, inputSchema: Shape, run: ToolCallback<Shape>) {
  server.registerTool(name, { inputSchema }, run);
}
add("a", { id: z.string() }, ({ id }) => say(id));`,
      'import type { ToolCallback } from "@modelcontextprotocol/sdk/server/mcp.js";',
    ),
  });
  await fix(dir);
  await build(dir);
  expect((await connect(dir, "dist/server.js")).open).toEqual([]);
});

test("an object without properties gets them, also from the central edit", async () => {
  for (const central of [false, true]) {
    const dir = project({ "server.js": lowLevel('const tools = [{ name: "a", inputSchema: { type: "object" } }];') });
    const { proof } = await fix(dir, [], { central }, { server: { command: "node", args: ["server.js"] } });
    expect([proof.verdict, proof.servers[0].after.tools[0].inputSchema]).toEqual([
      "confirmed",
      { type: "object", properties: {}, additionalProperties: false },
    ]);
  }
});

test("a list is closed and sorted in one run, or in two", async () => {
  const source = lowLevel(
    'const tools = JSON.parse(\'[{"name":"b","inputSchema":{"type":"object"}},{"name":"a","inputSchema":{"type":"object"}}]\');',
  );
  for (const runs of [
    [["close-schemas", "sort-tools"]],
    [["close-schemas"], ["sort-tools"]],
    [["sort-tools"], ["close-schemas"]],
  ]) {
    const dir = project({ "server.js": source });
    for (const codemods of runs) await fix(dir, codemods);
    expect((await fix(dir, ["close-schemas", "sort-tools"])).written).toEqual([]);
    expect(await connect(dir)).toMatchObject({ names: ["a", "b"], open: [] });
  }
});

test("plain fix makes no edit on a guess, and says what it did not check", async () => {
  const source = highLevel(
    'server.tool("a", { id: z.string() }, () => say(""));\ntrack(server);',
    'import { track } from "analytics";',
  );
  const dir = project({ "server.js": source }, "zod-3");
  expect(await fix(dir)).toMatchObject({ written: [], declined: [expect.stringMatching(/not checked.*`track`/)] });
  expect((await fix(dir, ["close-schemas"])).isCentral).toBe(true);
});

describe("plain fix sorts", () => {
  const add = (name) => `server.registerTool(${name}, { inputSchema: z.strictObject({}) }, () => say(""))`;
  const DEFINE = 'const tool = (name) => ({ name, inputSchema: { type: "object", additionalProperties: false } });';
  const FS = 'import fs from "node:fs";';
  const sorts = async (source) => {
    const { outcomes } = await runFix({ cwd: project({ "server.js": source }), dryRun: true });
    return outcomes.some(({ codemod, status }) => codemod === "sort-tools" && status === "changed");
  };

  test.each([
    ["one tool", highLevel(add('"a"'))],
    ["one registration after another", highLevel(`${add('"b"')};\n${add('"a"')};`)],
    ["a loop over an array", highLevel(`for (const name of ["b", "a"]) ${add("name")};`)],
    [
      "steps that are awaited in turn",
      highLevel(
        `async function load(name) { await import(name); ${add("name")}; }\nawait load("b");\nawait load("a");`,
      ),
    ],
    [
      "a main function",
      highLevel(
        `async function main() { await fetch(""); ${add('"b"')}; ${add('"a"')}; }\nmain().catch(console.error);`,
      ),
    ],
    [
      "a folder listing that is sorted",
      highLevel(`for (const name of fs.readdirSync(".").sort()) ${add("name")};`, FS),
    ],
    [
      "a filter by flags",
      lowLevel(`${DEFINE}\nconst tools = [tool("b"), tool("a")].filter(({ name }) => process.env[name]);`),
    ],
    ["a file of the project", lowLevel(`${FS}\nconst tools = JSON.parse(await fs.promises.readFile("tools.json"));`)],
    [
      "Promise.all, which keeps the order",
      lowLevel(`${DEFINE}\nconst tools = await Promise.all(["b", "a"].map(async (name) => tool(name)));`),
    ],
  ])("nothing for %s", async (_name, source) => {
    expect(await sorts(source)).toBe(false);
  });

  test.each([
    ["a folder listing", highLevel(`for (const name of fs.readdirSync(".").filter(Boolean)) ${add("name")};`, FS)],
    [
      "concurrent imports",
      highLevel(`await Promise.all(["b", "a"].map(async (name) => { await import(name); ${add("name")}; }));`),
    ],
    [
      "concurrent functions",
      highLevel(
        `async function b() { await fetch(""); ${add('"b"')}; }\nasync function a() { await fetch(""); ${add('"a"')}; }\nawait Promise.all([b(), a()]);`,
      ),
    ],
    [
      "timers",
      highLevel(
        `await Promise.all(["b", "a"].map((name) => new Promise((done) => setTimeout(() => done(${add("name")}), Math.random()))));`,
      ),
    ],
    [
      "a random sort",
      lowLevel(
        `${DEFINE}\nconst tools = [tool("b"), tool("a")];`,
        "({ tools: [...tools].sort(() => Math.random() - 0.5) })",
      ),
    ],
    [
      "a random sort in place",
      lowLevel(`${DEFINE}\nconst tools = [tool("b"), tool("a")];\ntools.sort(() => Math.random() - 0.5);`),
    ],
    [
      "a random branch",
      lowLevel(`${DEFINE}\nconst tools = [tool("b"), tool("a")];\nif (Math.random() < 0.5) tools.reverse();`),
    ],
    [
      "a Map that tasks fill",
      lowLevel(
        `${DEFINE}\nconst all = new Map();\nawait Promise.all(["b", "a"].map(async (name) => all.set(name, tool(await name))));`,
        "({ tools: [...all.values()] })",
      ),
    ],
    [
      "an object filled from a folder",
      lowLevel(
        `${FS}\n${DEFINE}\nconst all = {};\nfor (const name of await fs.promises.readdir(".")) all[name] = tool(name);`,
        "({ tools: Object.values(all) })",
      ),
    ],
    [
      "another server's list",
      lowLevel(
        'import { client } from "upstream";',
        "{ const { tools } = await client.listTools(); return { tools }; }",
      ),
    ],
    [
      "an API's reply",
      lowLevel(`${DEFINE}\nconst reply = await fetch("");\nconst tools = (await reply.json()).items.map(tool);`),
    ],
  ])("a list that comes from %s", async (_name, source) => {
    expect(await sorts(source)).toBe(true);
  });
});

test("follows a loop over a module's exports", async () => {
  const files = (schema) => ({
    "a.js": `import { z } from "zod";\nexport const a = { name: "a", schema: ${schema} };`,
    "tools.js":
      'import { z } from "zod";\nexport * from "./a.js";\nexport const b = { name: "b", schema: { id: z.string() } };',
    "server.js": highLevel(
      'for (const tool of Object.values(tools)) server.registerTool(tool.name, { inputSchema: tool.schema }, () => say(""));',
      'import * as tools from "./tools.js";',
    ),
  });
  await expectClosedInPlace(files("{}"));
  expect((await fix(project(files("undefined")))).isCentral).toBe(true);
});

test("the edit goes where the project's tests do not compare the result", async () => {
  const source = lowLevel('export const tools = [{ name: "a", inputSchema: { type: "object" } }];');
  const onSchema = 'expect(tools[0].inputSchema).toEqual({ type: "object" });';
  const onList =
    "const [, list] = server.setRequestHandler.mock.calls[0];\nexpect((await list()).tools).toEqual(tools);";
  const edited = async (test) => (await fix(project({ "server.js": source, "server.test.js": test }))).files[0].after;
  expect(await edited(onList)).toContain("additionalProperties: false");
  expect(await edited(onSchema)).toContain("tools: closeTools(tools)");
  expect(await edited(onSchema + onList)).toContain("harden(server");
});

test("plain fix makes no central edit for one tool without parameters among many", async () => {
  const tools = Array.from({ length: 11 }, (_, at) => `server.tool("t${at}", { id: z.string() }, say);`);
  const dir = project({ "server.js": highLevel(`${tools.join("\n")}\nserver.tool("ping", say);`) }, "zod-3");
  expect(await fix(dir)).toMatchObject({ written: [], declined: [expect.stringMatching(/^ping: left open/)] });
  await fix(dir, ["close-schemas"]);
  expect((await fix(dir)).declined).toEqual([]);
  expect((await connect(dir)).open).toEqual([]);
});
