import { childPath } from "../../../shared/json.js";
import type { Rule } from "../rule.js";

// Longer patterns are not judged: compiling one may fail for its size alone.
const LONGEST_PATTERN = 10_000;

export const invalidPattern: Rule = {
  id: "invalid-pattern",
  level: "error",
  summary: "A `pattern` is not an ECMAScript regular expression.",
  *checkTool({ inputs, outputs }, { modern }) {
    for (const nodes of [inputs, outputs])
      for (const { schema, path } of nodes) {
        const { pattern } = schema;
        if (typeof pattern !== "string" || pattern.length > LONGEST_PATTERN || compiles(pattern, "u")) continue;
        const place = { path: childPath(path, "pattern") };
        if (nodes === outputs && !modern)
          yield {
            ...place,
            cause: "output",
            message: (where) =>
              `The official SDK client (v1) refuses the whole list: ${where} does not compile with JavaScript's \`u\` flag. Rewrite the pattern.`,
          };
        else if (!compiles(pattern, ""))
          yield {
            ...place,
            level: "warning",
            message: (where) =>
              `The pattern at ${where} is not an ECMAScript regular expression, so validators in JavaScript throw on it. Rewrite it in that syntax.`,
          };
      }
  },
};

function compiles(pattern: string, flags: string): boolean {
  // Node 20 lacks inline modifiers and later versions have them. The report must not depend on which one runs.
  const portable = pattern.replace(/\(\?[ims-]{1,4}:/g, "(?:");
  try {
    return Boolean(new RegExp(portable, flags));
  } catch {
    return false;
  }
}
