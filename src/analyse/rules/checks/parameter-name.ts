import { propertiesOf } from "../../../model/json-schema.js";
import { childPath } from "../../../shared/json.js";
import { nameClients } from "../clients.js";
import type { Rule } from "../rule.js";

export const parameterName: Rule = {
  id: "parameter-name",
  level: "warning",
  summary: "A parameter's name has characters or a length that clients refuse.",
  *checkTool({ inputSchema }, { clients }) {
    for (const name of Object.keys(propertiesOf(inputSchema))) {
      const refusers = nameClients(clients, (client) => client.parameterName?.test(name) === false);
      if (refusers)
        yield {
          path: childPath("inputSchema.properties", name),
          message: (where) =>
            `${refusers} refuses the tool for the parameter name at ${where}. Use 1 to 64 letters, digits, \`_\`, \`.\` and \`-\`.`,
        };
    }
  },
};
