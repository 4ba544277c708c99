import picocolors from "picocolors";
import type { FailOn } from "../analyse/gate.js";
import type { Report } from "../model/report.js";
import { inert, oneLine } from "../shared/text/inert.js";
import { formatNumber, plural } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";
import type { Entry, Group } from "./entry.js";
import { outline } from "./outline.js";
import { serversTable, sizesTable, type Table } from "./tables.js";
import { valueDiff } from "./value-diff.js";

export interface TextOptions {
  colour?: boolean;
  width?: number;
  /** Leave nothing out. */
  verbose?: boolean;
  /** What fails the run. Tightened changes are unfolded only if they do. */
  failOn?: readonly FailOn[];
}

type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_LINES = 58;
const MOST_SERVERS = 10;
const MOST_SMALL_PRINT = 6;
/** A blank line, a heading, one entry and "… and 3 more". */
const SHORTEST_SECTION = 4;
const DIFF_LINES = { usual: 12, verbose: 200 };
const LEVEL_COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;

function tableLines({ columns, rows }: Table, colours: Colours): string[] {
  const cells = [columns.map(({ label }) => label), ...rows].map((row) => row.map((cell) => oneLine(cell)));
  const widths = columns.map((_, at) => cells.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0));
  const pad = (cell: string, at: number): string =>
    cell[columns[at]?.isFigure ? "padStart" : "padEnd"](widths[at] ?? 0);
  return cells
    .map((row) => `  ${row.map(pad).join("   ")}`.trimEnd())
    .map((line, at) => (at ? line : colours.dim(line)));
}

/** The table of added tools is too wide for a terminal. */
function addedEntries(added: Table | undefined): Entry[] {
  return (added?.rows ?? []).map(([tool, purpose, tokens, closest]) => ({
    text: `${tool}${tokens && `, ${tokens} tokens`}${purpose && `: ${purpose}`}.${closest ? ` The closest existing tool is ${closest}.` : ""}`,
  }));
}

function entryLines(
  { title = "", tools, text, level, rule, positions = [] }: Entry,
  width: number,
  colours: Colours,
): string[] {
  const margin = level ? 9 : 2;
  const label = level ? colours[LEVEL_COLOURS[level]](level.padEnd(margin)) : "- ";
  const lines = wrap(
    oneLine(`${title} ${tools ? `${tools}:` : ""} ${text} ${rule ? `[${rule}]` : ""}`),
    width - margin,
  );
  return [
    ...lines.map((line) => line.replace(/\[[a-z-]+\]$/, (tag) => colours.dim(tag))),
    ...positions.map(({ file, line }) => colours.dim(oneLine(`at ${file}:${line}`))),
  ].map((line, at) => (at ? " ".repeat(margin) : label) + line);
}

function diffLines({ change }: Entry, mostLines: number, colours: Colours): string[] {
  const colourOf = (line: string): "green" | "red" | "dim" =>
    line[0] === "+" ? "green" : line[0] === "-" ? "red" : "dim";
  return valueDiff(change, mostLines).map((line) => `    ${colours[colourOf(line)](inert(line))}`);
}

/** Fills about `room` lines. When space runs out, diffs are dropped before entries are. */
function sectionLines({ label, entries }: Group, room: number, width: number, colours: Colours): string[] {
  let left = room - (label ? 3 : 2);
  const blocks: string[][] = [];
  for (const entry of entries) {
    const block = entryLines(entry, width, colours);
    if (block.length > left && blocks.length > 0) break;
    left -= block.length;
    blocks.push(block);
  }
  const lines = blocks.flatMap((block, at) => {
    const diff =
      left > 0 ? diffLines(entries[at] as Entry, DIFF_LINES[room === Infinity ? "verbose" : "usual"], colours) : [];
    if (diff.length > left) return block;
    left -= diff.length;
    return [...block, ...diff];
  });
  const rest = entries.length - blocks.length;
  const more = rest > 0 ? [colours.dim(`… and ${formatNumber(rest)} more (--verbose)`)] : [];
  return ["", ...(label ? [colours.bold(label)] : []), ...lines, ...more];
}

/** The terminal report, in the order of the comment. Unless `verbose`, it fits in about 60 lines. */
export function renderText(
  report: Report,
  { colour = false, width = 110, verbose = false, failOn }: TextOptions = {},
): string {
  const colours = picocolors.createColors(colour);
  const parts = outline(report, verbose, failOn);
  const counted = (label: string, entries: Entry[]): Group => ({
    label: `${label} (${formatNumber(entries.length)})`,
    entries,
  });

  const servers = serversTable(report.servers);
  const restOfServers = verbose ? 0 : servers.rows.splice(MOST_SERVERS).length;
  const top = [
    ...wrap(oneLine(parts.headline), width).map(colours.bold),
    ...wrap(oneLine(parts.figures.map(({ main = "", rest }) => main + rest).join(" · ")), width),
    ...(report.servers.length > 1 ? ["", ...tableLines(servers, colours)] : []),
    ...(restOfServers > 0 ? [colours.dim(`  … and ${formatNumber(restOfServers)} more (--verbose)`)] : []),
    ...parts.alerts
      .slice(0, verbose ? undefined : MOST_SMALL_PRINT)
      .flatMap(({ title = "", text }) => ["", ...wrap(oneLine(`${title} ${text}`), width)]),
  ];

  const said = new Set([parts.breaking, ...parts.remarks].flatMap(({ entries }) => entries.map(({ text }) => text)));
  const others = parts.changes.filter(
    ({ text, change }) => verbose || !(said.has(text) || change?.kind === "added" || change?.topic === "instructions"),
  );
  const graded = others.map((entry) => (entry.grade ? { ...entry, text: `${entry.text} (${entry.grade})` } : entry));
  const sections = [
    { label: "", entries: parts.errors },
    parts.breaking,
    { label: "", entries: report.notices.map((text) => ({ text })) },
    { label: "", entries: parts.warnings },
    { label: "Added", entries: addedEntries(parts.added) },
    ...parts.remarks,
    { label: "", entries: parts.notes },
    { label: others.length < parts.changes.length ? "Other changes" : "All changes", entries: graded },
    { label: "Resolved by removal", entries: parts.resolved.filter(({ text }) => !said.has(text)) },
    ...(verbose ? [{ label: "Prompt cache", entries: parts.cache }, counted("Already there", parts.old)] : []),
  ].filter(({ entries }) => entries.length > 0);

  const old =
    !verbose && parts.old.length > 0
      ? [`Already there: ${plural(parts.old.length, "finding")}, listed with --verbose.`]
      : [];
  const rule = [...parts.errors, ...parts.warnings, ...parts.notes][0]?.rule;
  const explain = rule ? [`To read about a rule, run \`toolsurface explain ${rule}\`.`] : [];
  const smallPrint = wrap(oneLine([...old, ...explain, ...parts.smallPrint].join(" ")), width);
  if (!verbose && smallPrint.length > MOST_SMALL_PRINT)
    smallPrint.splice(MOST_SMALL_PRINT - 1, Infinity, "… (--verbose)");
  const bottom = [
    ...(verbose ? ["", ...tableLines(sizesTable(report.servers), colours)] : []),
    "",
    ...smallPrint.filter(Boolean).map(colours.dim),
  ];

  let room = verbose ? Infinity : MOST_LINES - top.length - bottom.length;
  const middle = sections.flatMap((section, at) => {
    const lines = sectionLines(section, room - SHORTEST_SECTION * (sections.length - at - 1), width, colours);
    room -= lines.length;
    return lines;
  });
  return `${[...top, ...middle, ...bottom].join("\n").trimEnd()}\n`;
}
