import { splitWords } from "../../model/words.js";
import { baseForms, hashWord } from "./spelling.js";
import { dot, newVector, normalize } from "./vector.js";
import { ACTIONS, type Action, ALTERNATIVES, COMPOUNDS, FILLERS, STOP_WORDS, SYNONYMS } from "./word-lists.js";
import { findRow, UNIT_WEIGHT, WIDTH } from "./word-table.js";

/** One object stands for a word and its plain inflections. */
export interface Word {
  text: string;
  /** The base of a participle, or else `text`. */
  root: string;
  /** Its row in the word table, and the direction that `directionOf` unpacks from it. */
  row: Uint8Array | undefined;
  direction: Float32Array | undefined;
  /** How much it says about a text's meaning: about 1 for a typical word. */
  weight: number;
  isFiller: boolean;
  actions: readonly Action[];
  /** Its lines in the word lists. */
  synonymLines: readonly string[];
  alternativeLines: readonly string[];
}

/** Two words at least this similar count as the same thing. */
export const SAME = 0.8;
const SYNONYM = 0.85;
const SAME_ROOT = 0.9;
const MOST_REMEMBERED = 50_000;
const MOST_LABEL_WORDS = 4;
const NEGATING_PREFIX = /^(?:un|de|dis|re|non|in|sub)$/;
const NONE: readonly never[] = [];

function indexWords<Key>(lists: [Key, string][]): Map<string, Key[]> {
  const index = new Map<string, Key[]>();
  for (const [key, list] of lists)
    for (const word of list.split(" ")) index.get(word)?.push(key) ?? index.set(word, [key]);
  return index;
}

const indexLines = (text: string) => indexWords(text.split("\n").map((line): [string, string] => [line, line]));
const stopWords = new Set(STOP_WORDS.split(/\s/));
const fillers = new Set(FILLERS.split(/\s/));
const actionsOf = indexWords(Object.entries(ACTIONS) as [Action, string][]);
const synonymLinesOf = indexLines(SYNONYMS);
const alternativeLinesOf = indexLines(ALTERNATIVES);
const compounds = new Map(
  COMPOUNDS.trim()
    .split("\n")
    .map((line) => line.split(/ (?=\w+$)/) as [string, string]),
);
const compoundStarts = new Set([...compounds.keys()].map((term) => term.split(" ")[0]));
const labels = new Map<string, Word[]>();
const remembered = new Map<string, Word | null>();

/** A word that the table lacks gets a direction of its own, unrelated to any other. */
export function directionOf(word: Word): Float32Array {
  if (word.direction) return word.direction;
  const { text, row } = word;
  const direction = newVector(WIDTH);
  let noise = hashWord(text);
  for (let at = 0; at < WIDTH / 2; at++) {
    noise = Math.imul(noise ^ (noise >>> 15), 0x2c1b3c6d) + 1;
    const levels = row ? (row[1 + at] as number) : (noise >>> 16) & 255;
    direction[2 * at] = (levels & 15) - 7.5;
    direction[2 * at + 1] = (levels >> 4) - 7.5;
  }
  word.direction = normalize(direction);
  return direction;
}

function lookUp(text: string): Word | null {
  if (stopWords.has(text)) return null;
  const row = findRow(text);
  const bases = baseForms(text);
  const base = bases.find(findRow) ?? (row || text.length < 4 || !text.endsWith("s") ? undefined : bases[0]);
  if (base && !row) return wordFor(base);
  return {
    text,
    root: base ?? text,
    row,
    direction: undefined,
    weight: row ? (row[0] as number) / UNIT_WEIGHT : text.charCodeAt(0) > 255 ? 0.6 : 1,
    isFiller: fillers.has(text),
    actions: actionsOf.get(text) ?? NONE,
    synonymLines: synonymLinesOf.get(text) ?? NONE,
    alternativeLines: alternativeLinesOf.get(text) ?? NONE,
  };
}

/** Null for a stop word. */
export function wordFor(text: string): Word | null {
  let word = remembered.get(text);
  if (word === undefined) {
    word = lookUp(text);
    remembered.set(text, word);
  }
  return word;
}

/** Call only between analyses: within one, a word must stay the same object. */
export function trimWordCache(): void {
  if (remembered.size + labels.size <= MOST_REMEMBERED) return;
  remembered.clear();
  labels.clear();
}

/** The words of a text in order, each compound as one. */
export function spellingOf(text: string): string[] {
  const words = splitWords(text);
  for (let at = 0; at < words.length - 1; at++) {
    if (!compoundStarts.has(words[at])) continue;
    const term = `${words[at]} ${words[at + 1]}`;
    const plural = compounds.get(term.replace(/s$/, ""));
    const word = compounds.get(term) ?? (plural && `${plural}s`);
    if (word) words.splice(at, 2, word);
  }
  return words;
}

/** The first `most` distinct words of a text, without stop words. */
export function wordsOf(text: string, most: number): Word[] {
  const words: Word[] = [];
  for (const spelling of spellingOf(text)) {
    const word = wordFor(spelling);
    if (word && !words.includes(word) && words.push(word) === most) break;
  }
  return words;
}

/** The words of a parameter's name or value. These repeat from tool to tool, so they are read once. */
export function wordsOfLabel(label: string): Word[] {
  let words = labels.get(label);
  if (!words) {
    words = wordsOf(label, MOST_LABEL_WORDS);
    labels.set(label, words);
  }
  return words;
}

export function overlap<T>(a: readonly T[], b: readonly T[]): boolean {
  for (let at = 0; at < a.length; at++) if (b.includes(a[at] as T)) return true;
  return false;
}

function negates(long: string, short: string): boolean {
  return long.length > short.length && long.endsWith(short) && NEGATING_PREFIX.test(long.slice(0, -short.length));
}

/** Opposites, or two members of one closed set. */
export function areAlternatives(a: Word, b: Word): boolean {
  return (
    a !== b && (overlap(a.alternativeLines, b.alternativeLines) || negates(a.text, b.text) || negates(b.text, a.text))
  );
}

/** From 0 to 1. */
export function similarity(a: Word, b: Word): number {
  if (a === b) return 1;
  if (a.root === b.root) return SAME_ROOT;
  if (overlap(a.synonymLines, b.synonymLines)) return SYNONYM;
  const cosine = dot(directionOf(a), directionOf(b));
  if (cosine < 0.25 || areAlternatives(a, b)) return 0;
  const isDerived = a.text.startsWith(b.text.slice(0, 5)) || b.text.startsWith(a.text.slice(0, 5));
  return isDerived && cosine > 0.55 ? SYNONYM : Math.min(cosine, 0.75);
}

/** The similarity of the nearest of `others`. */
export function bestMatch(word: Word, others: readonly Word[]): number {
  if (others.includes(word)) return 1;
  let best = 0;
  for (let at = 0; at < others.length; at++) best = Math.max(best, similarity(word, others[at] as Word));
  return best;
}

export function isAmong(word: Word, others: readonly Word[]): boolean {
  return bestMatch(word, others) >= SAME;
}

/** Stricter than `isAmong`: the word itself, in any form. */
export function within(word: Word, words: readonly Word[]): boolean {
  return words.some(({ root }) => root === word.root);
}
