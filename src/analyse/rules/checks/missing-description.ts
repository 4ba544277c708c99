import { nameWords, wordSet } from "../../../model/words.js";
import { isObject } from "../../../shared/json.js";
import type { Rule } from "../rule.js";

const FILLER = wordSet("a an the this to of for tool function method endpoint description todo tbd");
const REMEDY = "Say what the tool does, what it returns and when to use it.";

export const missingDescription: Rule = {
  id: "missing-description",
  level: "warning",
  isStyle: true,
  summary: "A tool has no description, or one that only repeats its name.",
  resolution: () => "The description now says what the tool does.",
  *checkTool({ raw, name, prose, words }) {
    if (!isObject(raw)) return;
    const text = prose.trim();
    if (!text) yield { path: "description", cause: "none", message: () => `There is no description. ${REMEDY}` };
    else if (text.length < 200 && addsNothing(text, words))
      yield {
        path: "description",
        // "Merge a pull request" adds nothing to `merge_pull_request`, but that name already says much.
        level: words.length > 2 && text !== name ? "note" : "warning",
        message: () => `The description only repeats the name. ${REMEDY}`,
      };
  },
};

function addsNothing(description: string, name: string[]): boolean {
  const known = new Set(name.map(stem));
  return nameWords(description).every((word) => FILLER.has(word) || known.has(stem(word)));
}

function stem(word: string): string {
  return word.replace(/(?:ies|es|[sey])$/, "");
}
