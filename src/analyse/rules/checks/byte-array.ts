import { own } from "../../../shared/json.js";
import { labelOf, type SchemaNode } from "../definition.js";
import type { Rule } from "../rule.js";

export const byteArray: Rule = {
  id: "byte-array",
  level: "warning",
  summary: "A Go field that holds JSON, base64 or a UUID is listed as an array of bytes.",
  resolution: (where) => `The schema no longer lists ${where} as an array of bytes.`,
  *checkTool({ inputs, outputs }) {
    for (const nodes of [inputs, outputs])
      for (const node of nodes)
        if (isGoBytes(node))
          yield {
            path: node.path,
            label: labelOf(node),
            covers: [`${node.path}.type`],
            message: (where) =>
              `The schema lists ${where} as an array of bytes, as the Go SDK does for \`json.RawMessage\`, \`[]byte\` and \`uuid.UUID\`. Their values are objects or strings in JSON, so the SDK rejects the call or its result. Use \`map[string]any\` or \`string\`.`,
          };
  },
};

/** Exactly what jsonschema-go writes. Other libraries add a `format`, or put "null" last. */
function isGoBytes({ schema: { type, items, minItems, maxItems } }: SchemaNode): boolean {
  if (!items || own(items, "maximum") !== 255) return false;
  const isByte = own(items, "type") === "integer" && own(items, "minimum") === 0 && Object.keys(items).length === 3;
  const isSlice = Array.isArray(type) && type.join() === "null,array" && maxItems === undefined;
  return isByte && (isSlice || (minItems === 16 && maxItems === 16));
}
