const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-zß-ÿ]+\d*|\d+|[\u0100-\u1fff]+|[\u3040-\ud7af]+/g;
/** Chinese, Japanese and Korean, which are read as overlapping pairs of characters. */
const FIRST_IDEOGRAPH = 0x3040;
const LONGEST_NAME = 200;

/** The lower-case words of prose or of a name in any convention. */
export function splitWords(text: string): string[] {
  const words: string[] = [];
  for (const word of text.match(WORD) ?? []) {
    if (word.charCodeAt(0) < FIRST_IDEOGRAPH) words.push(word.toLowerCase());
    else for (let at = 0; at < Math.max(1, word.length - 1); at++) words.push(word.slice(at, at + 2));
  }
  return words;
}

/** The words of an identifier or a short phrase. */
export function nameWords(name: string): string[] {
  return splitWords(name.slice(0, LONGEST_NAME));
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
