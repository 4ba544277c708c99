import { wordSet } from "../../../model/words.js";
import { ADVICE } from "../advice.js";
import { isFreeText, labelOf, type Parameter } from "../definition.js";
import type { Rule } from "../rule.js";

const MARKS = "['\"`]";
const ASIDE = String.raw`(?: \([^()]{1,60}\))?`;
const WORD = String.raw`[\w+/-]{1,40}(?:\.\w{1,10})?`;
const VALUE = `${MARKS}*${WORD}${MARKS}*${ASIDE}`;
const QUOTED = `${MARKS}+${WORD}${MARKS}+${ASIDE}`;
const SEPARATOR = String.raw`(?:, or |, and |, ?| or | ?\| ?)`;
const END = String.raw`(?=$|[.;)\]\n]| \()`;
const REST = `(?:${SEPARATOR}${VALUE}){1,50}${END}`;
const CUE = String.raw`\b(?:one of(?: the following| these)?(?: values)?:?|(?:valid|allowed|possible|accepted) \w{1,20}(?: are:?|:)|(?:supported values|options|choices)(?: are:?|:))`;

/** Phrasings that mark the list as complete. The second, costly pattern of each pair runs only if the first matches. */
const CLOSED_LISTS: [RegExp, RegExp][] = [
  // "One of: open, closed"; "Options are:\n- 'add' - adds one"
  [
    new RegExp(CUE, "i"),
    new RegExp(String.raw`${CUE}(?: [[(]?${VALUE}${REST}|\s{1,20}[-*] ${VALUE}(?::| [-—]|\n))`, "i"),
  ],
  // "Must be 'on' or 'off'"; "Can be red, green or blue"
  [/must be|can be|either/i, new RegExp(`(?:must be|can be|either):? (?:${QUOTED}|${VALUE}, ${VALUE})${REST}`, "i")],
  // "Line ending: 'lf' or 'crlf'"
  [/ or ['"`]/, new RegExp(String.raw`(?:^|: |\(| - )${QUOTED}(?:, ${QUOTED}){0,50},? or ${QUOTED}${END}`)],
  [/\basc/i, /\basc(?:ending)?['"`]?(?:, | or | ?[|/] ?)['"`]?desc(?:ending)?\b/i],
];
/** A bare list, such as "State (open, closed)", counts only if the parameter is named like a choice. */
const BARE_LIST = new RegExp(String.raw`(?:^|: |\()${VALUE}${REST}`);
const CHOICES = wordSet("state status mode order direction level priority severity visibility action operation role");
// The list is a sample, or one value combines several entries.
const OPEN_ENDED =
  /\be\.?g\b|\betc\b|\bexample|such as|\blike\b|includ|separated|\bcustom\b|\bor an[y ]|\bor a |\bother|combin|multiple|\.\.\.|…/i;

export const proseEnum: Rule = {
  id: "prose-enum",
  level: "warning",
  isStyle: true,
  summary: "A description lists the allowed values, and the schema has no `enum`.",
  resolution: (where) => `The values of ${where} are no longer listed only in prose.`,
  *checkTool({ parameters }) {
    for (const parameter of parameters)
      if (isFreeText(parameter) && listsValues(parameter))
        yield {
          path: parameter.path,
          label: labelOf(parameter),
          advice: ADVICE.enum,
          message: (where) =>
            `The allowed values of ${where} are listed only in prose, so the schema accepts any other value too. Put them in an \`enum\`.`,
        };
  },
};

function listsValues({ description, words }: Parameter): boolean {
  if (!/, | or |[|/:]/.test(description)) return false;
  const noun = words.at(-1) ?? "";
  const bare = CHOICES.has(noun) ? BARE_LIST.exec(description)?.[0] : undefined;
  // "State or province" lists names for the parameter, not values.
  const listed =
    CLOSED_LISTS.some((steps) => steps.every((step) => step.test(description))) ||
    (bare !== undefined && !bare.toLowerCase().includes(noun));
  return listed && !OPEN_ENDED.test(description);
}
