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
          "The project's other tools mark their results as untrusted data (spotlighting) and this one does not, so a model may mistake text that the tool relays for instructions. Wrap its handler in `spotlight`, or list the tool under `codemods.spotlight.except`.",
      };
  },
};
