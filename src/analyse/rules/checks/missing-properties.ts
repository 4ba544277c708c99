import { nameClients } from "../clients.js";
import { COMPOSERS, hasAny } from "../definition.js";
import type { Rule } from "../rule.js";

export const missingProperties: Rule = {
  id: "missing-properties",
  level: "note",
  summary: "The input schema has no `properties`.",
  *checkTool({ inputSchema }, { clients }) {
    if (inputSchema.type !== "object" || hasAny(inputSchema, ["properties", ...COMPOSERS])) return;
    const refusers = nameClients(clients, ({ needsProperties }) => needsProperties);
    if (refusers)
      yield {
        path: "inputSchema.properties",
        message: () =>
          `The input schema has no \`properties\`. ${refusers} refuses such a tool, though most clients add the key before they send it. Add \`properties: {}\`.`,
      };
  },
};
