import { describe, expect, test } from "vitest";
import { build, connect, ENFORCE, fix, highLevel, lowLevel, project, read, TSCONFIG } from "./support.js";

const CLOSE = ["close-schemas"];
const schemaOf = ({ tools }, name) => tools.find((tool) => tool.name === name).inputSchema;
const tool = (name, schema) =>
  `server.registerTool("${name}", { inputSchema: ${schema} }, (args) => say(JSON.stringify(args)));`;

describe.each([false, true])("with central %s", (central) => {
  test("leaves zod schemas that are open on purpose, with the reason", async () => {
    const dir = project({
      "server.js": highLevel(
        [
          tool("record", "{ labels: z.record(z.string(), z.string()) }"),
          tool("loose", "z.object({ a: z.string() }).passthrough()"),
          tool("aliased", "z.preprocess((args) => args, z.object({ a: z.string() }))"),
        ].join("\n"),
      ),
    });
    const before = await connect(dir);
    const { declined } = await fix(dir, CLOSE, { central });
    expect(declined).toEqual([
      "record: the free-form `labels` stays open: only the root is closed",
      "loose: left open: it is open on purpose, by `passthrough()`",
      "aliased: left open: `preprocess()` may take keys that it does not declare",
    ]);
    const after = await connect(dir);
    expect(after.open).toEqual(["loose", "aliased"]);
    expect(schemaOf(after, "record")).toEqual({ ...schemaOf(before, "record"), additionalProperties: false });
  });

  test("leaves JSON schemas that are open on purpose, with the reason", async () => {
    const dir = project({
      "server.js": lowLevel(`const tools = [
  { name: "free", inputSchema: { type: "object", properties: { body: { type: "object" } } } },
  { name: "composed", inputSchema: { type: "object", allOf: [{ properties: { a: { type: "string" } } }] } },
  { name: "said", inputSchema: { type: "object", additionalProperties: true } },
  { name: "undeclared", inputSchema: { type: "object", required: ["id"] } },
  { name: "bare", inputSchema: { type: "object" } },
];`),
    });
    expect((await fix(dir, CLOSE, { central })).declined).toEqual([
      "free: the free-form `body` stays open: only the root is closed",
      "composed: left open: its root has `allOf`",
      "said: left open: its root has `additionalProperties`",
      "undeclared: left open: it requires `id` without declaring it",
    ]);
    const server = await connect(dir);
    expect(server.open).toEqual(["composed", "said", "undeclared"]);
    expect(schemaOf(server, "free").properties.body).toEqual({ type: "object" });
  });

  test.each([
    ["zod 4", "newest", highLevel(tool("get", "{ id: z.string() }"))],
    ["zod 3", "zod-3", highLevel(tool("get", "{ id: z.string() }"))],
    [
      "a JSON literal",
      "newest",
      lowLevel('const tools = [{ name: "get", inputSchema: { type: "object", properties: { id: {} } } }];'),
    ],
  ])("a key that the client added works until --enforce, on %s", async (_name, install, source) => {
    const dir = project({ "server.js": source }, install);
    await fix(dir, CLOSE, { central });
    expect((await (await connect(dir)).call("get", { id: "1", sessionId: "n8n" })).isError).toBeFalsy();
    await fix(dir, CLOSE, { central, ...ENFORCE });
    const server = await connect(dir);
    expect((await server.call("get", { id: "1", sessionId: "n8n" })).isError).toBe(true);
    expect(await server.text("get", { id: "1" })).toBe('{"id":"1"}');
    expect((await fix(dir, CLOSE)).written).toEqual([]);
  });
});

test("a schema that also parses an API's replies is closed only where it is registered", async () => {
  const schemas = 'import { z } from "zod";\nexport const Issue = z.object({ id: z.string() });\n';
  const dir = project({
    "schemas.js": schemas,
    "server.js": highLevel(
      'server.registerTool("get", { inputSchema: Issue }, () => say(Issue.parse({ id: "7", extra: 1 }).id));',
      'import { Issue } from "./schemas.js";',
    ),
  });
  expect((await fix(dir, CLOSE, ENFORCE)).written).toEqual(["server.js"]);
  expect(read(dir, "server.js")).toContain("{ inputSchema: Issue.strict() }");
  expect(await (await connect(dir)).text("get", { id: "1" })).toBe("7");
});

test("a shared JSON schema is copied where it is listed", async () => {
  const dir = project({
    "server.js": lowLevel(`const inputSchema = { type: "object", properties: { id: {} } };
const tools = [{ name: "a", inputSchema }, { name: "b", inputSchema: inputSchema, outputSchema: inputSchema }];`),
  });
  await fix(dir, CLOSE);
  expect(read(dir, "server.js")).toContain(
    '{ name: "a", inputSchema: { ...inputSchema, additionalProperties: false } }',
  );
  const server = await connect(dir);
  expect(server.open).toEqual([]);
  expect(server.tools[1].outputSchema).toEqual({ type: "object", properties: { id: {} } });
});

