import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { suggestFixes } from "../../src/index.js";
import { cli, ROOT, tempDir } from "../support/run.js";

const registration = (name, handler = "reply") =>
  `server.registerTool("${name}", {\r\n\tdescription: "Does ${name}.",\r\n\tinputSchema: { id: z.string() },\r\n}, ${handler});\r\n`;

const SERVER = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";\r
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";\r
import { z } from "zod";\r
const server = new McpServer({ name: "shop", version: "1" });\r
const reply = async () => ({ content: [{ type: "text", text: "ok" }] });\r
setImmediate(() => server.connect(new StdioServerTransport()));\r
${registration("get_order")}`;

/** A server with one tool, pinned after the codemods have run. */
async function project(codemods, config = {}) {
  const cwd = tempDir({
    "package.json": { type: "module" },
    "server.js": SERVER,
    "toolsurface.json": { mcpServers: { shop: { command: process.execPath, args: ["server.js"] } }, ...config },
  });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  if (codemods.length > 0) expect((await cli(["fix", ...codemods], { cwd })).code).toBe(0);
  expect(await cli(["capture", "-o", "base.json"], { cwd })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Saved"),
  });
  const file = join(cwd, "server.js");
  return {
    cwd,
    add: (code) => appendFileSync(file, code),
    async newFinding(rule) {
      const { stdout, stderr } = await cli(["check", "--base", "base.json", "--format", "json"], { cwd });
      if (!stdout) throw new Error(stderr);
      return JSON.parse(stdout).servers[0].findings.find((finding) => finding.rule === rule && finding.new);
    },
    apply({ startLine, endLine, replacement }) {
      const lines = readFileSync(file, "utf8").split("\r\n");
      writeFileSync(
        file,
        lines.toSpliced(startLine - 1, endLine - startLine + 1, ...replacement.split("\n")).join("\r\n"),
      );
    },
  };
}

describe("spotlight coverage", () => {
  test("a tool added without the wrapper is a finding, which its suggestion clears", async () => {
    const { cwd, add, newFinding, apply } = await project(["spotlight"], {
      codemods: { spotlight: { except: ["ping"] } },
    });
    add(registration("cancel_order") + registration("list_users", "spotlight(reply)") + registration("ping"));
    const finding = await newFinding("missing-spotlight");
    expect(finding.tools).toEqual(["cancel_order"]);
    const fixes = await suggestFixes(cwd, cwd, finding, {});
    expect(fixes).toMatchObject([{ tool: "cancel_order", file: "server.js", replacement: "}, spotlight(reply));" }]);
    apply(fixes[0]);
    expect(await newFinding("missing-spotlight")).toBeUndefined();
  });

  test.each([
    ["does not spotlight", []],
    ["spotlights where the server is constructed", ["spotlight", "--central"]],
    ["has the helper for another fix", ["sort-tools", "--central"]],
  ])("a project that %s has none", async (_, codemods) => {
    const { add, newFinding } = await project(codemods);
    add(registration("cancel_order"));
    expect(await newFinding("missing-spotlight")).toBeUndefined();
  });
});

describe("suggestions", () => {
  test("one for an open schema touches only the new tool, and clears the finding", async () => {
    const { cwd, add, newFinding, apply } = await project([]);
    add(registration("cancel_order"));
    const fixes = await suggestFixes(cwd, cwd, await newFinding("open-schema"), {});
    expect(fixes).toMatchObject([{ tool: "cancel_order", file: "server.js", startLine: 13, endLine: 13 }]);
    apply(fixes[0]);
    expect(await newFinding("open-schema")).toBeUndefined();
  });

  test("an edit that needs an import is not suggested", async () => {
    const { cwd } = await project([]);
    expect(await suggestFixes(cwd, cwd, { tools: ["get_order"], fix: "spotlight" }, {})).toEqual([]);
  });
});
