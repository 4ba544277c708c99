import type { Tool } from "../../model/tool.js";

const LONGEST_DESCRIPTION = 6000;
const SENTENCE_END = /[.!?]\s+(?![a-z])|[\n。；]\s*|\s(?=(?:Args|Returns|Parameters|Examples?):)/;
/** From this many tools on, a sentence is boilerplate. An opening needs one more: real duplicates share theirs. */
const REPEATS = 3;

export function sentencesOf({ description, annotations }: Tool): string[] {
  const text = description || (typeof annotations.title === "string" ? annotations.title : "");
  return (
    text
      .slice(0, LONGEST_DESCRIPTION)
      // Lines that were only wrapped are joined.
      .replace(/\n[ \t]{0,40}(?=[a-z]+[ ,.])/g, " ")
      .split(SENTENCE_END)
      .map((sentence) => sentence.trim().replace(/\.$/, ""))
      .filter(Boolean)
  );
}

export function countOccurrences<T>(lists: readonly (readonly T[])[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const list of lists) for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Each description without the sentences that the server repeats across its tools. */
export function withoutBoilerplate(descriptions: readonly string[][]): string[][] {
  const uses = countOccurrences(descriptions);
  return descriptions.map((sentences) =>
    sentences.filter((sentence, at) => (uses.get(sentence) as number) < REPEATS + (at === 0 ? 1 : 0)),
  );
}
