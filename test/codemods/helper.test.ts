import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { harden } from "../../codemods/runtime/toolsurface-runtime.js";
import { ROOT, run, writeFiles } from "../support/run.js";
import { ALL, build, connect, ENFORCE, fix, highLevel, inside, project, read, TSCONFIG } from "./support.js";

const HELPER = "toolsurface-runtime.js";
const TOOLS = `server.registerTool("b", { inputSchema: { id: z.string() } }, () => say("hi"));
server.registerTool("a", { inputSchema: { id: z.string() } }, () => say("hi"));`;
const CENTRAL = { central: true };
const exportsOf = (dir) => Object.keys(createRequire(import.meta.url)(join(dir, HELPER)));

async function expectFixed(dir, script) {
  const server = await connect(dir, script);
  expect([server.names, server.open, inside(await server.text("a", { id: "1" }))]).toEqual([["a", "b"], [], "hi"]);
}

test("holds only what the edits call, and unspotlight with spotlight", async () => {
  const [closed, wrapped] = [1, 2].map(() => project({ "server.js": highLevel(TOOLS) }));
  await fix(closed, [], CENTRAL);
  expect(exportsOf(closed)).toEqual(["harden"]);
  expect(read(closed, HELPER)).not.toMatch(/spotlight|sort|crypto|Only with|@ts-/);
  await fix(wrapped, ["spotlight"]);
  expect(exportsOf(wrapped)).toEqual(["spotlight", "unspotlight"]);
});

test("spotlight joins a central edit as one option", async () => {
  const dir = project({ "server.js": highLevel(TOOLS) });
  await fix(dir, [], CENTRAL);
  const before = read(dir, "server.js");
  await fix(dir, ["spotlight"]);
  expect(read(dir, "server.js")).toBe(before.replace("closeSchemas: true", "$&, spotlight: true"));
});

test.each(["src/server.ts", "src/server.cts"])("later codemods only add to the helper of %s", async (file) => {
  const source = highLevel(TOOLS)
    .replace("await ", "")
    .replace("(text) =>", "(text: string) =>")
    .replace('"text"', '"text" as const');
  const dir = project({ "tsconfig.json": TSCONFIG, [file]: source });
  const helper = file.replace("server", "toolsurface-runtime");
  await fix(dir, [], CENTRAL);
  const edited = `${read(dir, helper).replace("  return target;", "  // Mine.\n  console.error(options);\n$&")}export const mine = 1; // Too.\n`;
  writeFiles(dir, { [helper]: edited });
  for (const codemod of ["spotlight", "cache-hints", "sort-tools"]) await fix(dir, [codemod]);
  await fix(dir, ["close-schemas"], ENFORCE);
  const lines = edited.split("\n");
  for (const line of read(dir, helper).split("\n")) if (line === lines[0]) lines.shift();
  expect(lines).toEqual([]);
  await build(dir);
  await expectFixed(dir, file.replace("src", "dist").replace(/ts$/, "js"));
});

test("a CommonJS helper grows too", async () => {
  const source = highLevel(TOOLS)
    .replace(/import (.*) from (.*);/g, "const $1 = require($2);")
    .replace("await ", "");
  const dir = project({ "package.json": {}, "server.js": source });
  await fix(dir, [], CENTRAL);
  await fix(dir, ALL);
  await expectFixed(dir);
});

test("an option that was set by hand gets its code", async () => {
  const dir = project({ "server.js": highLevel(TOOLS) });
  await fix(dir, [], CENTRAL);
  writeFiles(dir, {
    "server.js": read(dir, "server.js").replace("closeSchemas: true", "$&, sort: true, spotlight: true"),
  });
  expect((await fix(dir, ALL)).written).toEqual([HELPER]);
  await expectFixed(dir);
});

test("a helper with no place for an addition is not taken to cover the server", async () => {
  const dir = project({ "server.js": highLevel(TOOLS) });
  await fix(dir, [], CENTRAL);
  writeFiles(dir, { [HELPER]: read(dir, HELPER).replace("  return target;\n", "") });
  expect(await fix(dir, ["sort-tools"])).toMatchObject({
    written: [],
    leftOut: [{ reason: expect.stringContaining("was edited") }],
  });
});

test("a helper that release 0.1.0 wrote is used as it is", async () => {
  const dir = project({
    [HELPER]: readFileSync(join(ROOT, "test/codemods/helper-0.1.0.txt")),
    "server.js": highLevel(TOOLS, `import { harden } from "./${HELPER}";`).replace(
      /new McpServer.*\)/,
      "harden($&, { sort: true })",
    ),
  });
  expect((await fix(dir)).written).toEqual(["server.js"]);
  expect((await fix(dir, [...ALL, "cache-hints"])).written).toEqual(["server.js"]);
  await expectFixed(dir);
});

test.each([
  ["a fake with a spy of its own", () => ({ connect: () => {} })],
  ["a fake of McpServer", () => ({ connect: vi.fn(), server: {} })],
  ["an automatic mock", () => ({ connect: vi.fn(), removeRequestHandler: vi.fn() })],
])("harden leaves `connect` alone on %s", (_name, make) => {
  const server = make();
  const { connect: spy } = server;
  harden(server, { closeSchemas: { enforce: true }, sort: true, spotlight: true, cacheHints: {} });
  expect(server.connect).toBe(spy);
});

test("passes Biome's recommended rules", async () => {
  const dir = project({
    "biome.json": {},
    "server.js": highLevel(TOOLS),
    "typed/package.json": {},
    "typed/server.ts": highLevel(TOOLS),
  });
  await fix(dir, [...ALL, "cache-hints"], { ...CENTRAL, ...ENFORCE });
  const biome = [join(ROOT, "node_modules/@biomejs/biome/bin/biome"), "check", "--error-on-warnings"];
  const { code, stderr } = await run(process.execPath, [...biome, HELPER, "typed/toolsurface-runtime.ts"], {
    cwd: dir,
  });
  expect(code, stderr).toBe(0);
});

test("starts with the project's licence header", async () => {
  const header = "// Copyright (c) Example.\n// Licensed under the MIT License.\n\n";
  const dir = project({ "server.js": `#!/usr/bin/env node\n\n${header}${highLevel(TOOLS)}` });
  await fix(dir, ["spotlight"]);
  expect(read(dir, HELPER).startsWith(`${header}// Written by`)).toBe(true);
});
