import { formatNumber, joinWithAnd, quote } from "../../../shared/text/quote.js";
import type { Client } from "../clients.js";
import type { ListFault, Rule } from "../rule.js";

export interface MountedServer {
  name: string;
  tools: number;
  /** How many it had on the base. */
  baseTools?: number;
}

export const toolCap: Rule = {
  id: "tool-cap",
  level: "warning",
  summary: "A server, or a group that is mounted together, has more tools than a client takes.",
  checkList: ({ tools }, { clients }) =>
    capFaults(
      tools.length,
      clients,
      `The server has ${formatNumber(tools.length)} tools, and a client's cap counts all of its servers together.`,
      "Split the server, or let users choose toolsets.",
    ),
};

export function sharedCapFaults(servers: MountedServer[], clients: Client[]): ListFault[] {
  const total = servers.reduce((sum, { tools }) => sum + tools, 0);
  const shares = servers.toSorted((a, b) => b.tools - a.tools).map(({ name, tools }) => `${quote(name)} has ${tools}`);
  return capFaults(
    total,
    clients,
    `Together the servers have ${formatNumber(total)} tools: ${joinWithAnd(shares.slice(0, 5))}.`,
    "Mount fewer servers at once, or switch off the tools that you do not need.",
  );
}

/** One warning for the limits that cost the user tools, and one note for those that a client now works around. */
function capFaults(count: number, clients: Client[], found: string, remedy: string): ListFault[] {
  return (["warning", "note"] as const).flatMap((level) => {
    const caps = clients.flatMap(({ name, toolCap: cap }) =>
      cap && count > cap.most && level === (cap.lifted ? "note" : "warning") ? { name, ...cap } : [],
    );
    if (caps.length === 0) return [];
    const effects = caps.map(({ name, most, effect }) => `Above ${most} tools, ${name} ${effect}.`);
    const limits = joinWithAnd(caps.map(({ name, most }) => `${most} in ${name}`));
    return {
      path: "tools",
      covers: ["tools.length"],
      identity: level,
      level,
      amount: caps.length,
      resolution: `The number of tools is now within the limit of ${limits}.`,
      message: () => [found, ...effects, remedy].join(" "),
    };
  });
}
