import { formatNumber, joinWithAnd } from "../../../shared/text/quote.js";
import type { Client } from "../clients.js";
import type { Rule } from "../rule.js";

export const toolCap: Rule = {
  id: "tool-cap",
  level: "warning",
  summary: "The server alone has more tools than a client takes.",
  *checkList({ tools }, { clients }) {
    const passed = passedCaps(tools.length, clients);
    const caps = joinWithAnd(passed.map((client) => `${client.name} (${client.tools})`));
    if (passed.length > 0)
      yield {
        path: "tools",
        amount: passed.length,
        message: () =>
          `${formatNumber(tools.length)} tools are over the cap, for all servers together, of ${caps}. Split the server, or let users choose toolsets.`,
      };
  },
};

export function passedCaps(count: number, clients: Client[]): Client[] {
  return clients.filter(({ tools = Infinity }) => count > tools);
}
