import { childPath } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { references } from "../refs.js";
import type { Rule } from "../rule.js";

export const danglingRef: Rule = {
  id: "dangling-ref",
  level: "error",
  summary: "A `$ref` points at nothing in its schema.",
  *checkTool({ inputs, outputs }) {
    for (const nodes of [inputs, outputs]) {
      for (const { node, ref, target } of references(nodes)) {
        if (target !== undefined || /^https?:\/\/json-schema\.org\//.test(ref)) continue;
        const place = { path: childPath(node.path, "$ref"), covers: [node.path] };
        if (ref.startsWith("#") || !ref.includes(":"))
          yield {
            ...place,
            message: (where) =>
              `The \`$ref\` at ${where} points nowhere (${quote(ref)}), so no client can read or validate that part. Inline the target, or add it under \`$defs\`.`,
          };
        else
          yield {
            ...place,
            level: "warning",
            message: (where) =>
              `The \`$ref\` at ${where} points outside the schema, and clients do not fetch references. Copy the target into \`$defs\`.`,
          };
      }
    }
  },
};
