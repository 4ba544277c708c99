import type { Rule } from "../rule.js";
import { effectOf } from "../verbs.js";

export const contradictoryAnnotations: Rule = {
  id: "contradictory-annotations",
  level: "warning",
  summary: "A tool's annotations contradict its name.",
  *checkTool({ words, annotations: { readOnlyHint, destructiveHint } }) {
    const effect = effectOf(words);
    if (readOnlyHint === true) {
      if (effect && effect !== "reads")
        yield {
          path: "annotations.readOnlyHint",
          cause: "read-only",
          level: effect === "may-write" ? "note" : "warning",
          message: () =>
            "The name says that the tool changes something, but `readOnlyHint` is true, so clients may run it unasked. Correct the hint or the name.",
        };
    } else if (effect === "destroys" && destructiveHint === false)
      yield {
        path: "annotations.destructiveHint",
        cause: "harmless",
        message: () =>
          "The name says that the tool destroys something, but `destructiveHint` is false. Correct the hint or the name.",
      };
    else if (effect === "reads" && destructiveHint === true)
      yield {
        path: "annotations.destructiveHint",
        cause: "destructive",
        // It errs on the safe side, and the tool may know of a side effect.
        level: "note",
        message: () =>
          "The name says that the tool only reads, but `destructiveHint` is true, so clients ask before each call. Set `readOnlyHint: true`, or correct the name.",
      };
  },
};
