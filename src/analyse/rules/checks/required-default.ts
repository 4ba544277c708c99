import { requiredOf } from "../../../model/json-schema.js";
import { ADVICE } from "../advice.js";
import { labelOf } from "../definition.js";
import type { Rule } from "../rule.js";

export const requiredDefault: Rule = {
  id: "required-default",
  level: "warning",
  summary: "A required parameter has a `default`.",
  resolution: (where) => `The schema no longer requires ${where} despite a default.`,
  *checkTool({ parameters }, { clients }) {
    // OpenAI's strict mode wants every parameter to be required.
    if (clients.some(({ strict }) => strict?.allRequired)) return;
    for (const parameter of parameters) {
      const { name, schema, path, parent } = parameter;
      // A constant with itself as the default is the tag of a union.
      const isTag = schema.const !== undefined || (Array.isArray(schema.enum) && schema.enum.length === 1);
      if (schema.default !== undefined && !isTag && requiredOf(parent?.schema ?? {}).includes(name))
        yield {
          path,
          label: labelOf(parameter),
          advice: ADVICE.requiredDefault,
          message: (where) =>
            `The schema requires ${where} despite a default, so the default never applies and a model must always send a value. Take the parameter out of \`required\`, or remove the default.`,
        };
    }
  },
};
