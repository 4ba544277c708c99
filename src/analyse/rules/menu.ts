import { distance } from "fastest-levenshtein";
import type { Tool } from "../../model/tool.js";
import { nameWords } from "../../model/words.js";
import { readDefinition } from "./definition.js";
import { isVerb } from "./verbs.js";

// Each wrong name is compared with the listed ones, and a list may hold thousands of both.
const MOST_COMPARED = 1000;

export type Menu = ReturnType<typeof readMenu>;

/** What a server's names look like, for telling whether a word in a text is meant as one of them. */
export function readMenu(tools: Tool[]) {
  const names = new Set(tools.map(({ name }) => name));
  // Each name by its words, and by its words without a prefix.
  const byEnding = new Map<string, string>();
  const firstWords = new Set<string | undefined>();
  for (const { name, words } of tools.map(readDefinition)) {
    firstWords.add(words[0]);
    // A verb does not count as a prefix: `user_info` is more likely a field than short for `get_user_info`.
    for (let at = 0; at < words.length - 1 && !isVerb(words[at - 1] ?? ""); at++)
      if (at === 0 || !byEnding.has(words.slice(at).join(" "))) byEnding.set(words.slice(at).join(" "), name);
  }
  const fullNameOf = (name: string): string | undefined => byEnding.get(nameWords(name).join(" "));
  const resemblances = new Map<string, boolean>();
  let schemaWords: Set<unknown> | undefined;
  return {
    names,
    firstWords,
    words: new Set(tools.flatMap((tool) => readDefinition(tool).words)),
    styles: new Set([...names].map(styleOf)),
    fullNameOf,
    nearestTo: (name: string) => nearestByWords(name, tools.slice(0, MOST_COMPARED)),
    /** Whether it holds a verb, or is another spelling of a listed name. */
    resemblesTool(name: string): boolean {
      const resembles = resemblances.get(name) ?? (nameWords(name).some(isVerb) || fullNameOf(name) !== undefined);
      resemblances.set(name, resembles);
      return resembles;
    },
    /** Whether it is the name of a parameter or a field, or one of their values. */
    isSchemaWord(name: string): boolean {
      schemaWords ??= schemaWordsOf(tools);
      return schemaWords.has(name);
    },
  };
}

function schemaWordsOf(tools: Tool[]): Set<unknown> {
  const words = new Set<unknown>();
  for (const { inputs, outputs } of tools.map(readDefinition))
    for (const { name, schema } of inputs.concat(outputs)) {
      words.add(name).add(schema.const).add(schema.default);
      if (Array.isArray(schema.enum)) for (const value of schema.enum) words.add(value);
    }
  return words;
}

/**
 * The listed name that shares the most words with `name`, where a verb counts less than a noun. A likely typo wins
 * outright, and edit distance breaks ties.
 */
function nearestByWords(name: string, tools: Tool[]): string {
  const wanted = nameWords(name).map((word) => ({ word, weight: isVerb(word) ? 1 : 2 }));
  let best = { name: "", score: -Infinity };
  for (const { name: listed, words } of tools.map(readDefinition)) {
    const shared = wanted.reduce((sum, { word, weight }) => sum + (words.includes(word) ? weight : 0), 0);
    const away = distance(name, listed.slice(0, 200));
    const score = (away <= 2 ? 100 : shared) - away / 1000;
    if (score > best.score) best = { name: listed, score };
  }
  return best.name;
}

export function styleOf(name: string): string {
  return name.includes("_") ? "snake" : name.includes("-") ? "kebab" : /[a-z][A-Z]/.test(name) ? "camel" : "word";
}
