import { COMPOSERS, hasAny } from "../definition.js";
import type { Rule } from "../rule.js";

// Whoever wrote one of these has decided what happens to other keys.
const DECIDED = ["additionalProperties", "unevaluatedProperties", "patternProperties", "propertyNames"];

export const openSchema: Rule = {
  id: "open-schema",
  level: "warning",
  summary: "The input schema allows arguments that it does not declare.",
  *checkTool({ inputSchema }, { clients }) {
    if (inputSchema.type !== "object" || hasAny(inputSchema, DECIDED) || hasAny(inputSchema, COMPOSERS)) return;
    // Gemini refuses the very keyword that closes a schema.
    if (clients.some(({ openApiSubset }) => openApiSubset)) return;
    yield {
      path: "inputSchema",
      fix: "close-schemas",
      message: () =>
        "The input schema is open, so a misspelt or invented argument looks valid. Set `additionalProperties: false`.",
    };
  },
};
