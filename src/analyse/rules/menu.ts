import { distance } from "fastest-levenshtein";
import type { Tool } from "../../model/tool.js";
import { nameWords } from "../../model/words.js";
import { readDefinition } from "./definition.js";
import { isVerb } from "./verbs.js";

export type Menu = ReturnType<typeof readMenu>;

/** What a server's names look like, for telling whether a word in a text is meant as one of them. */
export function readMenu(tools: Tool[]) {
  const names = new Set(tools.map(({ name }) => name));
  // Each name by its words, and by its words without a prefix.
  const byEnding = new Map<string, string>();
  const firstWords = new Set<string | undefined>();
  for (const { name, words } of tools.map(readDefinition)) {
    firstWords.add(words[0]);
    // A verb is no prefix: `user_info` is more likely a field than `get_user_info`.
    for (let at = 0; at < words.length - 1 && !isVerb(words[at - 1] ?? ""); at++)
      if (at === 0 || !byEnding.has(words.slice(at).join(" "))) byEnding.set(words.slice(at).join(" "), name);
  }
  let schemaWords: Set<unknown> | undefined;
  return {
    names,
    firstWords,
    words: new Set(tools.flatMap((tool) => readDefinition(tool).words)),
    styles: new Set([...names].map(styleOf)),
    fullNameOf: (name: string) => byEnding.get(nameWords(name).join(" ")),
    nearestTo: (name: string) => nearestByWords(name, tools),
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

/** The name that shares most words, counting a verb for less than its object. Spelling decides a tie. */
function nearestByWords(name: string, tools: Tool[]): string {
  const wanted = nameWords(name);
  const scored = tools.map(readDefinition).map(({ name: listed, words }) => ({
    listed,
    shared: wanted.reduce((sum, word) => sum + (words.includes(word) ? (isVerb(word) ? 1 : 2) : 0), 0),
    away: distance(name, listed.slice(0, 200)),
  }));
  const isTypo = ({ away }: { away: number }): number => Number(away <= 2);
  return scored.sort((a, b) => isTypo(b) - isTypo(a) || b.shared - a.shared || a.away - b.away)[0]?.listed ?? "";
}

export function styleOf(name: string): string {
  return name.includes("_") ? "snake" : name.includes("-") ? "kebab" : /[a-z][A-Z]/.test(name) ? "camel" : "word";
}
