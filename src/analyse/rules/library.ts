import type { Library } from "../../model/library.js";
import type { Tool } from "../../model/tool.js";
import { own } from "../../shared/json.js";
import { readDefinition } from "./definition.js";

const MCP_GO_DEFAULTS = '{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":false,"openWorldHint":true}';

/** What each library leaves in the definitions that it generates, most telling first. */
const MARKS: [Library, (tool: Tool) => unknown][] = [
  ["fastmcp", ({ raw }) => own(own(raw, "_meta"), "fastmcp") ?? own(own(raw, "_meta"), "_fastmcp")],
  ["python-sdk", ({ inputSchema: { title } }) => typeof title === "string" && title.endsWith("Arguments")],
  ["mcp-go", ({ annotations }) => JSON.stringify(annotations) === MCP_GO_DEFAULTS],
  [
    "rmcp",
    (tool) => tool.inputSchema.$schema && readDefinition(tool).inputs.some(({ schema }) => isRustFormat(schema.format)),
  ],
  ["typescript", ({ inputSchema }) => inputSchema.$schema === "http://json-schema.org/draft-07/schema#"],
];

export function isRustFormat(format: unknown): boolean {
  return typeof format === "string" && /^(?:uint\d*|int(?:8|16|128)?)$/.test(format);
}

/** A project may depend on both libraries of its language, and then the list shows which one serves it. */
const RIVALS: Partial<Record<Library, Library>> = {
  "python-sdk": "fastmcp",
  fastmcp: "python-sdk",
  "go-sdk": "mcp-go",
};

export function chooseLibrary(tools: Tool[], ofProject: Library | undefined): Library | undefined {
  const candidates = MARKS.filter(([library]) => !ofProject || library === RIVALS[ofProject]);
  return candidates.find(([, hasMark]) => tools.some(hasMark))?.[0] ?? ofProject;
}
