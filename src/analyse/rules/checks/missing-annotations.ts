import type { JsonObject } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { readDefinition } from "../definition.js";
import type { Rule } from "../rule.js";
import { effectOf } from "../verbs.js";

export const missingAnnotations: Rule = {
  id: "missing-annotations",
  level: "note",
  summary: "A tool that deletes, or one that only reads, does not say so in its annotations.",
  *checkTool({ words, annotations: { destructiveHint, readOnlyHint } }) {
    if (typeof destructiveHint !== "boolean" && readOnlyHint !== true && effectOf(words) === "destroys")
      yield {
        path: "annotations",
        advice: ADVICE.destructiveHint,
        message: () =>
          "The name says that the tool deletes something, but it has no `destructiveHint`, so clients cannot tell it from a harmless tool. Set `destructiveHint: true`.",
      };
  },
  *checkList({ tools }) {
    if (
      !tools.some(
        ({ annotations }) => annotations.readOnlyHint === true || typeof annotations.destructiveHint === "boolean",
      )
    )
      return;
    // `contradictory-annotations` reports a reading tool that is marked destructive.
    for (const { name, words, annotations } of tools.map(readDefinition))
      if (isUndecided(annotations) && effectOf(words) === "reads")
        yield {
          tool: name,
          path: "annotations.readOnlyHint",
          cause: "reads",
          advice: ADVICE.readOnlyHint,
          message: () =>
            "The name says that the tool only reads, and other tools of this server have annotations, but this one is not marked read-only. Clients therefore ask for approval on each call. Set `readOnlyHint: true`.",
        };
  },
};

/**
 * An author who set both hints has decided that the tool has an effect. `readOnlyHint: false` alone means nothing,
 * because the Go SDK sends it by default.
 */
function isUndecided({ readOnlyHint, destructiveHint }: JsonObject): boolean {
  return readOnlyHint === undefined
    ? destructiveHint !== true
    : readOnlyHint === false && destructiveHint === undefined;
}
