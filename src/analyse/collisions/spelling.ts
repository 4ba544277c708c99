/** What a word may be an inflection of, likeliest first. Only a dictionary can tell which is right. */
export function baseForms(word: string): string[] {
  if (word.length < 3) return [];
  if (word.endsWith("ies") || word.endsWith("ied")) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (word.endsWith("es")) return [word.slice(0, -1), word.slice(0, -2)];
  if (word.endsWith("s")) return word.endsWith("ss") ? [] : [word.slice(0, -1)];
  const stem = word.endsWith("ing") ? word.slice(0, -3) : word.endsWith("ed") ? word.slice(0, -2) : "";
  if (stem.length < 2) return [];
  return stem.at(-1) === stem.at(-2) ? [stem, stem.slice(0, -1)] : [`${stem}e`, stem];
}

/** FNV-1a. */
export function hashWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}
