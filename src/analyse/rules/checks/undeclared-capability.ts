import type { Rule } from "../rule.js";

export const undeclaredCapability: Rule = {
  id: "undeclared-capability",
  level: "error",
  summary: "The server lists tools without declaring the `tools` capability.",
  *checkList({ listing: { capabilities }, tools }) {
    if (capabilities && !capabilities.tools && tools.length > 0)
      yield {
        path: "capabilities.tools",
        message: () =>
          "The server does not declare the `tools` capability, so the official SDK client (v2) sees no tools. Add `tools: {}` to its capabilities.",
      };
  },
};
