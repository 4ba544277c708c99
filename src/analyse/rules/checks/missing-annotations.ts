import type { Rule } from "../rule.js";
import { effectOf } from "../verbs.js";

export const missingAnnotations: Rule = {
  id: "missing-annotations",
  level: "note",
  summary: "A destructive tool does not say so in its annotations.",
  *checkTool({ words, annotations: { destructiveHint, readOnlyHint } }) {
    if (typeof destructiveHint !== "boolean" && readOnlyHint !== true && effectOf(words) === "destroys")
      yield {
        path: "annotations",
        message: () =>
          "The name says that the tool destroys something, and no annotation sets it apart. Set `destructiveHint: true`.",
      };
  },
};
