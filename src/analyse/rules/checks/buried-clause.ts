import type { Rule } from "../rule.js";

// About three sentences.
const OPENING = 300;
const DECIDING_CLAUSE =
  /\b(?:use (?:this(?: tool)? |it )?(?:only )?(?:when|if)\b|(?:only|do not|don't|never) (?:use|call) (?:this(?: tool)?|it) (?:for|to|if|when|unless)\b|when to use\b|use \S{1,64} instead\b|this tool is deprecated\b)/i;

export const buriedClause: Rule = {
  id: "buried-clause",
  level: "note",
  summary: "The clause that says when to use a tool comes late in its description.",
  *checkTool({ prose }) {
    if (prose.length > OPENING && prose.search(DECIDING_CLAUSE) > OPENING)
      yield {
        path: "description",
        message: () =>
          `The clause that says when to use the tool comes after the first ${OPENING} characters. Move it to the front.`,
      };
  },
};
