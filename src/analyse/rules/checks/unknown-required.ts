import { COMBINATORS, propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { childPath, isObject } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { COMPOSERS, hasAny, isCondition, type SchemaNode } from "../definition.js";
import type { Rule } from "../rule.js";

export const unknownRequired: Rule = {
  id: "unknown-required",
  level: "error",
  summary: "`required` names a property that the schema does not have.",
  *checkTool({ inputs, outputs }) {
    for (const nodes of [inputs, outputs])
      for (const node of nodes) {
        const { schema } = node;
        if (!schema.required || schema.patternProperties || isCondition(node)) continue;
        if (schema.properties !== undefined && !isObject(schema.properties)) continue;
        const closed = schema.additionalProperties === false;
        if (!closed && !standsAlone(node)) continue;
        const properties = propertiesOf(schema);
        for (const name of new Set(requiredOf(schema))) {
          if (Object.hasOwn(properties, name)) continue;
          const path = childPath(node.path, "required");
          yield {
            path: childPath(path, name),
            label: name,
            cause: path + closed,
            level: closed ? "error" : "warning",
            message: (names) =>
              closed
                ? `${quote(path)} names ${names}, which is not in \`properties\`, and the schema allows no other keys. No value can be valid. Declare the property, or correct the name.`
                : `${quote(path)} names ${names}, which is not in \`properties\`, so a model is not told what to send. Declare the property, or correct the name.`,
          };
        }
      }
  },
};

/** Whether this is the only schema that can declare the properties of its value. */
function standsAlone({ schema, keyword, parent }: SchemaNode): boolean {
  if (hasAny(schema, COMPOSERS) || isObject(schema.additionalProperties)) return false;
  if (!parent) return true;
  return schema.properties !== undefined && ![...COMBINATORS, "$defs", "definitions"].includes(keyword);
}
