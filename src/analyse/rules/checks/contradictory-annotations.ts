import { ADVICE } from "../advice.js";
import type { Rule } from "../rule.js";
import { effectOf } from "../verbs.js";

const DELETING_DESCRIPTION = /^\s*(?:permanently )?(?:deletes?|erases?|destroys?|purges?)\b/i;

export const contradictoryAnnotations: Rule = {
  id: "contradictory-annotations",
  level: "warning",
  summary: "A tool's annotations contradict its name.",
  resolution: () => "The annotations now agree with what the tool does.",
  *checkTool({ words, prose, annotations: { readOnlyHint, destructiveHint } }) {
    if (readOnlyHint === undefined && destructiveHint === undefined) return;
    const effect = DELETING_DESCRIPTION.test(prose) ? "destroys" : effectOf(words);
    if (readOnlyHint === true) {
      if (effect && effect !== "reads")
        yield {
          path: "annotations.readOnlyHint",
          cause: "read-only",
          level: effect === "may-write" ? "note" : "warning",
          message: () =>
            `The tool ${effect === "may-write" ? "may change" : "appears to change"} something, but \`readOnlyHint\` is true, so clients may run it without asking the user. Correct the hint, or the name if the tool only reads.`,
        };
    } else if (
      destructiveHint === false &&
      (effect === "destroys" || (effect === "writes" && words.includes("remove")))
    )
      yield {
        path: "annotations.destructiveHint",
        cause: "harmless",
        message: () =>
          "The tool deletes or removes something, but `destructiveHint` is false, which tells clients that it only adds. Set it to true, so that they warn the user.",
      };
    else if (effect === "reads" && destructiveHint === true)
      yield {
        path: "annotations.destructiveHint",
        cause: "destructive",
        // It errs on the safe side, and the tool may have a side effect that its name does not show.
        level: "note",
        advice: ADVICE.readOnlyHint,
        message: () =>
          "The name says that the tool only reads, but `destructiveHint` is true, so clients ask for approval on each call. Set `readOnlyHint: true`, or correct the name.",
      };
  },
};
