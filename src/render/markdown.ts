import type { FailOn } from "../analyse/gate.js";
import type { Report } from "../model/report.js";
import { codeBlock, inlineMarkdown } from "../shared/text/markdown.js";
import { formatNumber, plural } from "../shared/text/quote.js";
import type { Entry, Group } from "./entry.js";
import type { Figure } from "./figures.js";
import { outline } from "./outline.js";
import { serversTable, sizesTable, type Table } from "./tables.js";
import { valueDiff } from "./value-diff.js";

export interface MarkdownOptions {
  /** Folded sections are cut to fit. */
  maxLength?: number;
  /** Markdown of our own, put at the end. */
  footer?: string;
  /** Adds what the comment leaves out: every change, the findings that were already there, and a table of all tools. */
  full?: boolean;
  /** Where the comment sends a reader for the full report. */
  fullReportAt?: string;
  /** The address of docs/rules.md. With it, each finding links to its rule. */
  rulesUrl?: string;
  /** A sentence on how to accept the changes, if they fail the run. */
  acceptAdvice?: string;
  /** What fails the run. Tightened changes are unfolded only if they do. */
  failOn?: readonly FailOn[];
}

// These keep the unfolded part to about one screen.
const MOST_FINDINGS = 5;
const MOST_BULLETS = 6;
const MOST_ROWS = 8;
const MOST_SMALL_PRINT = 6;
/** What the comment's folded sections may take together. The full report has the rest. */
const FOLDED_LENGTH = 20_000;
/** With the short diff, the comment on a single edit stays under 2 kB. */
const DIFF_LINES = { short: 8, folded: 16, full: 80 };
const FOLD_FRAME = 160;

export function tableLines({ columns, rows }: Table): string[] {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => inlineMarkdown(cell, { inTable: true }).replace(/^\\\+/, "+")).join(" | ")} |`;
  const rule = `|${columns.map(({ isFigure }) => (isFigure ? "--:|" : "---|")).join("")}`;
  return [line(columns.map(({ label }) => label)), rule, ...rows.map(line)];
}

function bold(prose: string): string {
  return `**${inlineMarkdown(prose)}**`;
}

function figureText({ main, rest }: Figure): string {
  return main ? `${bold(main)}${rest.startsWith(" ") ? " " : ""}${inlineMarkdown(rest)}` : inlineMarkdown(rest);
}

function diffBlock(lines: string[], indent = ""): string {
  return lines.length > 0 ? `\n${codeBlock(lines.join("\n"), "diff").replace(/^/gm, indent)}` : "";
}

/** Writes entries, with a link from each finding to its rule where the rules' address is known. */
class EntryWriter {
  readonly #rulesUrl: string | undefined;

  constructor(rulesUrl: string | undefined) {
    this.#rulesUrl = rulesUrl;
  }

  #withRule(parts: string[], { rule }: Entry): string {
    const name = rule && (this.#rulesUrl ? `[${rule}](${this.#rulesUrl}#${rule})` : rule);
    return [...parts, name && `<sub>${name}</sub>`].filter(Boolean).join(" ");
  }

  /** An entry that stands alone, with a bold lead. */
  paragraph(entry: Entry): string {
    const { title, tools, level, text } = entry;
    const grade = level === "error" ? "Error" : "Warning";
    const lead = title ?? (level && `${grade}${tools ? ` in ${tools}` : ""}:`);
    return this.#withRule([lead ? bold(lead) : "", inlineMarkdown(text)], entry);
  }

  line(entry: Entry): string {
    const { title = "", tools, text } = entry;
    return this.#withRule([inlineMarkdown(`${title} ${tools ? `${tools}:` : ""} ${text}`)], entry);
  }

  /** A label with its entry on the same line, or with a short list under it. */
  group({ label, entries }: Group): string {
    const diffOf = ({ change }: Entry): string[] => valueDiff(change, DIFF_LINES.short);
    const [first] = entries;
    if (!first) return "";
    if (entries.length === 1) {
      const title = `${label}${first.tools ? ` in ${first.tools}` : ""}:`;
      return this.paragraph({ ...first, title }) + diffBlock(diffOf(first));
    }
    const shown = entries.length > MOST_BULLETS ? entries.slice(0, MOST_BULLETS - 1) : entries;
    const bullets = shown.map((entry) => `- ${this.line(entry)}${diffBlock(diffOf(entry), "  ")}`);
    if (shown.length < entries.length)
      bullets.push(`- And ${formatNumber(entries.length - shown.length)} more, folded below.`);
    return [bold(`${label}:`), ...bullets].join("\n");
  }
}

interface Fold {
  label: string;
  lines: string[];
  /** What follows a line if there is room. */
  detailOf?: (at: number) => string;
}

/** Keeps as many lines as fit in `room`. A line gets its detail only if that leaves room for all the other lines. */
function fitInto({ lines, detailOf }: Fold, room: number, restAt: string): string {
  const kept: string[] = [];
  let spare = room - lines.reduce((sum, line) => sum + line.length + 1, 0);
  let left = room;
  for (const [at, line] of lines.entries()) {
    const wanted = spare > 0 ? (detailOf?.(at) ?? "") : "";
    const detail = wanted.length <= spare ? wanted : "";
    spare -= detail.length;
    left -= line.length + detail.length + 1;
    if (left < 0) return `${kept.join("\n")}\n\n${formatNumber(lines.length - at)} more are in ${restAt}.`;
    kept.push(line + detail);
  }
  return kept.join("\n");
}

