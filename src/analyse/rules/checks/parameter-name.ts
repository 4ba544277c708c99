import { propertiesOf } from "../../../model/json-schema.js";
import { childPath } from "../../../shared/json.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

export const parameterName: Rule = {
  id: "parameter-name",
  level: "warning",
  summary: "A parameter's name has characters or a length that clients refuse.",
  *checkTool({ inputSchema }, { clients }) {
    for (const name of Object.keys(propertiesOf(inputSchema))) {
      const refusers = clients.filter((client) => client.parameterName?.test(name) === false);
      if (refusers.length > 0)
        yield* refused(refusalOf(refusers, "parameterName"), {
          path: childPath("inputSchema.properties", name),
          label: name,
          found: (names) => `A parameter may not be named ${names}.`,
          remedy: "Claude Code avoids that by leaving the tool out. Use 1 to 64 letters, digits, `_`, `.` and `-`.",
        });
    }
  },
};
