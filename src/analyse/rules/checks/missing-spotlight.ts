import type { Rule } from "../rule.js";

export const missingSpotlight: Rule = {
  id: "missing-spotlight",
  level: "warning",
  summary: "A tool was added without spotlighting, in a project that uses it.",
  *checkList({ unwrappedTools }) {
    for (const tool of unwrappedTools)
      yield {
        tool,
        path: "",
        fix: "spotlight",
        message: () =>
          "Results are not spotlighted as the project's other tools' are, so relayed text can pass for instructions. Wrap the handler, or exempt it under `codemods.spotlight.except`.",
      };
  },
};
