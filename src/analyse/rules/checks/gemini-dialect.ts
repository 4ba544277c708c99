import { childPath } from "../../../shared/json.js";
import { hasAny, hasType, type SchemaNode } from "../definition.js";
import type { Fault, Rule } from "../rule.js";

const BESIDE_REF = ["$ref", "description", "default"];

export const geminiDialect: Rule = {
  id: "gemini-dialect",
  level: "warning",
  summary: "A schema goes beyond the subset that Gemini's `parameters` field takes (opt-in).",
  *checkTool({ inputs }, { clients }) {
    if (clients.some(({ openApiSubset }) => openApiSubset)) for (const node of inputs) yield* faultsOf(node);
  },
};

function* faultsOf({ schema, path }: SchemaNode): Iterable<Fault> {
  const refusal = (keyword: string, what: string, remedy: string): Fault => ({
    path: childPath(path, keyword),
    cause: what,
    message: (where) => `Gemini refuses ${what}, at ${where}. ${remedy}`,
  });
  for (const keyword of ["$schema", "additionalProperties"])
    if (schema[keyword] !== undefined) yield refusal(keyword, `\`${keyword}\``, "Leave it out.");
  if (typeof schema.$ref === "string" && Object.keys(schema).some((key) => !BESIDE_REF.includes(key)))
    yield refusal("$ref", "keywords beside `$ref`", "Keep only `description` and `default` there.");
  if (Array.isArray(schema.enum) && schema.enum.some((value) => typeof value !== "string"))
    yield refusal("enum", "`enum` values that are not strings", "Use strings.");
  if (schema.type !== undefined && !hasType(schema, "object") && hasAny(schema, ["properties", "required"]))
    yield refusal(
      "type",
      "`properties` or `required` on a type other than `object`",
      "Remove them, or correct the type.",
    );
}