function renderFolds(folds: Fold[], length: number, restAt: string): string {
  const filled = folds.filter(({ lines }) => lines.length > 0);
  let room = length - FOLD_FRAME * filled.length;
  return filled
    .map((fold, at) => {
      // Each section but the last leaves a fifth of the remaining room for those after it.
      const body = fitInto(fold, at === filled.length - 1 ? room : room * 0.8, restAt);
      room -= body.length;
      return `<details><summary>${fold.label}</summary>\n\n${body}\n\n</details>`;
    })
    .join("\n");
}

function shortTable(table: Table | undefined): string {
  if (!table) return "";
  const rest = table.rows.length - MOST_ROWS;
  const rows =
    rest > 1
      ? [...table.rows.slice(0, MOST_ROWS), table.columns.map((_, at) => (at ? "" : `and ${formatNumber(rest)} more`))]
      : table.rows;
  return tableLines({ ...table, rows }).join("\n");
}

/** The pull request comment, or with `full` the job summary. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const {
    maxLength = 60_000,
    footer = "",
    full = false,
    fullReportAt = "the report with `--verbose`",
    acceptAdvice = "",
  } = options;
  const parts = outline(report, full, options.failOn);
  const write = new EntryWriter(options.rulesUrl);
  const paragraphs = (entries: Entry[]): string[] => entries.map((entry) => write.paragraph(entry));

  const errors = parts.errors.slice(0, MOST_FINDINGS);
  // A report that was not compared cannot tell old warnings from new, and most of them are old.
  const isUncompared = report.servers.every(({ comparison }) => comparison === "not-compared");
  const warnings = parts.warnings.slice(0, isUncompared ? 0 : MOST_FINDINGS - errors.length);
  const howToAccept = [...report.notices.slice(0, MOST_BULLETS), acceptAdvice].map((text) => inlineMarkdown(text));
  const isBreaking = parts.breaking.entries.length > 0;
  const servers = report.servers.length > 1 ? serversTable(report.servers) : undefined;
  const unfolded = [
    `### ${inlineMarkdown(parts.headline)}`,
    parts.figures.map(figureText).join(" · "),
    shortTable(servers),
    ...paragraphs([...parts.alerts.slice(0, MOST_FINDINGS), ...errors]),
    write.group(parts.breaking),
    ...(isBreaking ? howToAccept : []),
    ...paragraphs(warnings),
    shortTable(parts.added),
    ...parts.remarks.map((group) => write.group(group)),
    ...(isBreaking ? [] : howToAccept),
  ];

  const list = (label: string, entries: Entry[], count = entries.length): Fold => ({
    label: `${label} (${formatNumber(count)})`,
    lines: entries.map((entry) => `- ${write.line(entry)}${entry.grade ? ` <sub>${entry.grade}</sub>` : ""}`),
    detailOf: (at) =>
      diffBlock(
        valueDiff(entries[at]?.change, DIFF_LINES[full ? "full" : entries.length > 1 ? "folded" : "short"]),
        "  ",
      ),
  });
  const wholeTable = (label: string, table: Table | undefined, fewest: number): Fold => ({
    label,
    lines: table && table.rows.length >= fewest ? tableLines(table) : [],
  });
  const remarks = parts.remarks.flatMap(({ entries }) => entries.slice(0, MOST_BULLETS));
  const said = new Set(remarks.map(({ text }) => text));
  const isAllCredited = parts.resolved.every(({ text }) => said.has(text)) && parts.resolved.length <= MOST_BULLETS;
  const diffed = new Set(full ? [] : remarks.map(({ change }) => change));
  const changes = parts.changes.map((entry) => (diffed.has(entry.change) ? { ...entry, change: undefined } : entry));
  const folds = [
    list("More findings", [...parts.errors.slice(errors.length), ...parts.warnings.slice(warnings.length)]),
    list("Notes", parts.notes),
    list("All changes", changes, report.servers.flatMap(({ changes }) => changes).length),
    list("All that was resolved", isAllCredited ? [] : parts.resolved),
    { ...list("", parts.cache), label: "Prompt cache" },
    wholeTable("All servers", servers, MOST_ROWS + 2),
    ...(full ? [list("Already there", parts.old), wholeTable("All tools by size", sizesTable(report.servers), 1)] : []),
  ];

  const old =
    !full && parts.old.length > 0
      ? [`Already there: ${plural(parts.old.length, "finding")}, listed in ${fullReportAt}.`]
      : [];
  const smallPrint = [...old, ...parts.smallPrint.slice(0, MOST_SMALL_PRINT)].join(" ");
  const ending = [footer, smallPrint && `<sub>${inlineMarkdown(smallPrint)}</sub>`];
  const room = maxLength - [...unfolded, ...ending].join("\n\n").length - 10;
  const folded = full
    ? renderFolds(folds, room, "the JSON report")
    : renderFolds(folds, Math.min(room, FOLDED_LENGTH), inlineMarkdown(fullReportAt));
  return `${[...unfolded, folded, ...ending].filter(Boolean).join("\n\n")}\n`;
}
