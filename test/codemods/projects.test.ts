import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { writeFiles } from "../support/run.js";
import { ALL, build, connect, contents, fix, highLevel, inside, lowLevel, project, read, TSCONFIG } from "./support.js";

const TWO_TOOLS = `server.registerTool("b", { inputSchema: { id: z.string() } }, () => say("hi"));
server.registerTool("a", { inputSchema: { id: z.string() } }, () => say("hi"));`;

async function expectFixed(dir, script) {
  const server = await connect(dir, script);
  expect([server.names, server.open]).toEqual([["a", "b"], []]);
  for (const name of server.names) expect(inside(await server.text(name, { id: "1" }))).toBe("hi");
}

test("only the edited ranges differ, in the file's own style", async () => {
  const source = (changes = {}) =>
    [
      "\ufeff#!/usr/bin/env node",
      "// Copyright caf\u00e9",
      "",
      "import {Server} from '@modelcontextprotocol/sdk/server/index.js'",
      "import {CallToolRequestSchema, ListToolsRequestSchema} from '@modelcontextprotocol/sdk/types.js' // schemas",
      ...(changes.import ?? []),
      "",
      "const server = new Server({name: 'x', version: '1'}, {capabilities: {tools: {}}})",
      "server.setRequestHandler(ListToolsRequestSchema, () => ({",
      "\ttools: [{",
      "\t\tname: 'a',",
      "\t\tinputSchema: {",
      "\t\t\ttype: 'object',",
      ...(changes.schema ?? ["\t\t\tproperties: {} // none yet"]),
      "\t\t}",
      ...(changes.list ?? ["\t}]"]),
      "}))",
      `server.setRequestHandler(CallToolRequestSchema, ${changes.handler ?? "run"})`,
      "",
    ].join("\r\n");
  const dir = project({
    "server.js": source().slice(1),
    "other/package.json": { type: "module" },
    "other/server.js": source().replace("#!/usr/bin/env node", "// x"),
  });
  await fix(dir, [...ALL, "cache-hints"]);
  const expected = source({
    import: ["import {spotlight} from './toolsurface-runtime.js'"],
    schema: ["\t\t\tproperties: {}, // none yet", "\t\t\tadditionalProperties: false"],
    list: [
      "\t}].sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0)),",
      "\tttlMs: 300000,",
      "\tcacheScope: 'private'",
    ],
    handler: "spotlight(run)",
  });
  expect(read(dir, "server.js")).toBe(expected.slice(1));
  expect(read(dir, "other/server.js")).toBe(expected.replace("#!/usr/bin/env node", "// x"));
  expect(read(dir, "toolsurface-runtime.js")).not.toMatch(/[^\r]\n|^ {2}|;\r|"string"/m);
});

test("bytes that are not UTF-8 are kept", async () => {
  const dir = project({ "server.js": Buffer.from(`// caf\xe9\n${highLevel(TWO_TOOLS)}`, "latin1") });
  await fix(dir, ALL);
  expect(contents(dir)["server.js"]).toMatch(/^\/\/ caf\xe9\n/);
  await expectFixed(dir);
});

test("functions and classes that only share the SDK's names are untouched", async () => {
  const other = `import { Server } from "node:http";
function registerTool(name, config, run) {}
const tool = (name, run) => run;
const registry = { tool(name, run) {}, addTool(definition) {} };
class McpServer { registerTool(name, config, run) {} }
registerTool("x", { inputSchema: { type: "object" } }, () => 1);
tool("x", () => 1);
registry.tool("x", () => 1);
registry.addTool({ name: "x", execute() {} });
new McpServer().registerTool("x", { inputSchema: {} }, () => 1);
new Server();
`;
  const dir = project({ "other.js": other, "server.js": highLevel(TWO_TOOLS) });
  expect((await fix(dir, ["close-schemas", "spotlight"])).isCentral).toBe(false);
  expect(read(dir, "other.js")).toBe(other);
});

