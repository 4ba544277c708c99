import { nameClients } from "../clients.js";
import { hasType } from "../definition.js";
import type { Rule } from "../rule.js";

export const arrayWithoutItems: Rule = {
  id: "array-without-items",
  level: "warning",
  summary: "An array in the input schema has no `items`.",
  *checkTool({ inputs }, { clients }) {
    if (!clients.some(({ needsItems }) => needsItems)) return;
    for (const { schema, path, parent } of inputs)
      if (parent && hasType(schema, "array") && schema.items === undefined)
        yield {
          path,
          message: (where) =>
            `An array without \`items\`, at ${where}, is refused by ${nameClients(clients, ({ needsItems }) => needsItems)}. Add \`items\`; \`{}\` allows anything.`,
        };
  },
};
