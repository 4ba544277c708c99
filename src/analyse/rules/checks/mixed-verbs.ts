import { nameWords } from "../../../model/words.js";
import { quote } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";

// `remove` and `edit` are left out: servers use them for jobs other than `delete` and `update`.
const SYNONYMS = [
  ["get", "fetch", "retrieve"],
  ["update", "modify"],
  ["delete", "destroy", "erase"],
];

export const mixedVerbs: Rule = {
  id: "mixed-verbs",
  level: "note",
  summary: "Names use different verbs for the same action.",
  *checkList({ tools }) {
    // The last word is left out, because the verb in `fetch` or `git_fetch` names a specific action and is not a
    // synonym of `get`.
    const names = tools.map(({ name }) => ({ name, words: nameWords(name).slice(0, -1) }));
    for (const verbs of SYNONYMS) {
      const [usual, ...others] = verbs
        .map((verb) => ({
          verb,
          users: names.filter(({ words }) => words.find((word) => verbs.includes(word)) === verb),
        }))
        .sort((a, b) => b.users.length - a.users.length);
      for (const { verb, users } of others)
        for (const { name } of users)
          yield {
            tool: name,
            path: "name",
            cause: usual?.verb,
            label: verb,
            message: (rare) =>
              `The name uses the verb ${rare} where other tools use ${quote(usual?.verb ?? "")}, which suggests a difference between them. If there is none, use one verb.`,
          };
    }
  },
};
