/** Breaks one line at spaces. A longer word stays whole, and so does the indent. */
export function wrap(text: string, width: number): string[] {
  const lines = [""];
  for (const word of text.match(/ *[^ ]+/g) ?? []) {
    const last = lines.at(-1) as string;
    if (last && last.length + word.length > width) lines.push(word.trimStart());
    else lines[lines.length - 1] = last + word;
  }
  return lines;
}
