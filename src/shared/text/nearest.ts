import { distance } from "fastest-levenshtein";
import { joinWithAnd, quote } from "./quote.js";

/** The next step after a misspelt word: the nearest right one, or all of them if none is near. */
export function suggest(word: string, choices: readonly string[]): string {
  const away = (choice: string): number => distance(word.slice(0, 100).toLowerCase(), choice.toLowerCase());
  const [nearest = ""] = [...choices].sort((a, b) => away(a) - away(b));
  return away(nearest) <= Math.max(2, nearest.length * 0.4)
    ? `Did you mean ${quote(nearest)}?`
    : `The choices are ${joinWithAnd(choices.map((choice) => quote(choice)))}.`;
}
