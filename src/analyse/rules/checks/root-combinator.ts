import type { JsonObject } from "../../../shared/json.js";
import { type Client, nameClients } from "../clients.js";
import type { Rule } from "../rule.js";

export const rootCombinator: Rule = {
  id: "root-combinator",
  level: "warning",
  summary: "The input schema has `oneOf`, `anyOf`, `allOf`, `not` or `if` at its root.",
  *checkTool({ inputSchema }, { clients }) {
    const root = refusedRoot(inputSchema, clients);
    if (root)
      yield {
        path: `inputSchema.${root.keyword}`,
        cause: root.clients,
        label: root.keyword,
        message: (keywords) =>
          `${keywords} at the root of \`inputSchema\` is refused or dropped by ${root.clients}. Move it under a property, or split the tool.`,
      };
  },
};

/** The first keyword at the root that a client does not take, and the clients that do not. */
export function refusedRoot(schema: JsonObject, clients: Client[]): { keyword: string; clients: string } | undefined {
  for (const { rootKeywords = [] } of clients) {
    const keyword = rootKeywords.find((name) => schema[name] !== undefined);
    if (keyword) return { keyword, clients: nameClients(clients, (client) => client.rootKeywords?.includes(keyword)) };
  }
  return undefined;
}
