import { formatNumber } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";

const COMFORTABLE = 20;

export const toolCount: Rule = {
  id: "tool-count",
  level: "note",
  summary: "The server has more than 20 tools.",
  *checkList({ tools }, { budgets }) {
    // With a budget, the user has said how many tools are too many.
    if (budgets.tools === undefined && tools.length > COMFORTABLE)
      yield {
        path: "tools.length",
        message: () =>
          `The server has ${formatNumber(tools.length)} tools. Models tend to choose less reliably among more than ${COMFORTABLE}. \`toolsurface split\` can divide them by job.`,
      };
  },
};
