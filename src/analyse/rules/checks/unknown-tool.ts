import { nameWords } from "../../../model/words.js";
import { quote } from "../../../shared/text/quote.js";
import { type Menu, readMenu, styleOf } from "../menu.js";
import type { Rule } from "../rule.js";
import { textsOf } from "../texts.js";
import { isVerb } from "../verbs.js";

// A name of several words, or of one in backticks, that is not part of a path, an address or an assignment.
const NAME =
  /(?<![\w./$@{<#-])(?:[A-Za-z][A-Za-z\d]{0,40}(?:[_-]{1,2}[A-Za-z\d]{1,40}){1,10}|[a-z]{1,20}(?:[A-Z][a-z\d]{1,20}){1,10}|(?<=`)[A-Za-z]{1,40}(?=`))(?![\w/=*-]|\.\w)/g;
const CITE_BEFORE = /\b(?:via|from|by|with|after|before|then|first|than|of|unlike|over) (?:the )?[`'"*]{0,2}$/i;
const RIVAL_BEFORE = /\b(?:instead of|rather than|built-?in|default|your|client's) (?:the )?[`'"*]{0,2}$/i;
const ORDER_BEFORE = /\b(?:use|using|call|calling|invoke|see|run|try|prefer)(?: the)?(?: tool)? [`'"*]{0,2}$/i;
const TOOL_AFTER = /^(?:\(\))?[`'"*]{0,2} tool\b/i;
const NOT_A_TOOL_AFTER =
  /^(?:\(\))?[`'"*]{0,2} (?:param|field|arg|option|flag|propert|action|operation|method|function|api|endpoint|command|prompt|resource|scope|permission|event|hook)/i;
const OTHER_SERVER_AFTER = /^[`'"*]{0,2}(?: tool)? \(?(?:from|of|in|on) (?!this\b)(?:\S+ ){1,3}(?:server|mcp)\b/i;
// A text may name the tool that this one replaces.
const HISTORY =
  /\b(?:replac(?:es|ing)|formerly|previously|renamed from|supersedes|successor|legacy|former|old)\b[^.]{0,60}$/i;

export const unknownTool: Rule = {
  id: "unknown-tool",
  level: "warning",
  summary: "A description or the instructions name a tool that is not listed.",
  resolution: () => "The text no longer names a tool that is not listed.",
  *checkList(subject, _settings, base) {
    const menu = readMenu(subject.tools);
    if (menu.names.size === 0) return;
    const former = new Set(base?.tools.map(({ name }) => name));
    for (const { tool, path, text } of textsOf(subject)) {
      const seen = new Set<string>();
      for (const { 0: name, index } of text.matchAll(NAME)) {
        if (menu.names.has(name) || seen.has(name)) continue;
        const after = text.slice(index + name.length, index + name.length + 60);
        // Most matches are parameters or hyphenated words, which this rules out cheaply.
        if (!former.has(name) && !menu.resemblesTool(name) && !TOOL_AFTER.test(after)) continue;
        const before = text.slice(Math.max(0, index - 80), index);
        const isMeant = former.has(name) || readsAsTool(name, { before, after, inInstructions: !tool }, menu);
        if (!isMeant || HISTORY.test(before) || menu.isSchemaWord(name)) continue;
        const renamed = base?.renames.get(name);
        const meant = renamed ?? menu.fullNameOf(name);
        // An example of the tool's own call misleads nobody: the model is already looking at that tool.
        if (meant === tool && !renamed) continue;
        seen.add(name);
        yield {
          tool,
          path,
          // Names that all lack a prefix, or are all spelt in another style, have one cause.
          cause: `${Boolean(tool)} ${meant && !renamed ? "" : name}`,
          label: name,
          detail: name,
          message: (names) =>
            `${tool ? "The description mentions" : "The instructions mention"} ${names}, but no tool is listed under that name, so such a call fails. The nearest name${names === quote(name) ? "" : ` to ${quote(name)}`} is ${quote(meant ?? menu.nearestTo(name))}. Correct the text.`,
        };
      }
    }
  },
};

interface Surroundings {
  before: string;
  after: string;
  /** Instructions are mostly about tools, while a description also names parameters and values. */
  inInstructions: boolean;
}

/** Whether a word is written like a tool's name, in a place where a tool is meant. */
function readsAsTool(name: string, { before, after, inInstructions }: Surroundings, menu: Menu): boolean {
  const style = styleOf(name);
  if (style === "word" || NOT_A_TOOL_AFTER.test(after) || OTHER_SERVER_AFTER.test(after)) return false;
  const isCalledTool = TOOL_AFTER.test(after);
  const isOrdered = ORDER_BEFORE.test(before);
  const isCited = isOrdered || inInstructions || before.endsWith("`") || CITE_BEFORE.test(before);
  const words = nameWords(name);
  const startsWithVerb = isVerb(words[0] ?? "");
  const hasFullName = menu.fullNameOf(name) !== undefined;
  // English has hyphens too, as in "a read-only tool".
  if (style === "kebab" && !/[`'"]$/.test(before) && !(menu.styles.has(style) && (isOrdered || hasFullName)))
    return false;
  if (hasFullName) return isCalledTool || isOrdered || before.endsWith("`") || (isCited && startsWithVerb);
  // A tool that is to be avoided may be the client's own, and a call with arguments is code.
  if (RIVAL_BEFORE.test(before) || /^\([^)]/.test(after) || !menu.styles.has(style)) return false;
  if (isCalledTool || (isOrdered && startsWithVerb && !after.startsWith("("))) return true;
  const hasOwnPrefix = menu.firstWords.has(words[0]) && words.some(isVerb);
  return isCited && (hasOwnPrefix || (startsWithVerb && words.some((word) => menu.words.has(word))));
}
