import { childPath } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { references } from "../refs.js";
import { refused, SDK_REFUSAL } from "../refusals.js";
import type { Rule } from "../rule.js";

export const danglingRef: Rule = {
  id: "dangling-ref",
  level: "error",
  summary: "A `$ref` points at nothing in its schema.",
  *checkTool({ inputs, outputs }, { modern }) {
    for (const nodes of [inputs, outputs]) {
      for (const { node, ref, target } of references(nodes)) {
        if (target !== undefined || /^https?:\/\/json-schema\.org\//.test(ref)) continue;
        const place = { path: childPath(node.path, "$ref"), covers: [node.path] };
        if (nodes === outputs && !modern)
          yield* refused(SDK_REFUSAL, {
            ...place,
            found: (where) => `The \`$ref\` at ${where} points at nothing in its schema (${quote(ref)}).`,
            remedy: "Write the target in place, or add it under `$defs`.",
          });
        else if (ref.startsWith("#") || !ref.includes(":"))
          yield {
            ...place,
            message: (where) =>
              `The \`$ref\` at ${where} points nowhere (${quote(ref)}), so no client can read or validate that part. Write the target in place, or add it under \`$defs\`.`,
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
