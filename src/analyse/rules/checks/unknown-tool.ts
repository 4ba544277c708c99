import { closest } from "fastest-levenshtein";
import type { Tool } from "../../../model/tool.js";
import { nameWords } from "../../../model/words.js";
import { quote } from "../../../shared/text/quote.js";
import { readDefinition } from "../definition.js";
import type { Rule } from "../rule.js";
import { textsOf } from "../texts.js";
import { isVerb } from "../verbs.js";

// A name of several words, or of one in backticks, that is not part of a path, an address or an assignment.
const NAME =
  /(?<![\w./$@{<#-])(?:[A-Za-z][A-Za-z\d]{0,40}(?:[_-]{1,2}[A-Za-z\d]{1,40}){1,10}|[a-z]{1,20}(?:[A-Z][a-z\d]{1,20}){1,10}|(?<=`)[A-Za-z]{1,40}(?=`))(?![\w/=*-]|\.\w)/g;
const CALL_BEFORE =
  /\b(?:use|using|call|calling|see|run|try|via|from|by|with|after|before|than|of)(?: the)?(?: tool)? [`'"*]{0,2}$/i;
const ORDER_BEFORE = /\b(?:use|using|call|calling|see|run|try)(?: the)?(?: tool)? [`'"*]{0,2}$/i;
const TOOL_AFTER = /^(?:\(\))?[`'"*]{0,2} tool\b/i;
const NOT_A_TOOL_AFTER =
  /^(?:\(\))?[`'"*]{0,2} (?:param|field|arg|option|flag|propert|action|operation|method|function|api|endpoint|command|prompt|resource|scope|permission|event|hook)/i;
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
        const before = text.slice(Math.max(0, index - 80), index);
        const after = text.slice(index + name.length, index + name.length + 20);
        const isMeant = former.has(name) || readsAsTool(name, before, after, menu);
        if (!isMeant || HISTORY.test(before) || menu.isSchemaWord(name)) continue;
        const meant = menu.fullNameOf(name);
        // An example of the tool's own call misleads nobody: the model is already looking at that tool.
        if (meant === tool) continue;
        seen.add(name);
        yield {
          tool,
          path,
          cause: name,
          identity: JSON.stringify([tool, path, name]),
          message: (where) =>
            `The text at ${where} names the tool ${quote(name)}, which is not listed, so a model that follows it makes a call that fails. The nearest name is ${quote(meant ?? menu.nearestTo(name))}. Correct the text.`,
        };
      }
    }
  },
};

type Menu = ReturnType<typeof readMenu>;

function readMenu(tools: Tool[]) {
  const names = new Set(tools.map(({ name }) => name));
  // Each name by its words, and by its words without a prefix.
  const byEnding = new Map<string, string>();
  const firstWords = new Set<string | undefined>();
  for (const { name, words } of tools.map(readDefinition)) {
    firstWords.add(words[0]);
    for (let at = 0; at < words.length - 1; at++)
      if (at === 0 || !byEnding.has(words.slice(at).join(" "))) byEnding.set(words.slice(at).join(" "), name);
  }
  let schemaWords: Set<unknown> | undefined;
  return {
    names,
    firstWords,
    styles: new Set([...names].map(styleOf)),
    fullNameOf: (name: string) => byEnding.get(nameWords(name).join(" ")),
    nearestTo: (name: string) =>
      closest(
        name,
        [...names].map((listed) => listed.slice(0, 200)),
      ),
    /** Whether it is the name of a parameter or a field, or one of their values. */
    isSchemaWord(name: string): boolean {
      schemaWords ??= new Set(
        tools
          .map(readDefinition)
          .flatMap(({ inputs, outputs }) => [...inputs, ...outputs])
          .flatMap(({ name: key, schema }) => [key, schema.const, schema.default, schema.enum].flat()),
      );
      return schemaWords.has(name);
    },
  };
}

function styleOf(name: string): string {
  return name.includes("_") ? "snake" : name.includes("-") ? "kebab" : /[a-z][A-Z]/.test(name) ? "camel" : "word";
}

function readsAsTool(name: string, before: string, after: string, menu: Menu): boolean {
  const style = styleOf(name);
  if (style === "word" || NOT_A_TOOL_AFTER.test(after)) return false;
  const isCalledTool = TOOL_AFTER.test(after);
  const isQuoted = /[`'"]$/.test(before);
  if (!isCalledTool && !isQuoted && !CALL_BEFORE.test(before)) return false;
  const words = nameWords(name);
  const startsWithVerb = isVerb(words[0] ?? "");
  // English has hyphens too, as in "a read-only tool".
  if (
    style === "kebab" &&
    !isQuoted &&
    !(menu.styles.has(style) && (ORDER_BEFORE.test(before) || menu.fullNameOf(name)))
  )
    return false;
  if (menu.fullNameOf(name)) return startsWithVerb || isCalledTool || ORDER_BEFORE.test(before);
  if (!menu.styles.has(style)) return isCalledTool && startsWithVerb;
  if (isCalledTool) return true;
  const hasOwnPrefix = menu.firstWords.has(words[0]) && words.some(isVerb);
  return (startsWithVerb || hasOwnPrefix) && CALL_BEFORE.test(before);
}
