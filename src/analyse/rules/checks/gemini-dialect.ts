import { childPath } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { hasAny, hasType, type SchemaNode } from "../definition.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

const UNKNOWN_KEYWORDS = {
  $schema: "Leave it out.",
  additionalProperties: "Leave it out.",
  propertyNames: "Leave it out.",
  patternProperties: "Leave it out.",
  exclusiveMinimum: "Use `minimum`.",
  exclusiveMaximum: "Use `maximum`.",
  multipleOf: "Say it in the description.",
  const: "Use an `enum` of one value.",
  $defs: "Write each definition in place.",
  definitions: "Write each definition in place.",
};
const BESIDE_REF = ["$ref", "description", "default"];

export const geminiDialect: Rule = {
  id: "gemini-dialect",
  level: "warning",
  summary: "A schema goes beyond the subset that Gemini's `parameters` field takes (opt-in).",
  *checkTool({ inputs }, { clients }) {
    const refusal = refusalOf(clients, "beyondOpenApi");
    if (!refusal) return;
    for (const node of inputs)
      for (const [keyword, what, remedy] of excessesOf(node)) {
        const path = childPath(node.path, keyword);
        const found = (where: string): string => `The schema has ${what}, at ${where}.`;
        yield* refused(refusal, { path, cause: what, covers: [path], found, remedy });
      }
  },
};

function* excessesOf({ schema }: SchemaNode): Iterable<[keyword: string, what: string, remedy: string]> {
  for (const [keyword, remedy] of Object.entries(UNKNOWN_KEYWORDS))
    if (schema[keyword] !== undefined) yield [keyword, quote(keyword), remedy];
  if (typeof schema.$ref === "string" && Object.keys(schema).some((key) => !BESIDE_REF.includes(key)))
    yield ["$ref", "keywords beside `$ref`", "Keep only `description` and `default` there."];
  if (Array.isArray(schema.enum) && schema.enum.some((value) => typeof value !== "string" || value === ""))
    yield ["enum", "`enum` values that are empty or are not strings", "Use strings that are not empty."];
  if (Array.isArray(schema.type)) yield ["type", "a list of types", "Use one type, or `anyOf`."];
  else if (schema.type !== undefined && !hasType(schema, "object") && hasAny(schema, ["properties", "required"]))
    yield ["type", "`properties` or `required` on a type other than `object`", "Remove them, or correct the type."];
}
