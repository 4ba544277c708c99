import { distance } from "fastest-levenshtein";
import { joinWithAnd, quote } from "./quote.js";

/** The choice that `word` is likely to be a misspelling of, if any. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const away = (choice: string): number => distance(word.slice(0, 100).toLowerCase(), choice.toLowerCase());
  const [first] = [...choices].sort((a, b) => away(a) - away(b));
  return first !== undefined && away(first) <= Math.max(2, first.length * 0.4) ? first : undefined;
}

/** The next step after a misspelt word: the nearest right one, or all of them if none is near. */
export function suggest(word: string, choices: readonly string[]): string {
  const meant = nearest(word, choices);
  return meant === undefined
    ? `The choices are ${joinWithAnd(choices.map((choice) => quote(choice)))}.`
    : `Did you mean ${quote(meant)}?`;
}
