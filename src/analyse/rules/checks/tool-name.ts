import { own } from "../../../shared/json.js";
import { type Client, nameClients } from "../clients.js";
import type { Fault, Rule } from "../rule.js";

const SPECIFIED_NAME = /^[\w.-]{1,128}$/;

export const toolName: Rule = {
  id: "tool-name",
  level: "warning",
  summary: "A tool's name has characters or a length that clients refuse.",
  *checkTool({ raw }, { clients }) {
    const name = own(raw, "name");
    const problem = typeof name === "string" && problemOf(name, clients);
    if (problem) yield { path: "name", level: problem.level, cause: problem.text, message: () => problem.text };
  },
};

/** The clients that refuse the characters of a name, or "". */
export function nameRefusers(name: string, clients: Client[]): string {
  return nameClients(clients, (client) => client.toolName?.test(name) === false);
}

function problemOf(name: string, clients: Client[]): { text: string; level?: Fault["level"] } | undefined {
  const refusers = nameRefusers(name, clients);
  if (refusers)
    return {
      text: `The name is not portable: its characters are refused by ${refusers}. Start with a letter, and use only letters, digits, \`_\` and \`-\`.`,
    };
  const tooLong = clients.filter(({ toolNameLength = Infinity }) => name.length > toolNameLength);
  if (tooLong[0])
    return {
      text: `The name is over the ${tooLong[0].toolNameLength} characters allowed by ${nameClients(tooLong, Boolean)}. Shorten it.`,
    };
  if (!SPECIFIED_NAME.test(name))
    return {
      text: "The specification asks for a name of 1 to 128 letters, digits, `_`, `-` and `.`. Rename the tool.",
    };
  const cramped = nameClients(clients, ({ prefixedNameLength = Infinity }) => name.length > prefixedNameLength);
  if (cramped)
    return {
      level: "note",
      text: `The name leaves no room for the server's name, which is put before it by ${cramped}. Shorten it.`,
    };
  return undefined;
}
