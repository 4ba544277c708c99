import type { Rule } from "../rule.js";

// About five sentences.
const OPENING = 500;
const DECIDING_CLAUSE =
  /\b(?:use (?:this(?: tool)? |it )?(?:only )?(?:when|if)\b|(?:only|do not|don't|never) (?:use|call) (?:this(?: tool)?|it) (?:for|to|if|when|unless)\b|when to use\b|use (?=\S{0,64}[_`-])\S{1,64} instead\b|this tool is deprecated\b)/i;

export const buriedClause: Rule = {
  id: "buried-clause",
  level: "note",
  summary: "A description says when to use the tool only far into its text.",
  *checkTool({ prose }) {
    const at = prose.length > OPENING ? prose.search(DECIDING_CLAUSE) : -1;
    // On a line such as "- pair (object): …", the clause is about that parameter.
    if (at > OPENING && !prose.slice(prose.lastIndexOf("\n", at) + 1, at).includes("): "))
      yield {
        path: "description",
        message: () =>
          `The description says when to use the tool only after its first ${OPENING} characters, where a model is more likely to miss it. Move that sentence to the front.`,
      };
  },
};
