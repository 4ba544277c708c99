import { childPath, own } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { ADVICE } from "../advice.js";
import { hasClient } from "../clients.js";
import type { Rule } from "../rule.js";

const PATH = "outputSchema.$schema";
const CURRENT = /^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/;
const OLDER = /^https?:\/\/json-schema\.org\/(?:draft-0[67]|draft\/2019-09)\/schema#?$/;

export const outputSchema: Rule = {
  id: "output-schema",
  level: "warning",
  summary: "A client cannot validate results against the output schema, so calls fail.",
  *checkList({ tools }, { clients }) {
    if (!hasClient(clients, "claude")) return;
    for (const { name, raw } of tools) {
      const dialect = own(own(raw, "outputSchema"), "$schema");
      if (typeof dialect === "string" && OLDER.test(dialect))
        yield {
          tool: name,
          path: PATH,
          level: "note",
          // The library writes this for every tool, so it is new only with the server's first output schema.
          identity: "older dialect",
          advice: ADVICE.outputDialect,
          message: () =>
            "Claude Desktop has failed calls to tools whose output schema declares draft-07 or another old dialect. Declare 2020-12.",
        };
    }
  },
  *checkTool({ outputs }) {
    const dialect = outputs[0]?.schema.$schema;
    if (typeof dialect === "string" && !CURRENT.test(dialect) && !OLDER.test(dialect))
      yield {
        path: PATH,
        cause: dialect,
        message: () =>
          `The output schema declares ${quote(dialect)}. The official TypeScript SDK client (v2) does not know that dialect, so every call to the tool fails. Use JSON Schema 2020-12.`,
      };
    for (const { schema, path } of outputs)
      if (schema.prefixItems !== undefined && schema.items === false)
        yield {
          path: childPath(path, "items"),
          cause: "tuple",
          advice: ADVICE.tuple,
          message: (where) =>
            `Cursor and the official TypeScript SDK client (v1) ignore \`prefixItems\`, so \`false\` at ${where} makes them reject every result that holds this tuple. Give \`items\` a schema, and set \`maxItems\`.`,
        };
  },
};
