import { formatNumber, plural } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";

export const budget: Rule = {
  id: "budget",
  level: "error",
  summary: "The list is over a budget set in toolsurface.json.",
  *checkList({ counts }, { budgets }) {
    for (const noun of ["tool", "token"] as const) {
      const measure = `${noun}s` as const;
      const limit = budgets[measure] ?? Infinity;
      if (counts[measure] > limit)
        yield {
          path: measure,
          cause: measure,
          amount: counts[measure],
          message: () =>
            `The list has ${plural(counts[measure], noun)}, over the budget of ${formatNumber(limit)}. Trim it, or raise \`budgets.${measure}\`.`,
        };
    }
  },
};
