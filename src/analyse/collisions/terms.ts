import { splitWords, wordSet } from "../../model/words.js";
import { append } from "../../shared/pairing.js";
import { ACTIONS, COMPOUNDS, FORMATS, FORMS, STOP_WORDS, SYNONYMS } from "./word-lists.js";

export interface Word {
  /** In the singular, and the same for all synonyms. */
  term: string;
  isPlural: boolean;
}

const NO_PLURAL = /(?:ss|us|is|^alias|^news|^has|^was|^its|^does|^kubernetes|^k8s)$/;
const PLURAL_IN_ES = /(?:ss|sh|ch|x|tus|alias)es$/;

const linesOf = (list: string): string[][] =>
  list
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
const stopWords = wordSet(STOP_WORDS);
const forms = wordSet(FORMS);
const formats = wordSet(FORMATS);
const synonyms = new Map(linesOf(SYNONYMS).flatMap((line) => line.map((word) => [word, line[0] as string])));
const compounds = new Map(linesOf(COMPOUNDS).map(([first, second, word]) => [`${first} ${second}`, word as string]));
const actions = new Map<string, string[]>();
for (const [action, verbs] of Object.entries(ACTIONS))
  for (const verb of verbs.split(" ")) append(actions, verb, action);

function singular(word: string): string {
  if (word.length < 3 || !word.endsWith("s") || NO_PLURAL.test(word)) return word;
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.slice(0, PLURAL_IN_ES.test(word) ? -2 : -1);
}

export function readWords(text: string): Word[] {
  const words: Word[] = [];
  for (const part of splitWords(text)) {
    const compound = compounds.get(`${words.at(-1)?.term} ${singular(part)}`);
    if (compound) words.pop();
    const base = singular(compound ?? part);
    words.push({ term: synonyms.get(base) ?? base, isPlural: part !== singular(part) || base !== (compound ?? base) });
  }
  return words;
}

export const isStopWord = (term: string): boolean => stopWords.has(term);
export const isVersion = (term: string): boolean => /^v\d+$/.test(term);
export const isForm = (term: string): boolean => forms.has(term) || isVersion(term);
export const isFormat = (term: string): boolean => formats.has(term);
export const isListedVerb = (term: string): boolean => actions.has(term);

/** A verb that is not listed is an action of its own. */
export function actionsOf(verb: string | undefined): string[] {
  return verb ? (actions.get(verb) ?? [verb]) : [];
}

/** The terms of a text, without stop words. */
export function termsOf(text: string): string[] {
  return readWords(text)
    .map(({ term }) => term)
    .filter((term) => !isStopWord(term));
}

export const overlap = (a: readonly string[], b: readonly string[]): boolean => a.some((term) => b.includes(term));
export const isWithin = (some: readonly string[], all: readonly string[]): boolean =>
  some.every((term) => all.includes(term));
export const without = (some: readonly string[], others: readonly string[]): string[] =>
  some.filter((term) => !others.includes(term));
export const areEqual = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((term, at) => term === b[at]);
