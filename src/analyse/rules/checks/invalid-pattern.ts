import { compiles, patternsOf } from "../patterns.js";
import { refused, SDK_REFUSAL } from "../refusals.js";
import type { Rule } from "../rule.js";

export const invalidPattern: Rule = {
  id: "invalid-pattern",
  level: "error",
  summary: "A `pattern` is not a JavaScript regular expression.",
  *checkTool({ inputs, outputs }, { modern }) {
    for (const nodes of [inputs, outputs])
      for (const { source, path } of patternsOf(nodes)) {
        if (compiles(source, "u")) continue;
        if (nodes === outputs && !modern)
          yield* refused(SDK_REFUSAL, {
            path,
            found: (where) => `The pattern at ${where} does not compile with JavaScript's \`u\` flag.`,
            remedy: "Rewrite the pattern. A needless escape, such as `\\_`, is the usual cause.",
          });
        else if (!compiles(source, ""))
          yield {
            path,
            level: "warning",
            message: (where) =>
              `The pattern at ${where} is not a JavaScript regular expression, as JSON Schema expects, so clients that validate arguments throw an error. Rewrite it in that syntax.`,
          };
      }
  },
};