test("links, node_modules, ignored output and tests are not entered", async () => {
  const source = highLevel(TWO_TOOLS);
  const skipped = [
    "node_modules/dep/index.js",
    "lib/server.js",
    "src/generated/server.js",
    "src/server.test.js",
    "test/fake.js",
  ];
  const dir = project({
    ".gitignore": "\ufefflib/\r\n",
    "src/.gitignore": "generated",
    "src/server.js": source,
    ...Object.fromEntries(skipped.map((file) => [file, source])),
  });
  symlinkSync(dir, join(dir, "src/cycle"), "junction");
  expect((await fix(dir, ALL)).written).toEqual(["src/server.js", "src/toolsurface-runtime.js"]);
  await fix(dir, ALL, {}, { path: "lib" });
  await expectFixed(dir, "lib/server.js");
});

test("a file of the user's is never overwritten, and an edited helper is reused", async () => {
  const dir = project({ "server.js": highLevel(TWO_TOOLS), "toolsurface-runtime.js": "export const mine = 1;\n" });
  expect((await fix(dir, ["sort-tools"])).written).toEqual(["server.js", "toolsurface-runtime-2.js"]);
  writeFiles(dir, { "toolsurface-runtime-2.js": `${read(dir, "toolsurface-runtime-2.js")}// edited\n` });
  expect((await fix(dir, ALL)).written).toEqual(["server.js", "toolsurface-runtime-2.js"]);
  expect(read(dir, "toolsurface-runtime-2.js")).toContain("// edited\n");
  expect(read(dir, "toolsurface-runtime.js")).toBe("export const mine = 1;\n");
  await expectFixed(dir);
});

test("CommonJS, with an alias and the server passed between files", async () => {
  const dir = project({
    "package.json": { files: ["server.js", "tools"] },
    "server.js": `"use strict";
const { McpServer: Host } = require("@modelcontextprotocol/sdk/server/mcp.js");
const stdio = require("@modelcontextprotocol/sdk/server/stdio.js");
const host = new Host({ name: "test", version: "1" });
require("./tools/b")(host);
require("./tools/a").add({ host });
host.connect(new stdio.StdioServerTransport());
`,
    "tools/b.js": `const { z } = require("zod");
module.exports = (target) => target.registerTool("b", { inputSchema: { id: z.string() } }, () => ({ content: [{ type: "text", text: "hi" }] }));`,
    "tools/a.js": `// Licence

/** Adds a. */
exports.add = ({ host }) => host.registerTool("a", {}, () => ({ content: [{ type: "text", text: "hi" }] }));`,
  });
  await fix(dir, ["spotlight"]);
  await fix(dir, ALL);
  expect(read(dir, "tools/a.js")).toMatch(
    /^\/\/ Licence\n\nconst \{ spotlight \} = require\("\.\.\/toolsurface-runtime"\);\n\/\*\* Adds/,
  );
  expect(JSON.parse(read(dir, "package.json")).files).toEqual(["server.js", "tools", "toolsurface-runtime.js"]);
  await expectFixed(dir);
});

test.each([
  ["a minified bundle that holds the SDK", { minify: true, format: "esm" }],
  ["a CommonJS bundle that holds the SDK", { format: "cjs" }],
  ["minified output that imports the SDK", { minify: true, format: "esm", packages: "external" }],
  ["CommonJS output that requires the SDK", { minify: true, format: "cjs", packages: "external" }],
])("%s", async (_name, options) => {
  const dir = project({ "source.js": highLevel(TWO_TOOLS).replace("await ", "") });
  const outfile = `built/server.${options.format === "cjs" ? "cjs" : "js"}`;
  buildSync({ absWorkingDir: dir, entryPoints: ["source.js"], outfile, bundle: true, platform: "node", ...options });
  await fix(dir, ALL, {}, { path: outfile });
  await expectFixed(dir, outfile);
});

