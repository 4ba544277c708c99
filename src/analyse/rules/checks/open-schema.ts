import { own } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { hasClient } from "../clients.js";
import { COMPOSERS, hasAny } from "../definition.js";
import type { Rule } from "../rule.js";

// Whoever wrote one of these has decided what happens to other keys.
const DECIDED = ["additionalProperties", "unevaluatedProperties", "patternProperties", "propertyNames"];

export const openSchema: Rule = {
  id: "open-schema",
  level: "warning",
  isStyle: true,
  summary: "The input schema allows arguments that it does not declare.",
  resolution: (_where, tools) =>
    tools.every(({ inputSchema }) => own(inputSchema, "additionalProperties") === false)
      ? "The input schema is now closed with `additionalProperties: false`, so a misspelt or invented argument no longer looks valid."
      : "The input schema now states whether undeclared arguments are allowed.",
  *checkTool({ inputSchema }, { clients }) {
    if (inputSchema.type !== "object" || hasAny(inputSchema, DECIDED)) return;
    // Gemini refuses the very keyword that closes a schema.
    if (hasClient(clients, "gemini")) return;
    yield {
      path: "inputSchema",
      advice: ADVICE.closeSchema,
      fix: "close-schemas",
      // Closing the root would forbid the properties that another schema brings in.
      isUncertain: hasAny(inputSchema, COMPOSERS),
      message: () =>
        "The input schema allows arguments that it does not declare, so a misspelt or invented one looks valid. Set `additionalProperties: false`.",
    };
  },
};
