import { formatNumber } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";

const COMFORTABLE = 20;

export const toolCount: Rule = {
  id: "tool-count",
  level: "note",
  summary: "The server has more than 20 tools.",
  *checkList({ tools }, { clients, budgets }) {
    // A passed cap or a budget already reports the count.
    if (budgets.tools !== undefined || clients.some(({ toolCap }) => toolCap && tools.length > toolCap.most)) return;
    if (tools.length > COMFORTABLE)
      yield {
        path: "tools",
        message: () =>
          `The server has ${formatNumber(tools.length)} tools. As a rule of thumb, models choose less reliably among more than ${COMFORTABLE}, though overlap matters more than number. \`toolsurface split\` can divide them by job.`,
      };
  },
};
