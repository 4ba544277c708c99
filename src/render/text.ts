import picocolors from "picocolors";
import type { Report } from "../model/report.js";
import { inert } from "../shared/text/inert.js";
import { formatNumber } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";
import { headline } from "./headline.js";
import { type Entry, outline } from "./outline.js";
import { countsTable, sizesTable, type Table } from "./tables.js";
import { valueDiff } from "./value-diff.js";

export interface TextOptions {
  colour?: boolean;
  width?: number;
  /** Fold nothing away. */
  verbose?: boolean;
}

type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_LINES = 58;
const MOST_SERVERS = 10;
const MOST_NOTE_LINES = 6;
const LEVEL_COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;

function oneLine(prose: string): string {
  return inert(prose.replace(/\s+/g, " ").trim());
}

function tableLines(table: Table, colours: Colours): string[] {
  const rows = table.map((row) => row.map((cell) => oneLine(cell)));
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0),
  );
  const lines = rows.map((row) =>
    `  ${row.map((cell, at) => cell[at ? "padStart" : "padEnd"](widths[at] ?? 0)).join("   ")}`.trimEnd(),
  );
  return lines.map((line, at) => (at ? line : colours.dim(line)));
}

/** The terminal report. Unless `verbose`, it fits in 60 lines. */
export function renderText(report: Report, { colour = false, width = 110, verbose = false }: TextOptions = {}): string {
  const colours = picocolors.createColors(colour);
  const { news, cache, cacheSummary, changes, old, resolved, notes } = outline(report);

  const entryLines = ({ title, text, level, rule, items = [] }: Entry): string[] => {
    const margin = level ? 9 : 2;
    const label = level ? colours[LEVEL_COLOURS[level]](level.padEnd(margin)) : "- ";
    const paragraphs = [`${title} ${text} ${rule ? `[${rule}]` : ""}`, ...items.map((item) => `- ${item}`)];
    return paragraphs
      .flatMap((paragraph) => wrap(oneLine(paragraph), width - margin))
      .map((line, at) => (at ? " ".repeat(margin) : label) + line.replace(/\[[a-z-]+\]$/, (tag) => colours.dim(tag)));
  };
  const diffLines = ({ change }: Entry): string[] =>
    valueDiff(change).map(
      (line) => `    ${colours[line[0] === "+" ? "green" : line[0] === "-" ? "red" : "dim"](inert(line))}`,
    );
  /** Entries come before their diffs when room is short. */
  const section = (heading: string, entries: Entry[], room: number): string[] => {
    if (entries.length === 0) return [];
    const blocks = entries.slice(0, verbose ? undefined : MOST_LINES).map(entryLines);
    let left = verbose ? Infinity : room - (heading ? 3 : 2);
    const shown = blocks.filter((block, at) => {
      left -= block.length;
      return left >= 0 || at === 0;
    });
    const lines = shown.flatMap((block, at) => {
      const diff = left > 0 ? diffLines(entries[at] as Entry) : [];
      if (diff.length > left) return block;
      left -= diff.length;
      return [...block, ...diff];
    });
    const rest = entries.length - shown.length;
    return [
      "",
      ...(heading ? [colours.bold(heading)] : []),
      ...lines,
      ...(rest > 0 ? [colours.dim(`… and ${formatNumber(rest)} more (--verbose)`)] : []),
    ];
  };
  const counted = (label: string, entries: Entry[]): string => `${label} (${formatNumber(entries.length)})`;

  const top = [
    ...wrap(oneLine(headline(report)), width).map(colours.bold),
    "",
    ...tableLines(countsTable(report, "head", verbose ? undefined : MOST_SERVERS), colours),
  ];
  const cacheLines = (verbose ? cache : cacheSummary).flatMap(({ title, text }) => [
    "",
    ...wrap(oneLine(`${title} ${text}`), width),
  ]);
  const folded = [
    ...(resolved.length > 0 ? [counted("Resolved", resolved)] : []),
    ...(old.length > 0 ? [counted("Already there", old)] : []),
  ];
  const bottom = verbose
    ? [
        ...section(counted("Resolved", resolved), resolved, 0),
        ...section(counted("Already there", old), old, 0),
        "",
        ...tableLines(sizesTable(report.servers), colours),
        "",
      ]
    : ["", ...(folded.length > 0 ? [`${folded.join(", ")}: see --verbose.`] : [])];
  const noteLines = wrap(oneLine(notes.join(" ")), width);
  if (!verbose && noteLines.length > MOST_NOTE_LINES) noteLines.splice(MOST_NOTE_LINES - 1, Infinity, "… (--verbose)");
  bottom.push(...noteLines.map(colours.dim));

  const room = MOST_LINES - top.length - cacheLines.length - bottom.length;
  const newsLines = section("", news, changes.length > 0 ? room * 0.6 : room);
  const changeLines = section(counted("What changed", changes), changes, room - newsLines.length);
  return `${[...top, ...newsLines, ...cacheLines, ...changeLines, ...bottom].join("\n").trimEnd()}\n`;
}
