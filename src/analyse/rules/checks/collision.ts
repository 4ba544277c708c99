import { quote } from "../../../shared/text/quote.js";
import { collisionVerb, isDoubtful } from "../../collisions/group.js";
import type { Rule } from "../rule.js";

export const collision: Rule = {
  id: "collision",
  level: "warning",
  summary: "A model cannot tell two tools apart.",
  *checkList({ collisions, hasBase }) {
    for (const { a, b, score, reason, remedy, new: isNew } of collisions)
      yield {
        tool: a,
        otherTool: b,
        path: "",
        cause: a,
        identity: JSON.stringify([a, b].sort()),
        // A doubt is worth a reviewer's time when the pair is being made, and not afterwards.
        level: isDoubtful(score) && !(hasBase && isNew) ? "note" : undefined,
        label: b,
        message: (others) => `${quote(a)} ${collisionVerb(score)} with ${others}. ${reason} ${remedy}`,
      };
  },
};
