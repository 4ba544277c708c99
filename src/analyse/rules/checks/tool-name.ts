import type { Refusal } from "../../../model/report.js";
import { DEFAULT_NAME } from "../../../model/server.js";
import { own } from "../../../shared/json.js";
import { joinWithAnd, quote } from "../../../shared/text/quote.js";
import { type Client, hasClient } from "../clients.js";
import { refusalOf, refused } from "../refusals.js";
import type { Fault, Rule, Subject } from "../rule.js";

const SPECIFIED_NAME = /^[\w.-]{1,128}$/;

const LEADING_DIGIT: Fault = {
  path: "name",
  cause: "digit",
  level: "note",
  message: () =>
    "The name starts with a digit. Kimi and Gemini can refuse the request because of it. Start it with a letter.",
};

export const toolName: Rule = {
  id: "tool-name",
  level: "warning",
  summary: "A tool's name has characters or a length that clients refuse.",
  checkTool({ raw }, { clients }) {
    const name = own(raw, "name");
    if (typeof name !== "string") return [];
    const faults = faultsOf(name, clients);
    return faults.length === 0 && /^\d/.test(name) && hasClient(clients, "others") ? [LEADING_DIGIT] : faults;
  },
  *checkList(subject, { clients }) {
    const server = serverNameOf(subject);
    for (const { name } of subject.tools) {
      // If the server's name is unknown, assume the shortest possible one, of a single letter.
      const length = name.length + (server?.length ?? 1);
      const limits = clients.flatMap(({ name: client, fullName }) =>
        fullName && length + fullName.added > fullName.most ? `${client} (${fullName.most} characters)` : [],
      );
      if (limits.length === 0 || faultsOf(name, clients).length > 0) continue;
      const prefix = server === undefined ? "any server name" : `the server's name, ${quote(server)},`;
      yield {
        tool: name,
        path: "name",
        cause: limits.join(),
        message: () =>
          `Clients put the server's name before a tool's, as in Claude Code's \`mcp__server__tool\`. With ${prefix} this name is too long for ${joinWithAnd(limits)}, so the tool is hidden or the request fails. Shorten one of the two names.`,
      };
    }
  },
};

/** The name under which users are likely to install the server. A title with spaces is not used for that. */
function serverNameOf({ name, listing }: Subject): string | undefined {
  if (name !== DEFAULT_NAME) return name;
  const declared = listing.snapshot.serverInfo?.name;
  return typeof declared === "string" && /^\S+$/.test(declared) ? declared : undefined;
}

/** Who refuses the characters of a name. */
export function refusalOfName(name: string, clients: Client[]): Refusal | undefined {
  const refusers = clients.filter((client) => client.toolName?.test(name) === false);
  return refusalOf(refusers, "toolName");
}

function faultsOf(name: string, clients: Client[]): Fault[] {
  const refusal = refusalOfName(name, clients);
  if (refusal)
    return refused(refusal, {
      path: "name",
      found: () => "The name has characters that are not portable, and not every client replaces them.",
      remedy: "Start with a letter, and use only letters, digits, `_` and `-`.",
    });
  const tooLongFor = clients.filter(({ toolNameLength = Infinity }) => name.length > toolNameLength);
  if (tooLongFor.length > 0) {
    const most = Math.max(...tooLongFor.map(({ toolNameLength = 0 }) => toolNameLength));
    return refused(refusalOf(tooLongFor, "longToolName"), {
      path: "name",
      cause: "length",
      found: () => `The name is longer than ${most} characters.`,
      remedy: "Shorten it.",
    });
  }
  if (SPECIFIED_NAME.test(name)) return [];
  const message = (): string =>
    "The specification asks for a name of 1 to 128 letters, digits, `_`, `-` and `.`. Rename the tool.";
  return [{ path: "name", cause: "specification", message }];
}
