import { quote } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";

export const collision: Rule = {
  id: "collision",
  level: "warning",
  summary: "A model cannot tell two tools apart.",
  *checkList({ collisions }) {
    for (const { a, b, reason, remedy } of collisions)
      yield {
        tool: a,
        otherTool: b,
        path: "",
        cause: a,
        identity: JSON.stringify([a, b].sort()),
        label: b,
        message: (others) => `${quote(a)} collides with ${others}. ${reason} ${remedy}`,
      };
  },
};
