import { formatNumber } from "../../../shared/text/quote.js";
import type { Client } from "../clients.js";
import type { Fault, Rule } from "../rule.js";

export const longDescription: Rule = {
  id: "long-description",
  level: "warning",
  summary: "A description, or the server's instructions, is cut off by a client.",
  checkTool: ({ description }, { clients }) => cutOff("description", description, clients),
  checkList: ({ listing }, { clients }) => cutOff("instructions", listing.snapshot.instructions ?? "", clients),
};

function* cutOff(path: string, text: string, clients: Client[]): Iterable<Fault> {
  for (const { name, descriptionLength = Infinity } of clients)
    if (text.length > descriptionLength)
      yield {
        path,
        cause: name + path,
        resolution: `${name} no longer cuts off the ${path}, as the text now fits within its limit of ${formatNumber(descriptionLength)} characters.`,
        message: () =>
          `${name} cuts off the ${path} after ${formatNumber(descriptionLength)} characters, so the model never reads the rest. Shorten the text, and put what matters most first.`,
      };
}
