// Report text is plain text in which `backticks` mark a quotation. Renderers escape all of it for their medium.

/** Someone else's text as a short quotation on one line. */
export function quote(text: string, maxLength = 100): string {
  return `\`${shorten(text, maxLength).replace(/\s+/g, " ").replaceAll("`", "'") || " "}\``;
}

export function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** `a`, `b` and 58 more */
export function quoteList(names: readonly string[], most = 3): string {
  const shown = names.slice(0, names.length === most + 1 ? most + 1 : most).map((name) => quote(name));
  return joinWithAnd(shown.length < names.length ? [...shown, `${names.length - shown.length} more`] : shown);
}

export function joinWithAnd(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
}

/** 1,840. `toLocaleString` would load ICU data, which costs more than most reports. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}
