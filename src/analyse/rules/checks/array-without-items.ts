import { ADVICE } from "../advice.js";
import { hasType, labelOf } from "../definition.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

export const arrayWithoutItems: Rule = {
  id: "array-without-items",
  level: "warning",
  summary: "An array in the input schema has no `items`.",
  resolution: (where) => `\`items\` is now declared for ${where}.`,
  *checkTool({ inputs }, { clients }) {
    for (const node of inputs) {
      const { schema, path, parent } = node;
      if (!parent || !hasType(schema, "array") || (schema.items !== undefined && schema.items !== false)) continue;
      const isTuple = schema.prefixItems !== undefined;
      // Only VS Code treats `items: false` as missing `items`.
      const judges = schema.items === false ? clients.filter(({ id }) => id === "vscode") : clients;
      yield* refused(refusalOf(judges, "arrayWithoutItems"), {
        path,
        label: labelOf(node),
        cause: String(isTuple),
        advice: isTuple ? ADVICE.tuple : ADVICE.arrayItems,
        found: (where) =>
          `No \`items\` schema is given for ${where}, which every ${isTuple ? "tuple" : "array"} needs.`,
        remedy: "Add `items`; `{}` allows anything.",
      });
    }
  },
};
