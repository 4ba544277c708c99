import { diffArrays } from "diff";
import type { Change } from "../model/report.js";
import { asText, type Json } from "../shared/json.js";
import { shorten } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";

const LONGEST_TEXT = 20_000;
const WIDTH = 88;
const MOST_UNITS = 500;
const MOST_WORD_EDITS = 20;
const CONTEXT_WORDS = 5;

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
    .split(/\n|(?<=[.!?。])(?<!\b(?:e\.g|i\.e)\.) /)
    .map((unit) => unit.trim())
    .filter(Boolean);
}

/** Whether a diff would add nothing, as for a removed tool or a summary such as "sets `minimum` to `1`". */
function isToldInFull({ summary, kind, path, topic, breaking, before, after }: Change): boolean {
  if (topic === "order" || kind === "removed" || (path.endsWith(".required") && Array.isArray(before ?? after)))
    return true;
  if (breaking && after === undefined) return true;
  if (path.endsWith(".enum") && Array.isArray(before ?? after)) return !/ \d+ more\b/.test(summary);
  const isTold = (value: Json | undefined): boolean =>
    (typeof value !== "string" && (typeof value !== "object" || value === null)) ||
    summary.includes(`\`${asText(value)}\``);
  return isTold(before) && isTold(after);
}

/** The words of a text, without its punctuation and white space. */
export function wordsOf(value: Json | undefined): string[] {
  return asText(value ?? "").match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** How many items two lists share at their start, and then at their end. */
function sharedEnds(old: ArrayLike<string>, now: ArrayLike<string>): [start: number, end: number] {
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old[old.length - 1 - end] === now[now.length - 1 - end]) end++;
  return [start, end];
}

/**
 * A grouping key. It is equal for two changes that insert and delete the same words, even in otherwise different texts.
 */
export function editOf(change: Change): unknown {
  if (isToldInFull(change)) return null;
  const [old = [], now = []] = [change.before, change.after].map((value = "") => {
    return (
      asText(value)
        .slice(0, LONGEST_TEXT)
        .match(/\w+|[^\s\w.]/g) ?? []
    );
  });
  const [start, end] = sharedEnds(old, now);
  const [removed = [], added = []] = [old, now].map((words) => words.slice(start, words.length - end));
  const parts = diffArrays(removed, added, { maxEditLength: MOST_WORD_EDITS });
  if (!parts) return [removed, added];
  return [
    ...new Set(parts.flatMap((part) => (part.added || part.removed ? `${part.added} ${part.value.join(" ")}` : []))),
  ];
}

/** One long sentence that replaces another is cut down to the words around their difference. */
function aroundDifference(old: string, now: string): string[] {
  const [was, is] = [old.split(" "), now.split(" ")];
  const [start = 0, end = 0] = sharedEnds(was, is).map((shared) =>
    shared > CONTEXT_WORDS + 2 ? shared - CONTEXT_WORDS : 0,
  );
  return [was, is].map(
    (words) => `${start ? "… " : ""}${words.slice(start, words.length - end).join(" ")}${end ? " …" : ""}`,
  );
}

function wrapUnit(unit: string): string[] {
  const indent = " ".repeat(unit.length - unit.trimStart().length + 2);
  return wrap(shorten(unit, 20 * WIDTH), WIDTH).map((line, at) => shorten(at ? indent + line : line, 2 * WIDTH));
}

/**
 * The lines of a short unified diff. Empty if there is nothing to see, as when only white space differs.
 * Removed and added lines each get half of `mostLines`, so that a cut never shows only what went.
 */
export function valueDiff(change: Change | undefined, mostLines: number): string[] {
  if (!change || isToldInFull(change)) return [];
  const [old, now] = [unitsOf(change.before), unitsOf(change.after)];
  const parts = diffArrays(old, now, { maxEditLength: 200 }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ];
  const sides = [parts.some(({ removed }) => removed), parts.some(({ added }) => added)].filter(Boolean).length;
  if (sides === 0) return [];
  const room = { "+": mostLines / sides, "-": mostLines / sides };
  for (const [at, { removed, value }] of parts.entries()) {
    const next = parts[at + 1];
    if (removed && next?.added && value.length === next.value.length)
      for (const [place, unit] of value.entries())
        [value[place] = "", next.value[place] = ""] = aroundDifference(unit, next.value[place] ?? "");
  }
  return parts.flatMap(({ added, removed, value }, at) => {
    if (!added && !removed) {
      // A replacement needs no context. A pure insertion or deletion gets the line before it, to show where it is.
      const needsContext = sides === 1 && at === 0;
      return needsContext ? [`  ${shorten(value.at(-1) ?? "", WIDTH)}`] : [];
    }
    const sign = added ? "+" : "-";
    const left = room[sign];
    if (left < 0) return [];
    const lines = value.slice(0, left + 1).flatMap((unit) => wrapUnit(unit));
    room[sign] -= lines.length;
    return [...lines.slice(0, left), ...(lines.length > left ? ["…"] : [])].map((line) => `${sign} ${line}`);
  });
}