test("another project's bundle is left alone, and rewritten only when its package is named", async () => {
  const dir = project({ "server.js": highLevel(TWO_TOOLS) });
  const options = { absWorkingDir: dir, entryPoints: ["server.js"], bundle: true, minify: true, write: false };
  const [{ text }] = buildSync({ ...options, platform: "node", format: "esm" }).outputFiles;
  writeFiles(dir, {
    "copy/package.json": { bin: "cli/main.js" },
    "copy/cli/main.js": text,
    "public/app.js": text,
    "action/action.yml": "",
    "action/dist/small.js": highLevel(TWO_TOOLS),
    "vendor/server.js": highLevel(TWO_TOOLS),
  });
  expect((await fix(dir, ALL)).written).toEqual(["server.js", "toolsurface-runtime.js"]);
  expect((await fix(dir, ALL, {}, { path: "copy" })).written).toContain("copy/cli/main.js");
});

test("TypeScript with a subclass, a wrapper, a barrel and a path alias", async () => {
  const dir = project({
    "tsconfig.json": { ...TSCONFIG, compilerOptions: { ...TSCONFIG.compilerOptions, paths: { "@/*": ["./src/*"] } } },
    "src/sdk/index.ts": 'export * from "./host.js";',
    "src/sdk/host.ts": `import * as sdk from "@modelcontextprotocol/sdk/server/mcp.js";
export class Host extends sdk.McpServer {}`,
    "src/tools/define.ts": `import { z } from "zod";
import type { Host } from "@/sdk/index.js";
export interface Context { host: Host }
export function define({ host }: Context, name: string, run: (id: string) => string) {
  host.registerTool(name, { inputSchema: { id: z.string() } }, async ({ id }) => ({ content: [{ type: "text", text: run(id) }] }));
}`,
    "src/main.ts": `import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { Host } from "./sdk/index.js";
import { define } from "./tools/define.js";
const host = new Host({ name: "test", version: "1" });
define({ host }, "b", () => "hi");
define({ host }, "a", () => "hi");
await host.connect(new StdioServerTransport());`,
  });
  const { written, outcomes } = await fix(dir, ["close-schemas", "spotlight"]);
  expect(written).toEqual(["src/tools/define.ts", "src/toolsurface-runtime.ts"]);
  await fix(dir, ["sort-tools"]);
  expect(outcomes.at(-1)).toMatchObject({ codemod: "spotlight", line: 5, tools: ["b", "a"], central: false });
  await build(dir);
  await expectFixed(dir, "dist/main.js");
});

const LIBRARY = `export function addA(server) {
  server.registerTool("a", {}, () => ({ content: [{ type: "text", text: "hi" }] }));
}`;
const USES_LIBRARY = highLevel(`${TWO_TOOLS.split("\n")[0]}\naddA(server);`, 'import { addA } from "library";');

test("tools that a dependency adds are covered", async () => {
  const dir = project({
    "server.js": USES_LIBRARY,
    "node_modules/library/package.json": { type: "module" },
    "node_modules/library/index.js": LIBRARY,
  });
  await fix(dir, ALL);
  await expectFixed(dir);
});

test("a server that a dependency constructs is covered at its transport", async () => {
  const dir = project({
    "node_modules/library/package.json": { type: "module" },
    "node_modules/library/index.js": highLevel(TWO_TOOLS).replace(/await.*/, "export { server };"),
    "server.js": `import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { server } from "library";
await server.connect(new StdioServerTransport());`,
  });
  await fix(dir, ALL);
  await expectFixed(dir);
});

test("a server that a dependency constructs for SDK v2 is covered at its factory", async () => {
  const dir = project({
    "node_modules/library/package.json": { type: "module" },
    "node_modules/library/index.js": highLevel(TWO_TOOLS)
      .replace("sdk/server/mcp.js", "server")
      .replace(/await.*/, "export { server };"),
    "server.js": `import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { server } from "library";
serveStdio(() => server, { transport: new StdioServerTransport() });`,
  });
  await fix(dir, ALL);
  await expectFixed(dir);
});

