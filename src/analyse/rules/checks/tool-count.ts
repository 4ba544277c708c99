import { formatNumber } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";
import { passedCaps } from "./tool-cap.js";

const COMFORTABLE = 20;

export const toolCount: Rule = {
  id: "tool-count",
  level: "note",
  summary: "The server has more than 20 tools.",
  *checkList({ tools }, { clients, budgets }) {
    // A cap or a budget says the same with more authority.
    if (budgets.tools !== undefined || passedCaps(tools.length, clients).length > 0) return;
    if (tools.length > COMFORTABLE)
      yield {
        path: "tools",
        message: () =>
          `${formatNumber(tools.length)} tools; about ${COMFORTABLE} is a rule of thumb for reliable choice, not a limit, and overlap matters more. \`toolsurface split\` can divide them by job.`,
      };
  },
};
