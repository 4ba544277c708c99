import type { Report } from "../model/report.js";
import { codeBlock, inlineMarkdown } from "../shared/text/markdown.js";
import { formatNumber } from "../shared/text/quote.js";
import { headline } from "./headline.js";
import { type Entry, outline } from "./outline.js";
import { countsTable, sizesTable, type Table } from "./tables.js";
import { valueDiff } from "./value-diff.js";

export interface MarkdownOptions {
  /** Folded sections are cut to fit. */
  maxLength?: number;
  /** Markdown of our own, put at the end. */
  footer?: string;
}

/** The unfolded entries share this many characters, so that they fit one screen. */
const VISIBLE_LENGTH = 1_100;
const MOST_VISIBLE = 4;
const MOST_SERVERS = 6;

export function tableLines([header = [], ...rows]: Table): string[] {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => inlineMarkdown(cell, { inTable: true }).replace(/^\\\+/, "+")).join(" | ")} |`;
  return [line(header), `|---|${"--:|".repeat(header.length - 1)}`, ...rows.map(line)];
}

function paragraph({ title, text, level, rule, items = [] }: Entry, isBold = true): string {
  const label = [level === "error" ? "Error:" : "", title].filter(Boolean).join(" ");
  const lead = label && isBold ? `**${inlineMarkdown(label)}**` : inlineMarkdown(label);
  const line = [lead, inlineMarkdown(text), rule ? `<sub>${inlineMarkdown(rule)}</sub>` : ""].filter(Boolean).join(" ");
  return [line, ...items.map((item) => `${isBold ? "" : "  "}- ${inlineMarkdown(item)}`)].join("\n");
}

function bullet(entry: Entry, withDiff = true): string {
  const diff = withDiff ? valueDiff(entry.change) : [];
  const block = diff.length > 0 ? `\n${codeBlock(diff.join("\n"), "diff").replace(/^/gm, "  ")}` : "";
  return `- ${paragraph(entry, false)}${block}`;
}

/** As many of the items as fit in `room`, each in its long form while the rest could still fit in their short one. */
function fitInto(short: string[], room: number, long: (at: number) => string = (at) => short[at] ?? ""): string {
  const lines: string[] = [];
  let spare = room - short.reduce((sum, line) => sum + line.length + 1, 0);
  let left = room;
  for (const [at, brief] of short.entries()) {
    const full = spare > 0 ? long(at) : brief;
    const line = full.length - brief.length <= spare ? full : brief;
    spare -= line.length - brief.length;
    left -= line.length + 1;
    if (left < 0) return `${lines.join("\n")}\n\n${formatNumber(short.length - at)} more are in the JSON report.`;
    lines.push(line);
  }
  return lines.join("\n");
}

function visibleCount(news: Entry[]): number {
  let length = 0;
  const firstFolded = news.findIndex(({ title, text, level, items = [] }, at) => {
    length += [title, text, ...items].join().length;
    return level === "note" || at >= MOST_VISIBLE || (at > 1 && length > VISIBLE_LENGTH);
  });
  return firstFolded < 0 ? news.length : firstFolded;
}

/** The pull request comment. */
export function renderMarkdown(report: Report, { maxLength = 60_000, footer = "" }: MarkdownOptions = {}): string {
  const { news, cache, cacheSummary, changes, old, resolved, notes } = outline(report);
  const visible = visibleCount(news);
  const headLabel = report.servers.some(({ comparison }) => comparison !== "no-base") ? "this PR" : "now";
  const top = [
    `### ${inlineMarkdown(headline(report))}`,
    fitInto(tableLines(countsTable(report, headLabel, MOST_SERVERS)), maxLength / 8),
    ...[...news.slice(0, visible), ...cacheSummary].map((entry) => paragraph(entry)),
  ];
  const bottom = [footer, notes.length > 0 ? `<sub>${inlineMarkdown(notes.slice(0, 6).join(" "))}</sub>` : ""];

  const list = (label: string, entries: Entry[]) => ({
    label: `${label} (${formatNumber(entries.length)})`,
    short: entries.map((entry) => bullet(entry, false)),
    long: (at: number) => bullet(entries[at] as Entry),
  });
  const sizes = tableLines(sizesTable(report.servers));
  const sections = [
    list(visible > 0 ? "More findings" : "Notes", news.slice(visible)),
    list("What changed", changes),
    list("Cache, by server", cacheSummary === cache ? [] : cache),
    {
      label: "All servers",
      short: report.servers.length > MOST_SERVERS ? tableLines(countsTable(report, headLabel)) : [],
      long: undefined,
    },
    list("Resolved", resolved),
    list("Already there", old),
    { label: "All tools by size", short: sizes.length > 2 ? sizes : [], long: undefined },
  ].filter(({ short }) => short.length > 0);

  const FRAME = 120;
  let room = maxLength - [...top, ...bottom].join("\n\n").length - FRAME * sections.length - 10;
  const folded = sections.map(({ label, short, long }, at) => {
    // Each section may take most of what is left, but never all.
    const body = fitInto(short, at === sections.length - 1 ? room : room * 0.7, long);
    room -= body.length;
    return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
  });
  return `${[...top, folded.join("\n"), ...bottom].filter(Boolean).join("\n\n")}\n`;
}
