import type { JsonObject } from "../../../shared/json.js";
import { formatNumber } from "../../../shared/text/quote.js";
import { hasClient } from "../clients.js";
import type { SchemaNode } from "../definition.js";
import { references } from "../refs.js";
import type { Rule } from "../rule.js";

const CLAUDE_CONNECTOR_BYTES = 16_384;
const CODEX_BYTES = 5000;
// Codex drops every other keyword before it measures.
const CODEX_KEYWORDS = new Set(
  "$ref type description enum const items minItems properties required additionalProperties anyOf oneOf allOf $defs definitions".split(
    " ",
  ),
);
const REMEDY = "Shorten the descriptions in it, or split the tool.";

export const largeSchema: Rule = {
  id: "large-schema",
  level: "warning",
  summary: "An input schema is so large that a client cuts it down or drops the tool.",
  *checkTool({ inputSchema, inputs }, { clients }) {
    const bytes = Buffer.byteLength(JSON.stringify(inputSchema));
    if (bytes > CLAUDE_CONNECTOR_BYTES && hasClient(clients, "claude"))
      yield {
        path: "inputSchema",
        message: () =>
          `The input schema is over ${formatNumber(CLAUDE_CONNECTOR_BYTES)} bytes. Claude's connectors for remote servers have been seen to drop such a tool without an error. ${REMEDY}`,
      };
    else if (bytes > CODEX_BYTES && hasClient(clients, "openai") && bytesInCodex(inputs) > CODEX_BYTES)
      yield {
        path: "inputSchema",
        level: "note",
        message: () =>
          `The input schema is over ${formatNumber(CODEX_BYTES)} bytes, so Codex removes every description in it, and then nested detail until it fits. ${REMEDY}`,
      };
  },
};

/** The size without the keywords that Codex drops, and without the definitions that nothing refers to. */
function bytesInCodex(nodes: SchemaNode[]): number {
  const schemas = new Set<unknown>(nodes.map(({ schema }) => schema));
  const targets = new Set<unknown>(references(nodes).map(({ target }) => target));
  const unused = new Set<unknown>(
    nodes.flatMap(({ keyword, schema }) =>
      /^(?:\$defs|definitions)$/.test(keyword) && !targets.has(schema) ? [schema] : [],
    ),
  );
  const kept = JSON.stringify(nodes[0]?.schema, function (this: JsonObject, key, value) {
    return unused.has(value) || (schemas.has(this) && !CODEX_KEYWORDS.has(key)) ? undefined : value;
  });
  return Buffer.byteLength(kept);
}
