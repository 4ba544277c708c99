import { childPath, type Json } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { ADVICE } from "../advice.js";
import { labelOf } from "../definition.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

export const hugeInteger: Rule = {
  id: "huge-integer",
  level: "warning",
  summary: "The input schema holds a number at or past the 64-bit limit.",
  resolution: (where) => `The 64-bit bound of ${where} is gone.`,
  *checkTool({ inputs }, { clients }) {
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

/** Clients in JavaScript round 2^63 - 1 up past the limit. From 1e21 on they send an exponent, which is no integer. */
function isHuge(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.some(isHuge);
  return typeof value === "number" && Math.abs(value) >= 2 ** 63 && Math.abs(value) < 1e21;
}
