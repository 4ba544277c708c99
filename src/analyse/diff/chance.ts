// Tells a real edit from random variation, in a text or a number that differs at each start.
import { diffArrays } from "diff";
import { MOMENT } from "./clock.js";

/** The values that one place had on each side. The first of each is the one that is compared. */
export interface Samples<T> {
  /** A saved list has only one. */
  base: T[];
  head: T[];
}

/** A time, a UUID, a word, or any other character. Chinese and Japanese have no spaces, so there each character counts. */
const TOKEN = new RegExp(String.raw`${MOMENT}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[A-Za-z\d]+|\S`, "gu");
/** Texts that differ in more tokens than this are not compared word by word. */
const MOST_EDITS = 2_000;
const MINUTES_APART = 5;

/** A number or a text as milliseconds since 1970, if it is a time near our own. */
function asTime(value: string | number): number | undefined {
  const text = String(value);
  if (/^[12]\d{9}(?:\.\d+)?$/.test(text)) return Number(text) * 1000;
  if (/^[12]\d{12}(?:\.\d+)?$/.test(text)) return Number(text);
  return (/\d{4}.*:/.test(text) && Date.parse(text)) || undefined;
}

/** Whether the gap between the two sides is small compared with the spread within each side. */
function areNear({ base, head }: Samples<number>, least = 0): boolean {
  const range = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const gap = Math.max(Math.min(...base) - Math.max(...head), Math.min(...head) - Math.max(...base));
  return gap <= Math.max(least, 10 * range(base), 10 * range(head));
}

/** Undefined unless all the values are times. */
function timesAgree(samples: Samples<string | number>, isSaved: boolean): boolean | undefined {
  const [base, head] = [samples.base, samples.head].map((values) => values.map(asTime)) as [number[], number[]];
  if (![...base, ...head].every(Boolean)) return undefined;
  // A saved list may be of any age.
  return (isSaved && Math.max(...base) <= Math.max(...head)) || areNear({ base, head }, MINUTES_APART * 60_000);
}

export function numberDiffersByChance(samples: Samples<number>): boolean {
  return timesAgree(samples, samples.base.length === 1) ?? areNear(samples);
}

/** A stretch in which two texts differ: the tokens from `start` of the second stand where the first has `removed`. */
interface Hunk {
  start: number;
  added: string[];
  removed: string[];
}

function findHunks(from: string[], to: string[]): Hunk[] {
  const parts = diffArrays(from, to, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ start: 0, added: to, removed: from }];
  const hunks: Hunk[] = [];
  let [at, hunk]: [number, Hunk | undefined] = [0, undefined];
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (!hunk) hunks.push({ start: at, added: [], removed: [] });
      hunk = hunks.at(-1) as Hunk;
      hunk[added ? "added" : "removed"] = hunk[added ? "added" : "removed"].concat(value);
    } else hunk = undefined;
    if (!removed) at += value.length;
  }
  return hunks;
}

/**
 * What varies among one side's samples: the varying tokens, and the positions between tokens of the first sample that
 * they touch.
 */
function findVarying(
  [first = [], ...others]: string[][],
  readings: string[],
): { tokens: Set<string>; gaps: Set<number> } {
  const clocks = first.flatMap((token, start) =>
    readings.includes(token) ? { start, added: [token], removed: [] } : [],
  );
  const hunks = [...clocks, ...others.flatMap((other) => findHunks(other, first))];
  const tokens = new Set(hunks.flatMap(({ added, removed }) => [...added, ...removed]));
  const gaps = new Set<number>();
  for (const { start, added } of hunks) {
    // In a run of equal tokens, a diff may pick any of them.
    let [from, to] = [start, start + added.length];
    while (tokens.has(first[from - 1] as string)) from--;
    while (tokens.has(first[to] as string)) to++;
    for (let gap = from; gap <= to; gap++) gaps.add(gap);
  }
  return { tokens, gaps };
}

/** Whether some token is in every sample of `always` and in no sample of `never`. */
function hasOwnToken(always: string[][], never: string[][], ignored: string[]): boolean {
  const [others, sets] = [new Set([...never.flat(), ...ignored]), always.map((tokens) => new Set(tokens))];
  return (always[0] ?? []).some((token) => !others.has(token) && sets.every((set) => set.has(token)));
}

/** Whether the two sides' texts differ only in the places and ways in which the head's text varies between starts. */
export function textDiffersByChance(samples: Samples<string>, clockReadings: string[]): boolean {
  const tokenise = (text: string): string[] => text.match(TOKEN) ?? [];
  const [base, head] = [samples.base.map(tokenise), samples.head.map(tokenise)];
  const [baseTokens = [], headTokens = []] = [base[0], head[0]];
  const isSaved = base.length === 1;
  const sorted = (tokens: string[]): string => tokens.toSorted().join(" ");
  const isShuffled = head.some((tokens) => tokens.join(" ") !== headTokens.join(" "));
  if (isShuffled && head.every((tokens) => sorted(tokens) === sorted(headTokens)))
    return sorted(baseTokens) === sorted(headTokens);
  if (hasOwnToken(head, base, clockReadings) || (!isSaved && hasOwnToken(base, head, clockReadings))) return false;

  const [onBase, onHead] = [findVarying(base, clockReadings), findVarying(head, clockReadings)];
  const varies = (token: string): boolean => onHead.tokens.has(token) || onBase.tokens.has(token);
  const hunks = findHunks(baseTokens, headTokens);
  return (
    hunks.length > 0 &&
    hunks.every(({ start, added, removed }) => {
      if (!onHead.gaps.has(start) || !onHead.gaps.has(start + added.length) || !added.every(varies)) return false;
      const [before = "", after = ""] = [removed[0], added[0]];
      if (
        removed.length === 1 &&
        added.length === 1 &&
        timesAgree({ base: [before], head: [after] }, isSaved) === false
      )
        return false;
      // A saved list does not show which of its tokens vary, so each removed token may be paired with a varying one of
      // the head.
      return removed.filter((token) => !varies(token)).length <= (isSaved ? added.length : 0);
    })
  );
}
