import { childPath } from "../../../shared/json.js";
import { hasType, isOfType, labelOf } from "../definition.js";
import type { Rule } from "../rule.js";

export const impossibleEnum: Rule = {
  id: "impossible-enum",
  level: "warning",
  summary: "No value in an `enum` is of the schema's `type`.",
  resolution: (where) => `The \`enum\` of ${where} no longer contradicts its type.`,
  *checkTool({ inputs, outputs }) {
    for (const nodes of [inputs, outputs])
      for (const node of nodes) {
        const { schema } = node;
        // There are seven types, and `invalid-schema` reports a longer list.
        if (Array.isArray(schema.type) && schema.type.length > 7) continue;
        const values = Array.isArray(schema.enum) ? schema.enum.filter((value) => value !== null) : [];
        if (values.length === 0 || values.some((value) => isOfType(value, schema))) continue;
        const remedy = hasType(schema, "array") ? "Move the `enum` into `items`." : "Correct the type or the values.";
        yield {
          path: childPath(node.path, "enum"),
          label: labelOf(node),
          cause: remedy,
          message: (where) =>
            `No value in the \`enum\` of ${where} is of its \`type\`, so a client that validates rejects every value. ${remedy}`,
        };
      }
  },
};
