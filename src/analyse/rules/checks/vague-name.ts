import { wordSet } from "../../../model/words.js";
import type { Rule } from "../rule.js";

const EMPTY_VERBS = wordSet("do run execute exec process handle manage perform call invoke make");
const PLAIN_VERBS = wordSet("get set fetch update list");
const EMPTY_NOUNS = wordSet(
  "data info information stuff thing things it something action operation tool helper handler util utils misc func",
);
const UMBRELLAS = wordSet("manage manager management handle handler operations ops");
const MODE_FLAGS = wordSet("action operation op mode method command");

export const vagueName: Rule = {
  id: "vague-name",
  level: "warning",
  isStyle: true,
  summary: "A tool's name does not say what it does.",
  *checkTool({ words, parameters }) {
    const mode = parameters.find(({ name, parent }) => !parent?.parent && MODE_FLAGS.has(name));
    if (saysNothing(words))
      yield {
        path: "name",
        message: () => "The name does not say what the tool does. Use a verb and its object, as in `cancel_order`.",
      };
    else if (mode && words.some((word) => UMBRELLAS.has(word)))
      yield {
        path: "name",
        level: "note",
        label: mode.name,
        message: (flags) =>
          `The tool does several jobs, chosen by ${flags}, so they cannot be picked by a model or approved by a user separately. Give each job its own tool.`,
      };
  },
};

/** Whether a name has only words that would fit any tool, as `get_data` does. `fetch` or `list` alone is a fair name. */
function saysNothing(name: string[]): boolean {
  const [first = "", ...rest] = name.map((word) => word.replace(/^([a-z]*)\d+$/, "$1")).filter(Boolean);
  if (!rest.every((word) => EMPTY_NOUNS.has(word))) return false;
  if (EMPTY_NOUNS.has(first) || first === "my") return true;
  // `call_tool` and `run_tool` are fair names in a proxy.
  return !rest.includes("tool") && (EMPTY_VERBS.has(first) || (PLAIN_VERBS.has(first) && rest.length > 0));
}
