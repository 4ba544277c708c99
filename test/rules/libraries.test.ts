import { describe, expect, test } from "vitest";
import { findLibrary } from "../../src/source/library.js";
import { tempDir } from "../support/run.js";
import { check, checkServer, params, schema, TEXT, tool } from "./support.js";

const GO_MOD = "module a\n\nrequire github.com/mark3labs/mcp-go v1.10.0\n";
const PACKAGE = { dependencies: { "@modelcontextprotocol/sdk": "1" } };

describe("a project's library", () => {
  test.each([
    ["./server", { "go.mod": GO_MOD }, "mcp-go"],
    ["./server", { "go.mod": GO_MOD.replaceAll("\n", "\r\n") }, "mcp-go"],
    [
      "go run .",
      { "go.mod": "require github.com/modelcontextprotocol/go-sdk v1.9.1", "package.json": PACKAGE },
      "go-sdk",
    ],
    ["target/debug/server", { "Cargo.toml": '[dependencies]\nrmcp = "3"' }, "rmcp"],
    ["uv run server", { "pyproject.toml": 'name = "mcp-a"\ndependencies = ["fastmcp>=4"]' }, "fastmcp"],
    ["weather", { "requirements.txt": "\ufeffmcp[cli]\n" }, "python-sdk"],
    [".venv/bin/python server.py", { "package.json": PACKAGE }, "python-sdk"],
    ["npm start", { "package.json": PACKAGE }, "typescript"],
    ["./server", { "go.mod": GO_MOD, "package.json": PACKAGE }, undefined],
    ["docker run a", {}, undefined],
  ])("%s with %j", (command, files, library) => {
    expect(findLibrary({ command, cwd: tempDir(files) })).toBe(library);
  });
});

describe("advice", () => {
  const open = (fields) => schema({ additionalProperties: undefined, ...fields });
  const adviceFor = async (fields) => (await check([tool("rain", fields)])).findings[0];

  test.each([
    [open({ title: "rainArguments" }), 'extra="forbid"'],
    [{ ...open(), _meta: { fastmcp: { tags: [] } } }, "FastMCP"],
    [
      {
        ...open(),
        annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
      },
      "WithSchemaAdditionalProperties",
    ],
    [
      open({
        $schema: "https://json-schema.org/draft/2020-12/schema",
        properties: { n: { ...TEXT, type: "integer", format: "uint32" } },
      }),
      "deny_unknown_fields",
    ],
  ])("follows the marks in a saved list, and offers no codemod: %#", async (fields, option) => {
    const finding = await adviceFor(fields);
    expect(finding.message).toContain(option);
    expect(finding.fix).toBeUndefined();
  });

  test("stays general when the library is unknown", async () => {
    expect(await adviceFor(open())).toMatchObject({
      fix: "close-schemas",
      message: expect.stringMatching(/false`\.$/),
    });
  });

  test("follows the project of a live server", async () => {
    const { findings } = await checkServer(
      `tools[0].inputSchema = ${JSON.stringify(params({ value: {} }).inputSchema)};`,
    );
    expect(findings[0].message).toContain("z.any()");
  });
});
