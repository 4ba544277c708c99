const WORD = /[A-Z]?[a-z\u00c0-\uffff][a-z\d\u00c0-\uffff]*|[A-Z]+\d*(?![a-z])|\d+/g;

/** The words of an identifier or a short phrase, in lower case. */
export function nameWords(name: string): string[] {
  return (name.slice(0, 200).match(WORD) ?? []).map((word) => word.toLowerCase());
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
