import { requiredOf } from "../../../model/json-schema.js";
import { ADVICE } from "../advice.js";
import { labelOf, type SchemaNode } from "../definition.js";
import type { Rule } from "../rule.js";

// Further into a description, the word is as likely to be about a field of the parameter.
const CALLED_OPTIONAL = /^[([]?optional\b|^[^\n:]{0,100}\(optional\)\.?$/i;

export const requiredDefault: Rule = {
  id: "required-default",
  level: "warning",
  summary: "A required parameter has a `default`, or is described as optional.",
  resolution: (where) => `The schema no longer shows ${where} as both required and optional.`,
  *checkTool({ parameters }, { clients }) {
    // OpenAI's strict mode wants every parameter to be required.
    if (clients.some(({ strict }) => strict?.allRequired)) return;
    const required = new Map<SchemaNode, Set<string>>();
    for (const parameter of parameters) {
      const { name, schema, path, parent, description } = parameter;
      // A constant with itself as the default is the tag of a union.
      const isTag = schema.const !== undefined || (Array.isArray(schema.enum) && schema.enum.length === 1);
      const hasDefault = schema.default !== undefined && !isTag;
      if (!(hasDefault || CALLED_OPTIONAL.test(description)) || !parent) continue;
      if (!required.has(parent)) required.set(parent, new Set(requiredOf(parent.schema)));
      if (!required.get(parent)?.has(name)) continue;
      yield {
        path,
        label: labelOf(parameter),
        cause: String(hasDefault),
        advice: hasDefault ? ADVICE.requiredDefault : undefined,
        message: (where) =>
          hasDefault
            ? `The schema requires ${where} despite a default, so the default never applies and a model must always send a value. Take the parameter out of \`required\`, or remove the default.`
            : `The schema requires ${where}, but the description says "optional", so a call that leaves it out is invalid. Take the parameter out of \`required\`, or correct the description.`,
      };
    }
  },
};
