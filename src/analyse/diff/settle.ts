import { createSnapshot, isStable, type Listing, type Snapshot } from "../../model/snapshot.js";
import { keyTools, readTools } from "../../model/tool.js";
import { isObject, type Json, own, sameJson } from "../../shared/json.js";
import { orderedObject } from "../../shared/parse-json.js";
import { sameOrder } from "./drift.js";

type Value = Json | undefined;

/** Chinese and Japanese have no spaces, so each character outside ASCII counts as a word. */
const WORD_BREAK = /[\s,]+|(?=[^ -~\s])|(?<=[^ -~\s])/;

/** Whether two texts differ only in words that vary anyway. Of a date, only the seconds may have been seen to. */
function differsOnlyByChance(base: string, head: string, samples: Value[]): boolean {
  const [baseWords = [], headWords = [], ...sampleWords] = [base, head, ...samples].map((text) =>
    String(text).split(WORD_BREAK),
  );
  if (sampleWords.some((words) => words.length !== headWords.length)) {
    // Places no longer line up, so all that is known to be steady is how the text starts and ends.
    const keepsSteadyPart = (from: (words: string[], at: number) => string | undefined): boolean => {
      const differsAt = (words: string[]): number => {
        const at = headWords.findIndex((_, place) => from(words, place) !== from(headWords, place));
        return at < 0 ? headWords.length : at;
      };
      return differsAt(baseWords) >= Math.min(...sampleWords.map(differsAt));
    };
    return keepsSteadyPart((words, at) => words[at]) && keepsSteadyPart((words, at) => words.at(-1 - at));
  }
  const varies = (at: number): boolean => sampleWords.some((words) => words[at] !== headWords[at]);
  const isByChance = (word: string, at: number): boolean =>
    word === headWords[at] || varies(at) || (/\d/.test(word) && (varies(at - 1) || varies(at + 1)));
  const isShuffled = (words: string[]): boolean => sameJson(words.toSorted(), headWords.toSorted());
  if (sampleWords.every(isShuffled)) return isShuffled(baseWords);
  return baseWords.length === headWords.length && baseWords.every(isByChance);
}

/** `base`, with the head's value wherever the head's own `samples` disagree with it in the same way. */
function settleValue(base: Value, head: Value, samples: Value[]): Value {
  const text = JSON.stringify(head);
  const varying = samples.filter((sample) => JSON.stringify(sample) !== text);
  if (varying.length === 0 || base === undefined || head === undefined) return base;
  if (isObject(base) && isObject(head)) {
    const isShuffled = varying.some((sample) => isObject(sample) && !sameJson(Object.keys(sample), Object.keys(head)));
    const keys = [...(isShuffled ? Object.keys(head) : []), ...Object.keys(base)].filter((key) =>
      Object.hasOwn(base, key),
    );
    return orderedObject(
      keys.map((key) => [
        key,
        settleValue(
          base[key],
          own(head, key),
          varying.map((sample) => own(sample, key)),
        ),
      ]),
    );
  }
  if (Array.isArray(base) && Array.isArray(head)) {
    const sorted = (items: Value): string[] =>
      Array.isArray(items) ? items.map((item) => JSON.stringify(item)).sort() : [];
    if (sameJson(sorted(base), sorted(head))) return head;
    const samplesAt = (at: number): Value[] =>
      varying.map((sample) => (Array.isArray(sample) ? sample[at] : undefined));
    const isShuffled = varying.every((sample) => sameJson(sorted(sample), sorted(head)));
    return isShuffled ? base : base.map((item, at) => settleValue(item, head[at], samplesAt(at)) as Json);
  }
  if (typeof base === "string" && typeof head === "string")
    return differsOnlyByChance(base, head, varying) ? head : base;
  return typeof base === typeof head ? head : base;
}

/** The base without the differences that the head also has from itself. A shuffle or a timestamp is no change. */
export function settleBase(base: Snapshot, head: Listing): Snapshot {
  const repeats = head.repeats.map(({ snapshot }) => snapshot);
  if (repeats.every(({ hash }) => hash === head.snapshot.hash)) return base;
  const instructions = settleValue(
    base.instructions,
    head.snapshot.instructions,
    repeats.map((repeat) => repeat.instructions),
  ) as string | null;
  if (isStable(head)) return createSnapshot({ ...base, instructions });

  const keyed = ({ tools }: Snapshot) => keyTools(readTools(tools));
  const [baseTools, headTools, samples] = [keyed(base), keyed(head.snapshot), repeats.map(keyed)];
  const isShuffled = samples.some((sample) => !sameOrder(sample, headTools));
  const keys = new Set(
    [...(isShuffled ? headTools.keys() : []), ...baseTools.keys()].filter((key) => baseTools.has(key)),
  );
  const tools = [...keys].map((key) => {
    const seen = samples.flatMap((sample) => (sample.has(key) ? [sample.get(key)?.raw] : []));
    return settleValue(baseTools.get(key)?.raw, headTools.get(key)?.raw, seen) as Json;
  });
  return createSnapshot({ ...base, instructions, tools });
}
