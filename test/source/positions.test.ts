import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempRepo } from "../support/git.js";
import { cli, ROOT, tempDir } from "../support/run.js";

/** Where SARIF puts the finding on a tool with no description, as `file:line`. */
async function positionOf(files, name = "search_docs") {
  const cwd = tempDir({ ...files, "list.json": [{ name, inputSchema: { type: "object" } }] });
  const { stdout } = await cli(["check", "list.json", "--format", "sarif"], { cwd });
  const result = JSON.parse(stdout).runs[0].results.find(({ locations }) => locations[0].logicalLocations);
  const { artifactLocation, region } = result.locations[0].physicalLocation;
  return artifactLocation.uri === "list.json" ? undefined : `${artifactLocation.uri}:${region.startLine}`;
}

const SDK = 'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";\nconst server = new McpServer({});\n';
const PYTHON = "@mcp.tool()\ndef search_docs(query): ...\n";

// The defining line is marked HERE.
test.each([
  ["a.ts", `${SDK}const NAMES = { search: "search_docs" };\nserver.registerTool(NAMES.search, {}, run); // HERE`],
  ["a.js", `${SDK}server.registerPrompt("search_docs", {});\nserver.tool("search_docs", run); // HERE`],
  [
    "a.ts",
    'export default define({\n  name: "search_docs", // HERE\n  description: text,\n});\nif (name === "search_docs") go();',
  ],
  [
    "a.py",
    '"""@mcp.tool()\ndef search_docs(): ..."""\n@mcp.tool(\n  tags=(1,),\n)\n@cached\nasync def search_docs(q): # HERE',
  ],
  ["a.py", '@mcp.tool(name="other")\ndef search_docs(): ...\n@mcp.tool(name="search_docs") # HERE\ndef run(): ...'],
  ["a.py", "def search_docs(query): # HERE\n  pass\nmcp.add_tool(search_docs)"],
  [
    "a.py",
    'class Names(Enum):\n  SEARCH = "search_docs"\nTool(\n  name=Names.SEARCH.value, # HERE\n)\ncase Names.SEARCH:',
  ],
  ["a.py", 'TOOLS = [{\n  "name": "search_docs", # HERE\n  "description": "Search",\n}]'],
  ["a.go", '// mcp.NewTool("search_docs")\r\ns.AddTool(mcp.NewTool(\r\n\t"search_docs", // HERE\r\n))'],
  [
    "a.go",
    'const searchName = "search_docs"\nmcp.AddTool(s, &mcp.Tool{\n\tTitle: "S",\n\tName: searchName, // HERE\n})',
  ],
  [
    "a.rs",
    "impl<'a> Docs<'a> {\n#[tool(description = \"Search\")]\npub(crate) async fn search_docs(&self) {} // HERE\n}",
  ],
  ["A.cs", '[McpServerTool, Description("Search")]\npublic static Task<string> SearchDocsAsync(string q) // HERE'],
  ["A.java", '@Tool(description = "Search")\npublic List<Doc> search_docs(String q) { // HERE'],
  ["a.rb", 'class Search < MCP::Tool\n  tool_name "search_docs" # HERE\n  description "Search"\nend'],
])("%s: %j", async (file, text) => {
  const line = text.split("\n").findIndex((each) => each.includes("HERE")) + 1;
  expect(await positionOf({ [`src/${file}`]: text })).toBe(`src/${file}:${line}`);
});

test("tests, docs, examples, dependencies and build output are not definitions", async () => {
  const decoys = [
    "tests/a.py",
    "src/test_a.py",
    "docs/a.py",
    "examples/a.py",
    "build/lib/a.py",
    ".venv/a.py",
    "gen/a.py",
  ];
  const files = { ...Object.fromEntries(decoys.map((file) => [file, PYTHON])), ".gitignore": "gen/" };
  expect(await positionOf({ ...files, "src/tools/docs/my server.py": PYTHON })).toBe("src/tools/docs/my%20server.py:2");
});

test.each([
  ["two definitions", { "a.py": PYTHON, "b.py": PYTHON }],
  ["a call", { "a.py": 'session.call_tool("search_docs")\nCallToolRequest(name="search_docs")' }],
  ["a plain function", { "a.py": "def search_docs(query): ..." }],
  ["a prompt", { "a.py": 'Prompt(name="search_docs", description="Search")' }],
  ["a name that is put together", { "a.go": 'mcp.NewTool(prefix + "_docs")' }],
])("no line is given for %s", async (_, files) => expect(await positionOf(files)).toBeUndefined());

test("a bundle does not rival the source", async () => {
  const source = `${SDK}server.tool("search_docs", run);`;
  const bundle = `${source}${"void 0;".repeat(10_000)}`;
  expect(await positionOf({ "server.js": source, "bundle.js": bundle, "copy/main.js": bundle })).toBe("server.js:3");
});

test("text and JSON give the file and line of a new finding, and not of an old one", async () => {
  const cwd = tempRepo({
    ".gitignore": "node_modules",
    "server.mjs": `${SDK.replace("{}", '{ name: "docs", version: "1" }')}server.registerTool("search_docs", {}, () => ({ content: [] }));
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
await server.connect(new StdioServerTransport());`,
  });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  const output = async (...args) => (await cli([...args, "--", process.execPath, "server.mjs"], { cwd })).stdout;
  const position = async (...args) =>
    JSON.parse(await output("check", "--format", "json", ...args)).servers[0].tools[0].position;

  expect(await output("check")).toContain("at server.mjs:3");
  expect(await position()).toEqual({ file: "server.mjs", line: 3 });
  await output("capture", "-o", "base.json");
  expect(await position("--base", "base.json", "--as-built")).toBeUndefined();
});
