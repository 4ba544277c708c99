import { childPath, type Json } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { ADVICE } from "../advice.js";
import { hasType, labelOf, type Parameter } from "../definition.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

const LONG_ID = /\bsnowflake[ -]id|(?<![\w.-])[1-9]\d{16,18}(?![\w-]|\.\d)/i;

export const hugeInteger: Rule = {
  id: "huge-integer",
  level: "warning",
  summary: "The input schema holds a 64-bit bound, or takes a 64-bit id as a number.",
  resolution: (where) => `The schema of ${where} no longer needs a 64-bit integer.`,
  *checkTool({ inputs, parameters }, { clients }) {
    for (const parameter of parameters)
      if (isLongId(parameter))
        yield {
          path: parameter.path,
          label: labelOf(parameter),
          message: (where) =>
            `The ids in ${where} are too long for a JavaScript number, so clients such as Claude Code round them and the call names the wrong record. Take and return them as strings.`,
        };
    for (const node of inputs)
      for (const keyword of Object.keys(node.schema))
        if (isHuge(node.schema[keyword]))
          yield* refused(refusalOf(clients, "hugeInteger"), {
            path: childPath(node.path, keyword),
            label: labelOf(node),
            cause: keyword,
            advice: ADVICE.hugeBound,
            found: (where) => `The ${quote(keyword)} of ${where} is at or past the limit of a 64-bit integer.`,
            remedy: "Generators add such bounds for `int64`. Remove it, or keep it within ±9007199254740991.",
          });
  },
};

function isLongId({ words, description, resolved }: Parameter): boolean {
  const takes = (type: string): boolean => resolved.some((variant) => hasType(variant, type));
  return (
    words.at(-1) === "id" && (takes("integer") || takes("number")) && !takes("string") && LONG_ID.test(description)
  );
}

/**
 * JavaScript clients round 2^63 - 1 up past the limit. From 1e21 on they write an exponent, which is not parsed as an
 * integer.
 */
function isHuge(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.some(isHuge);
  return typeof value === "number" && Math.abs(value) >= 2 ** 63 && Math.abs(value) < 1e21;
}
