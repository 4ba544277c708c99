import { propertiesOf } from "../../../model/json-schema.js";
import { wordSet } from "../../../model/words.js";
import { isObject, type JsonObject } from "../../../shared/json.js";
import { COMPOSERS, hasAny, hasType } from "../definition.js";
import type { Rule } from "../rule.js";

const BAGS = wordSet(
  "params parameters options opts args arguments kwargs data payload body config settings input request filter filters extra",
);

export const catchAllParameter: Rule = {
  id: "catch-all-parameter",
  level: "warning",
  isStyle: true,
  summary: "An object parameter with a generic name declares no properties.",
  resolution: (where) => `The keys of ${where} are now declared.`,
  *checkTool({ parameters }) {
    for (const { name, path, parent, variants, description } of parameters) {
      if (parent?.parent || !BAGS.has(name.toLowerCase())) continue;
      const objects = variants.filter((variant) => hasType(variant, "object"));
      if (objects.length === 0 || !objects.every(isShapeless) || variants.some(({ $ref }) => $ref)) continue;
      yield {
        path,
        label: name,
        // A description may list the keys, or say that they belong to another system.
        level: description ? "note" : "warning",
        covers: [path],
        message: (where) =>
          `No keys are declared for ${where}, so a model has to guess them. List them under \`properties\`.`,
      };
    }
  },
};

function isShapeless(schema: JsonObject): boolean {
  const { additionalProperties: values } = schema;
  if (values === false || (isObject(values) && Object.keys(values).length > 0)) return false;
  return Object.keys(propertiesOf(schema)).length === 0 && !hasAny(schema, [...COMPOSERS, "patternProperties"]);
}