test.each([
  ["src/server.ts", {}, { module: "commonjs", moduleResolution: "bundler", target: "es2017", types: [] }],
  ["src/server.mts", {}, { exactOptionalPropertyTypes: true, isolatedDeclarations: true, verbatimModuleSyntax: true }],
  ["src/server.cts", { type: "module" }, {}],
])("the helper compiles and loads for %s in %j with %j", async (file, manifest, options) => {
  const dir = project({
    "package.json": manifest,
    "tsconfig.json": { ...TSCONFIG, compilerOptions: { ...TSCONFIG.compilerOptions, ...options } },
    [file]: highLevel(TWO_TOOLS)
      .replace("await ", "")
      .replace("(text) =>", "(text: string) =>")
      .replace('"text"', '"text" as const'),
  });
  await fix(dir, ALL);
  await build(dir);
  await expectFixed(dir, file.replace("src", "dist").replace(/ts$/, "js"));
});

test("in a monorepo, each package gets its own helper and versions, and a shared package's tools are wrapped once", async () => {
  const dir = project({
    "packages/library/package.json": { name: "library", type: "module" },
    "packages/library/index.js": LIBRARY,
    "packages/app/package.json": { type: "module", dependencies: { library: "*" } },
    "packages/app/server.js": USES_LIBRARY,
    "packages/old/package.json": { type: "module" },
    "packages/old/server.js": highLevel(TWO_TOOLS),
    "packages/old/node_modules/.keep": "",
    "node_modules/.keep": "",
  });
  symlinkSync(join(dir, "packages/library"), join(dir, "node_modules/library"), "junction");
  symlinkSync(join(dir, "../node_modules/zod-3"), join(dir, "packages/old/node_modules/zod"), "junction");
  const { written } = await fix(dir, ALL);
  expect(written).toEqual(
    ["app/server.js", "app/toolsurface-runtime.js", "old/server.js", "old/toolsurface-runtime.js"].map(
      (file) => `packages/${file}`,
    ),
  );
  await expectFixed(dir, "packages/app/server.js");
  await expectFixed(dir, "packages/old/server.js");
});

test("types that name a raw shape or the list's result still compile", async () => {
  const dir = project({
    "tsconfig.json": TSCONFIG,
    "src/high/package.json": { type: "module" },
    "src/high/server.ts": highLevel(
      `const shape = { id: z.string() };
const run: ToolCallback<typeof shape> = ({ id }) => say(id);
server.registerTool("a", { inputSchema: shape }, run);`,
      'import type { ToolCallback } from "@modelcontextprotocol/sdk/server/mcp.js";',
    )
      .replace("(text) =>", "(text: string) =>")
      .replace('"text"', '"text" as const'),
    "src/low.ts": lowLevel("").replace("(request) => ({ tools })", "(): Promise<{ tools: [] }> => ({ tools: [] })"),
  });
  await fix(dir, ["close-schemas", "cache-hints"]);
  await build(dir);
});

test("tool files stay free of the import where Jest would not resolve it", async () => {
  const dir = project({
    "jest.config.cjs": String.raw`module.exports = { moduleNameMapper: { "^(.+)/utils\\.js$": "$1/utils.ts" } };`,
    "server.js": highLevel(TWO_TOOLS),
  });
  expect((await fix(dir, ["spotlight"])).isCentral).toBe(true);
});

test("a file with a syntax error is declined", async () => {
  const dir = project({ "server.js": highLevel(`${TWO_TOOLS}\nconst = ;`) });
  const { written, declined } = await fix(dir, ["spotlight"]);
  expect([written, declined]).toEqual([[], ["b: the file has a syntax error", "a: the file has a syntax error"]]);
});

test("objects that are spread into each other are searched once", async () => {
  const dir = project({
    "server.js": highLevel(`let config = {};
config = { ...config, ...config, title: "A" };
config = { ...config, ...config, title: "B" };
server.registerTool("a", config, () => say(""));`),
  });
  expect((await fix(dir)).isCentral).toBe(true);
});
