import { childPath, type Json, type JsonObject, sameJson } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { hasType, labelOf } from "../definition.js";
import type { Rule } from "../rule.js";

export const invalidDefault: Rule = {
  id: "invalid-default",
  level: "warning",
  summary: "A parameter's `default` is not a value that it allows.",
  resolution: (where) => `The default of ${where} no longer contradicts the schema.`,
  *checkTool({ parameters }) {
    for (const parameter of parameters) {
      const { schema, path, resolved } = parameter;
      const value = schema.default;
      if (value === undefined || (value === null && schema.nullable === true)) continue;
      const limits = resolved.filter((variant) => variant.type !== undefined || valuesOf(variant));
      // A branch with no limits allows anything.
      const isOpen = resolved.some((variant) => variant !== schema && Object.keys(variant).length === 0);
      const candidates = limits.includes(schema) ? [schema] : limits;
      if (isOpen || candidates.length === 0 || candidates.some((variant) => allows(variant, value))) continue;
      const hasEnum = candidates.some(valuesOf);
      const what = value === null ? "is `null`, which is not" : "is not";
      yield {
        path: childPath(path, "default"),
        label: labelOf(parameter),
        cause: `${hasEnum} ${value === null}`,
        // Generators write a null default for most optional parameters, and models seldom send it.
        level: value === null && !hasEnum ? "note" : "warning",
        advice:
          value === null ? ADVICE.nullDefault : schema.type === "string" && !hasEnum ? ADVICE.unannotated : undefined,
        message: (where) =>
          `The default of ${where} ${what} ${hasEnum ? "in the parameter's `enum`" : "of the parameter's `type`"}, so a call that sends the default is invalid. Correct or remove the default, or allow its value.`,
      };
    }
  },
};

function valuesOf(schema: JsonObject): Json[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum;
  return schema.const === undefined ? undefined : [schema.const];
}

function allows(schema: JsonObject, value: Json): boolean {
  if (valuesOf(schema)?.some((allowed) => sameJson(allowed, value)) === false) return false;
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return schema.type === undefined || hasType(schema, type) || (Number.isInteger(value) && hasType(schema, "integer"));
}
