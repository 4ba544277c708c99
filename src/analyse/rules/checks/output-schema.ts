import { childPath } from "../../../shared/json.js";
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
  *checkTool({ outputs }, { clients }) {
    const dialect = outputs[0]?.schema.$schema;
    if (typeof dialect === "string" && !CURRENT.test(dialect)) {
      if (!OLDER.test(dialect))
        yield {
          path: PATH,
          cause: dialect,
          message: () =>
            `The output schema declares ${quote(dialect)}. The official TypeScript SDK client (v2) does not know that dialect, so every call to the tool fails. Use JSON Schema 2020-12.`,
        };
      else if (hasClient(clients, "claude"))
        yield {
          path: PATH,
          level: "note",
          advice: ADVICE.outputDialect,
          message: () =>
            "The output schema declares a dialect older than 2020-12, such as draft-07. Claude Desktop failed every call to such a tool in August and September 2026; the current SDK client accepts it. Remove `$schema`, or declare 2020-12.",
        };
    }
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
