import { COMBINATORS } from "../../../model/json-schema.js";
import { ADVICE } from "../advice.js";
import { hasAny, isBranchMember, labelOf } from "../definition.js";
import type { Rule } from "../rule.js";
import { leakOf } from "./leaked-parameter.js";

// Any of these tells a model what kind of value to send.
const TYPING = ["type", "enum", "const", "properties", "additionalProperties", "items", "prefixItems", "$dynamicRef"];
const DELEGATING = [...COMBINATORS, "$ref", "if", "not"];

export const untypedParameter: Rule = {
  id: "untyped-parameter",
  level: "warning",
  summary: "A parameter has no type.",
  resolution: (where) => `A type is now declared for ${where}.`,
  *checkTool({ parameters }) {
    for (const parameter of parameters) {
      const { path, parent, resolved } = parameter;
      // A branch may only narrow a property that its parent declares.
      if (isBranchMember(parameter) || resolved.some((schema) => hasAny(schema, TYPING) && schema.type !== "null"))
        continue;
      if (!resolved.some((schema) => !hasAny(schema, TYPING) && !hasAny(schema, DELEGATING))) continue;
      // It should be removed, not given a type.
      if (leakOf(parameter)) continue;
      const isNested = parent?.parent !== undefined;
      yield {
        path,
        label: labelOf(parameter),
        level: isNested ? "note" : "warning",
        covers: [path],
        advice: ADVICE.anyType,
        message: (where) =>
          isNested
            ? `No type is given for ${where}, so a model has to guess what to send. Add a \`type\`, or an \`anyOf\` of types.`
            : `No type is given for ${where}, so clients such as Claude Code send objects and numbers there as strings. Add a \`type\`, or an \`anyOf\` of types.`,
      };
    }
  },
};
