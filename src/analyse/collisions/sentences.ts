import type { Tool } from "../../model/tool.js";

/** Claude Code cuts a description here, so later text decides nothing. */
const LONGEST_DESCRIPTION = 4096;
const SENTENCE_END = /[.!?]\s+(?![a-z])|[\n。；]\s*|\s(?=(?:Args|Returns|Parameters|Examples?):)/;
const RETIRED =
  /\b(?:deprecated|obsolete|superseded|legacy (?:tool|method|name|alias)|alias (?:of|for|to)|an alias|backwards?[ -]compat\w*|(?:been|tool is|was) (?:renamed to|replaced by))\b|已弃用|已废弃/i;
/** "Finds deprecated calls" and "the `id` parameter is deprecated" retire no tool. */
const OTHER_THING_RETIRED =
  /\bdeprecated (?!alias)[a-z]+s\b|\b(?:param\w*|field|argument|option)\b[^.]{0,40}deprecated/i;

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

/** The sentence in which a tool calls itself deprecated or an alias, and the next one. Empty for other tools. */
export function retirementOf(sentences: string[]): string[] {
  const at = sentences.findIndex((sentence) => RETIRED.test(sentence));
  // Such a notice stands at the start of a description or at its very end.
  const isBuried = at > 2 && at < sentences.length - 2;
  return at < 0 || isBuried || OTHER_THING_RETIRED.test(sentences[at] as string) ? [] : sentences.slice(at, at + 2);
}

/** For each item, the number of lists that hold it. */
export function countOccurrences<T>(lists: readonly (readonly T[])[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const list of lists) for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
