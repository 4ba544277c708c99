import { wordSet } from "../../../model/words.js";
import { ADVICE } from "../advice.js";
import { hasAny } from "../definition.js";
import type { Rule } from "../rule.js";

const PLACEHOLDER = /^(?:(?:arg|param|p|val|var|opt|input|field)_?\d+|kwargs|arg|param|val|tmp|foo|bar|flag|obj|str)$/i;
const SHORT_WORDS = wordSet("id ip to cc db os x y z a b");
// A description would only repeat these.
const SELF_EXPLANATORY = wordSet("query limit offset url title description content text message owner repo");

export const undescribedParameter: Rule = {
  id: "undescribed-parameter",
  level: "warning",
  isStyle: true,
  summary: "A parameter has no description.",
  *checkTool({ parameters }) {
    for (const { name, path, parent, description, variants } of parameters) {
      if (description || parent?.parent) continue;
      if (variants.some((variant) => hasAny(variant, ["$ref", "enum", "const", "properties", "items"]))) continue;
      if (PLACEHOLDER.test(name) || (/^[a-z]{1,2}$/i.test(name) && !SHORT_WORDS.has(name.toLowerCase())))
        yield {
          path,
          label: name,
          advice: ADVICE.describe,
          message: (where) =>
            `There is no description for ${where}, and the name alone does not say what to send. Add one.`,
        };
      else if (!SELF_EXPLANATORY.has(name))
        yield {
          path,
          label: name,
          level: "note",
          advice: ADVICE.describe,
          message: (where) => `There is no description for ${where}. Say what to send, and where the value comes from.`,
        };
    }
  },
};
