import { requiredOf } from "../../../model/json-schema.js";
import type { JsonObject } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { COMPOSERS, hasAny, labelOf, type SchemaNode } from "../definition.js";
import type { Rule } from "../rule.js";

// Further into a description, the word is as likely to be about a field of the parameter.
const CALLED_OPTIONAL = /^[([]?optional\b|^[^\n:]{0,100}\(optional(?:[,;] defaults?\b[^()\n]{0,40})?\)\.?$/i;
const CALLED_REQUIRED = /^(?:required[.:]|[([]required[)\]])\s|^[^\n:]{0,100}\(required\)\.?$/i;

export const requiredDefault: Rule = {
  id: "required-default",
  level: "warning",
  summary: "The `required` list contradicts a parameter's `default` or description.",
  resolution: (where) => `The schema no longer shows ${where} as both required and optional.`,
  *checkTool({ parameters }, { clients }) {
    // OpenAI's strict mode wants every parameter to be required.
    if (clients.some(({ strict }) => strict?.allRequired)) return;
    const required = new Map<SchemaNode, Set<string>>();
    for (const parameter of parameters) {
      const { name, path, parent, description, resolved } = parameter;
      const hasDefault = resolved.some(hasRealDefault);
      const seemsOptional = hasDefault || CALLED_OPTIONAL.test(description);
      if (!parent || !(seemsOptional || CALLED_REQUIRED.test(description))) continue;
      if (!required.has(parent)) required.set(parent, new Set(requiredOf(parent.schema)));
      const isRequired = required.get(parent)?.has(name);
      if (!isRequired && !seemsOptional && declaresAllRequired(parent))
        yield {
          path,
          label: labelOf(parameter),
          cause: "unlisted",
          message: (where) =>
            `The description of ${where} says "required", but the schema does not require it, so a model may leave it out. Add the parameter to \`required\`, or say when it is needed.`,
        };
      if (!isRequired || !seemsOptional) continue;
      yield {
        path,
        label: labelOf(parameter),
        cause: String(hasDefault),
        advice: hasDefault ? ADVICE.requiredDefault : undefined,
        message: (where) =>
          hasDefault
            ? `The schema requires ${where} despite a default, so models and validating clients must send a value, even if the server would fill in the default. Take the parameter out of \`required\`, or remove the default.`
            : `The schema requires ${where}, but the description says "optional", so a call that leaves it out is invalid. Take the parameter out of \`required\`, or correct the description.`,
      };
    }
  },
};

/** A constant with itself as the default is the tag of a union. */
function hasRealDefault(schema: JsonObject): boolean {
  const isTag = schema.const !== undefined || (Array.isArray(schema.enum) && schema.enum.length === 1);
  return schema.default !== undefined && !isTag;
}

/** Whether this object's own `required` is complete, so that no other schema can require one of its properties. */
function declaresAllRequired({ schema, keyword }: SchemaNode): boolean {
  return !hasAny(schema, COMPOSERS) && keyword !== "allOf";
}
