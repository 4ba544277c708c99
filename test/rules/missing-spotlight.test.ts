import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { captureServers, runFix } from "../../src/index.js";
import { checkSource } from "../support/check.js";
import { commit, tempRepo } from "../support/git.js";
import { ROOT, writeFiles } from "../support/run.js";
import { sectionsOfDocs } from "./support.js";

const { wrong, right } = sectionsOfDocs().get("missing-spotlight");
const SERVER = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "office", version: "1" });
const readMail = async () => ({ content: [{ type: "text", text: "Hello" }] });
server.registerTool("open_page", { description: "Loads a web page." }, async () => ({ content: [] }));
// More tools
await server.connect(new StdioServerTransport());
`;

/** The rule's findings on a change that adds `registration`. */
async function afterAdding(registration, { usesSpotlight = true } = {}) {
  const cwd = tempRepo({
    "server.js": SERVER,
    "package.json": { type: "module" },
    ".gitignore": "node_modules\nbase.json",
  });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  if (usesSpotlight) await runFix({ cwd, codemods: ["spotlight"] });
  commit(cwd, {});
  const server = { command: process.execPath, args: ["server.js"] };
  const [{ snapshot }] = await captureServers({ cwd, server });
  writeFiles(cwd, { "base.json": snapshot });
  writeFiles(cwd, { "server.js": readFileSync(join(cwd, "server.js"), "utf8").replace("// More tools", registration) });
  const { findings } = await checkSource({ cwd, server, base: "base.json" });
  return findings.filter(({ rule }) => rule === "missing-spotlight");
}

test("the docs' wrong example adds an unwrapped tool", async () => {
  expect(await afterAdding(wrong)).toMatchObject([
    { level: "warning", new: true, tools: ["read_mail"], fix: "spotlight" },
  ]);
});

test("the right example adds a wrapped one", async () => {
  expect(await afterAdding(right)).toEqual([]);
});

test("a project that does not spotlight is left alone", async () => {
  expect(await afterAdding(wrong, { usesSpotlight: false })).toEqual([]);
});
