import { diffArrays } from "diff";
import type { Change } from "../model/report.js";
import type { Json } from "../shared/json.js";
import { shorten } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";

const LONGEST_TEXT = 20_000;
const MOST_LINES = 14;
const WIDTH = 88;
const MOST_UNITS = 500;
const MOST_WORD_EDITS = 20;
const CONTEXT_WORDS = 6;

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

/** A summary such as "sets `minimum` to `1`" leaves nothing to show, and nor does a tool that is gone. */
function isToldInFull({ summary, kind, path, topic, breaking, before, after }: Change): boolean {
  if (topic === "order" || kind === "removed" || (path.endsWith(".required") && Array.isArray(before ?? after)))
    return true;
  if (breaking && after === undefined) return true;
  if (path.endsWith(".enum") && Array.isArray(before ?? after)) return !/ \d+ more\b/.test(summary);
  const isTold = (value: Json | undefined): boolean =>
    (typeof value !== "string" && (typeof value !== "object" || value === null)) ||
    summary.includes(`\`${typeof value === "string" ? value : JSON.stringify(value)}\``);
  return isTold(before) && isTold(after);
}

/** How many items two lists share at their start, and then at their end. */
function sharedEnds(old: ArrayLike<string>, now: ArrayLike<string>): [start: number, end: number] {
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old[old.length - 1 - end] === now[now.length - 1 - end]) end++;
  return [start, end];
}

/** The same for two changes that put in and take out the same words, even in texts that are otherwise unlike. */
export function editOf(change: Change): unknown {
  if (isToldInFull(change)) return null;
  const [old = [], now = []] = [change.before, change.after].map((value = "") => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return text.slice(0, LONGEST_TEXT).match(/\w+|[^\s\w.]/g) ?? [];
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
    shared > 2 * CONTEXT_WORDS ? shared - CONTEXT_WORDS : 0,
  );
  return [was, is].map(
    (words) => `${start ? "… " : ""}${words.slice(start, words.length - end).join(" ")}${end ? " …" : ""}`,
  );
}

function wrapUnit(unit: string): string[] {
  const indent = " ".repeat(unit.length - unit.trimStart().length + 2);
  return wrap(shorten(unit, 6 * WIDTH), WIDTH).map((line, at) => (at ? indent + line : line));
}

/** The lines of a short unified diff. Empty if there is nothing to see, as when only white space differs. */
export function valueDiff(change: Change | undefined, mostLines = 3 * MOST_LINES): string[] {
  if (!change || isToldInFull(change)) return [];
  const [old, now] = [unitsOf(change.before), unitsOf(change.after)];
  const parts = diffArrays(old, now, { maxEditLength: 200 }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ];
  if (!parts.some((part) => part.added || part.removed)) return [];
  for (const [at, { removed, value }] of parts.entries()) {
    const next = parts[at + 1];
    if (removed && next?.added && value.length === 1 && next.value.length === 1)
      [value[0] = "", next.value[0] = ""] = aroundDifference(value.join(), next.value.join());
  }
  const lines = parts.flatMap(({ added, removed, value }, at) => {
    if (!added && !removed) {
      const kept = new Set([...(at > 0 ? [0] : []), ...(at < parts.length - 1 ? [value.length - 1] : [])]);
      return [...kept].map((index) => `  ${shorten(value[index] ?? "", WIDTH)}`);
    }
    const wrapped = value.slice(0, MOST_LINES).flatMap((unit) => wrapUnit(unit));
    const isCut = wrapped.length > MOST_LINES || value.length > MOST_LINES;
    return [...wrapped.slice(0, MOST_LINES), ...(isCut ? ["…"] : [])].map((line) => `${added ? "+" : "-"} ${line}`);
  });
  return lines.length > mostLines ? [...lines.slice(0, mostLines), "  …"] : lines;
}
