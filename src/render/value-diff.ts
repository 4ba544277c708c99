import { diffArrays } from "diff";
import type { Change } from "../model/report.js";
import type { Json } from "../shared/json.js";
import { shorten } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";

const LONGEST_TEXT = 20_000;
const MOST_LINES = 14;
const WIDTH = 88;
const MOST_UNITS = 500;

/** One line for each key or item, without brackets. A value that fits stays on its key's line. */
function outlineOf(value: Json | undefined, indent = ""): string[] {
  if (typeof value !== "object" || value === null) return [JSON.stringify(value)];
  const lines: string[] = [];
  for (const [key, child] of Object.entries(value)) {
    if (lines.length > MOST_UNITS) break;
    const label = indent + (Array.isArray(value) ? "-" : `${shorten(key, WIDTH)}:`);
    const inline = `${label} ${JSON.stringify(child)}`;
    const isLeaf = typeof child !== "object" || inline.length <= WIDTH || indent.length > WIDTH / 4;
    lines.push(...(isLeaf ? [inline] : [label, ...outlineOf(child, `${indent}  `)]));
  }
  return lines;
}

/** Prose is compared by sentence. */
function unitsOf(value: Json | undefined): string[] {
  if (typeof value !== "string") return value === undefined ? [] : outlineOf(value);
  return shorten(value, LONGEST_TEXT)
    .split(/\n|(?<=[.!?。]) /)
    .map((unit) => unit.trim())
    .filter(Boolean);
}

/** A summary such as "`minimum` set to `1`" leaves nothing to show. */
function isToldInFull({ summary, before, after }: Change): boolean {
  const isTold = (value: Json | undefined): boolean =>
    typeof value === "string" ? summary.includes(`\`${value}\``) : typeof value !== "object" || value === null;
  return isTold(before) && isTold(after);
}

function wrapUnit(unit: string): string[] {
  const indent = " ".repeat(unit.length - unit.trimStart().length + 2);
  return wrap(shorten(unit, 6 * WIDTH), WIDTH).map((line, at) => (at ? indent + line : line));
}

/** The lines of a short unified diff. Empty if there is nothing to see, as when only white space differs. */
export function valueDiff(change: Change | undefined): string[] {
  if (!change || isToldInFull(change)) return [];
  const [old, now] = [unitsOf(change.before), unitsOf(change.after)];
  const parts = diffArrays(old, now, { maxEditLength: 200 }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ];
  if (!parts.some((part) => part.added || part.removed)) return [];
  const lines = parts.flatMap(({ added, removed, value }, at) => {
    if (!added && !removed) {
      const kept = new Set([...(at > 0 ? [0] : []), ...(at < parts.length - 1 ? [value.length - 1] : [])]);
      return [...kept].map((index) => `  ${shorten(value[index] ?? "", WIDTH)}`);
    }
    const wrapped = value.slice(0, MOST_LINES).flatMap((unit) => wrapUnit(unit));
    const isCut = wrapped.length > MOST_LINES || value.length > MOST_LINES;
    return [...wrapped.slice(0, MOST_LINES), ...(isCut ? ["…"] : [])].map((line) => `${added ? "+" : "-"} ${line}`);
  });
  return lines.length > 3 * MOST_LINES ? [...lines.slice(0, 3 * MOST_LINES), "  …"] : lines;
}
