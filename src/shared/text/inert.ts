// Controls, and characters that are invisible or reorder the text around them.
const UNSEEN =
  /[^\t\n -~\u00a0-\u061b\u061d-\u200a\u200c-\u200d\u2010-\u2027\u202f-\u205f\u2070-\ud7ff\ue000-\ufefe\uff00-\ufff8\ufffc-\u{dffff}]/gu;

function escapeUnits(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Escapes text so that a terminal or a CI runner displays it and does not act on it. */
export function inert(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNSEEN, escapeUnits)
    .replace(/##(?=(vso)?\[)/g, "## ")
    .replace(/(?<![\w:>)])::(?=[\w-])/g, ": :");
}

/** JSON that is as safe to print as `inert` text, and still parses to the same value. */
export function inertJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  return `${json.replace(UNSEEN, escapeUnits).replace(/#(?=#(vso)?\[)|(?<![\w:>)]):(?=:[\w-])/g, escapeUnits)}\n`;
}

/** Someone else's text on one line of a terminal. */
export function oneLine(text: string): string {
  return inert(text.replace(/\s+/g, " ").trim());
}