test("a server that validates with its own schemas goes on accepting added keys", async () => {
  const dir = project({
    "server.js": lowLevel(
      'import Ajv from "ajv";\nconst tools = [{ name: "a", inputSchema: { type: "object", properties: {} } }];',
      undefined,
      "String(new Ajv().validate(tools[0].inputSchema, request.params.arguments))",
    ),
  });
  await fix(dir, CLOSE);
  const server = await connect(dir);
  expect([server.open, await server.text("a", { added: 1 })]).toEqual([[], "true"]);
});

test("a tool with no schema keeps its callback's arguments, and calls that send none", async () => {
  const dir = project(
    { "server.js": highLevel('server.registerTool("ping", {}, (extra) => say(String("signal" in extra)));') },
    "sdk-1.17",
  );
  await fix(dir, CLOSE);
  const server = await connect(dir);
  expect([server.open, (await server.call("ping")).content[0].text]).toEqual([[], "true"]);
});

test("zod 3 shapes are closed already, also from zod/v3, but an empty one is not", async () => {
  const source = (body) => highLevel(body).replace('"zod"', '"zod/v3"');
  expect((await fix(project({ "server.js": source(tool("a", "{ id: z.string() }")) }), CLOSE)).written).toEqual([]);
  const dir = project({ "server.js": source(tool("a", "{}")) });
  await fix(dir, CLOSE);
  expect((await connect(dir)).open).toEqual([]);
});

test.each([{}, ENFORCE])(
  "descriptions, ids, recursion and parameters named like keywords survive %j",
  async (settings) => {
    for (const schema of [
      "{ type: z.string(), properties: z.string() }",
      'z.object({ a: z.string() }).describe("Kept.")',
      'z.object({ a: z.string() }).meta({ id: "Named", title: "Kept" })',
      "z.object({ a: z.string() }).refine(Boolean)",
      "Tree",
    ]) {
      const tree = "const Tree = z.object({ get child() { return Tree.optional(); } });\n";
      const dir = project({ "server.js": highLevel(tree + tool("a", schema)) });
      const { proof } = await fix(dir, CLOSE, settings, { server: { command: "node", args: ["server.js"] } });
      expect(proof.verdict, schema).toBe("confirmed");
    }
  },
);

test("a schema that SDK v1 lists without its parameters stays open, even out of sight", async () => {
  const dir = project(
    {
      "server.js":
        highLevel(`const schemas = new Map([["refined", z.object({ a: z.string() }).refine(Boolean)], ["none", undefined]]);
for (const [name, inputSchema] of schemas) server.registerTool(name, { inputSchema }, (args) => say(args.a));`),
    },
    "zod-3",
  );
  await fix(dir, CLOSE, ENFORCE);
  const server = await connect(dir);
  expect([server.open, await server.text("refined", { a: "works" })]).toEqual([["refined"], "works"]);
});

test("a converter that leaves schemas open, and tools pushed later, are closed as the list is returned", async () => {
  const dir = project({
    "server.js": lowLevel(`import { z } from "zod";
const tools = [{ name: "a", inputSchema: z.toJSONSchema(z.object({ id: z.string() }), { io: "input" }) }];
tools.push({ name: "b", inputSchema: { type: "object" } });`),
  });
  await fix(dir, CLOSE);
  expect(read(dir, "server.js")).toContain("({ tools: closeTools(tools) })");
  const server = await connect(dir);
  expect(server.open).toEqual([]);
  expect(schemaOf(server, "b")).toEqual({ type: "object", properties: {}, additionalProperties: false });
});

test("a definition under a type of the project's own still compiles", async () => {
  const dir = project({
    "tsconfig.json": TSCONFIG,
    "src/server.ts": lowLevel(
      `interface Definition { name: string; inputSchema: { type: "object"; properties: Record<string, object> } }
const tools: Definition[] = [{ name: "a", inputSchema: { type: "object", properties: {} } }];`,
    ),
  });
  await fix(dir);
  await build(dir);
  expect((await connect(dir, "dist/server.js")).open).toEqual([]);
});

test("--enforce finds a tool on a later page", async () => {
  const page = '(request.params?.cursor ? { tools: [tools[1]] } : { tools: [tools[0]], nextCursor: "2" })';
  const dir = project({
    "server.js": lowLevel('const tools = ["a", "b"].map((name) => ({ name, inputSchema: { type: "object" } }));', page),
  });
  await fix(dir, CLOSE, ENFORCE);
  const server = await connect(dir);
  expect([await server.text("b"), await server.text("b", { x: 1 })]).toEqual(["{}", "Unrecognized arguments: x"]);
});
