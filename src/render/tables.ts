import type { Counts, Report, ServerReport } from "../model/report.js";
import { formatNumber, quote } from "../shared/text/quote.js";

/** The first row is the header. The first column is text, and the others are figures. */
export type Table = string[][];

const MEASURES: [string, (counts: Counts) => number[]][] = [
  ["Tools", ({ tools }) => [tools]],
  ["Fields (required)", ({ fields, required }) => [fields, required]],
  ["Nested fields", ({ nestedFields }) => [nestedFields]],
  ["Tokens, about", ({ tokens }) => [tokens]],
];

function cell([first, second]: string[]): string {
  return second === undefined ? (first ?? "") : `${first} (${second})`;
}

function figures(values: number[]): string {
  return cell(values.map(formatNumber));
}

function difference(before: number[], after: number[]): string {
  const steps = after.map((value, at) => value - (before[at] ?? 0));
  return steps.some(Boolean)
    ? cell(steps.map((step) => (step > 0 ? "+" : step < 0 ? "−" : "") + formatNumber(Math.abs(step))))
    : "";
}

/** Of more servers than `mostRows`, those that changed come first. */
export function countsTable({ servers }: Report, headLabel: string, mostRows = Infinity): Table {
  const hasNested = servers.some(({ counts, baseCounts }) => counts.nestedFields > 0 || baseCounts?.nestedFields);
  const measures = MEASURES.filter(([label]) => hasNested || label !== "Nested fields");
  const [only] = servers;
  if (only && servers.length === 1) {
    const { counts, baseCounts } = only;
    if (!baseCounts) return [["", headLabel], ...measures.map(([label, of]) => [label, figures(of(counts))])];
    const rows = measures.map(([label, of]) => [
      label,
      figures(of(baseCounts)),
      figures(of(counts)),
      difference(of(baseCounts), of(counts)),
    ]);
    return [["", "base", headLabel, ""], ...rows];
  }
  const isQuiet = ({ comparison, changes }: ServerReport): number =>
    Number(comparison === "compared" && changes.length === 0);
  const shown =
    servers.length > mostRows ? servers.toSorted((a, b) => isQuiet(a) - isQuiet(b)).slice(0, mostRows - 1) : servers;
  const rest = servers.filter((server) => !shown.includes(server));
  const rows = shown.map(({ name, comparison, counts, baseCounts }) => [
    quote(name, 40) +
      (comparison === "compared" || comparison === "no-base" ? "" : ` (${comparison.replace("-", " ")})`),
    ...measures.map(([, of]) => {
      const isChanged = baseCounts && difference(of(baseCounts), of(counts));
      return isChanged ? `${figures(of(baseCounts))} → ${figures(of(counts))}` : figures(of(counts));
    }),
  ]);
  if (rest.length > 0)
    rows.push([
      `${formatNumber(rest.length)} more${rest.every(isQuiet) ? ", unchanged" : ""}`,
      ...measures.map(() => ""),
    ]);
  return [["Server", ...measures.map(([label]) => label)], ...rows];
}

export function sizesTable(servers: ServerReport[]): Table {
  const rows = servers
    .flatMap((server) =>
      server.tools.map((tool) => ({ ...tool, name: servers.length > 1 ? `${server.name}/${tool.name}` : tool.name })),
    )
    .sort((a, b) => b.tokens - a.tokens)
    .map(({ name, fields, required, tokens }) => [quote(name, 80), figures([fields, required]), figures([tokens])]);
  return [["Tool", "Fields (required)", "Tokens, about"], ...rows];
}
