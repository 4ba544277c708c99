import { childPath } from "../../../shared/json.js";
import type { SchemaNode } from "../definition.js";
import type { Rule } from "../rule.js";

const KEYWORD = "x-mcp-header";
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export const invalidHeader: Rule = {
  id: "invalid-header",
  level: "error",
  summary: "An `x-mcp-header` breaks the specification's constraints.",
  *checkTool({ inputs }, { modern }) {
    const taken = new Set<string>();
    for (const node of inputs) {
      const demand = node.schema[KEYWORD] === undefined ? undefined : unmetDemand(node, taken);
      if (demand)
        yield {
          path: childPath(node.path, KEYWORD),
          cause: demand,
          level: modern ? "error" : "warning",
          message: (where) =>
            `The header at ${where} must ${demand}. Otherwise HTTP clients on protocol version 2026-07-28 drop the tool. Correct or remove it.`,
        };
    }
  },
};

function unmetDemand(node: SchemaNode, taken: Set<string>): string | undefined {
  const { [KEYWORD]: header, type } = node.schema;
  if (!isPlainProperty(node)) return "be on a property reached through `properties` alone";
  if (typeof header !== "string" || !HTTP_TOKEN.test(header)) return "be a valid header name";
  if (type !== "string" && type !== "integer" && type !== "boolean") return "be on a string, integer or boolean";
  if (taken.has(header.toLowerCase())) return "be unique, ignoring case";
  taken.add(header.toLowerCase());
  return undefined;
}

function isPlainProperty({ keyword, parent }: SchemaNode): boolean {
  return keyword === "properties" && parent !== undefined && (!parent.parent || isPlainProperty(parent));
}
