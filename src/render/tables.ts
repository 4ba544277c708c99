import type { Change, ServerCounts, ServerReport } from "../model/report.js";
import { type Json, own } from "../shared/json.js";
import { formatNumber, quote, quoteList, shorten } from "../shared/text/quote.js";
import { isDestructive } from "./deeds.js";
import { groupBy } from "./entry.js";

export interface Table {
  columns: { label: string; isFigure?: boolean }[];
  rows: string[][];
}

const LONGEST_PURPOSE = 110;

const figureColumn = (label: string): Table["columns"][number] => ({ label, isFigure: true });

function withRequired({ fields, required }: Pick<ServerCounts, "fields" | "required">): string {
  return `${formatNumber(fields)} (${formatNumber(required)})`;
}

const MEASURES: { label: string; of: (counts: ServerCounts) => string; always?: boolean }[] = [
  { label: "Tools", of: ({ tools }) => formatNumber(tools), always: true },
  { label: "Fields (required)", of: withRequired, always: true },
  { label: "Tokens, about", of: ({ tokens }) => formatNumber(tokens), always: true },
  { label: "In instructions", of: ({ instructionTokens }) => formatNumber(instructionTokens) },
  { label: "In output schemas", of: ({ outputSchemaTokens }) => formatNumber(outputSchemaTokens) },
];

/** Each server's counts, with the base's where they differ. Servers that changed come first. */
export function serversTable(servers: ServerReport[]): Table {
  const sides = servers.flatMap(({ counts, baseCounts }) => [counts, baseCounts ?? counts]);
  const measures = MEASURES.filter(({ of, always }) => always || sides.some((counts) => of(counts) !== "0"));
  const isQuiet = ({ comparison, changes }: ServerReport): number =>
    Number(comparison === "compared" && changes.length === 0);
  const rows = servers
    .toSorted((a, b) => isQuiet(a) - isQuiet(b))
    .map(({ name, comparison, counts, baseCounts }) => [
      quote(name, 40) +
        (comparison === "compared" || comparison === "no-base" ? "" : ` (${comparison.replace("-", " ")})`),
      ...measures.map(({ of }) =>
        baseCounts && of(baseCounts) !== of(counts) ? `${of(baseCounts)} → ${of(counts)}` : of(counts),
      ),
    ]);
  return { columns: [{ label: "Server" }, ...measures.map(({ label }) => figureColumn(label))], rows };
}

export function sizesTable(servers: ServerReport[]): Table {
  const rows = servers
    .flatMap((server) =>
      server.tools.map((tool) => ({ ...tool, name: servers.length > 1 ? `${server.name}/${tool.name}` : tool.name })),
    )
    .sort((a, b) => b.tokens - a.tokens)
    .map((tool) => [
      quote(tool.name, 80),
      withRequired(tool),
      formatNumber(tool.nestedFields),
      formatNumber(tool.tokens),
    ]);
  return {
    columns: [{ label: "Tool" }, ...["Fields (required)", "Nested fields", "Tokens, about"].map(figureColumn)],
    rows,
  };
}

/**
 * Turns a server's sentence into report prose. It is shortened first, so that a backtick which the cut leaves unpaired
 * is caught.
 */
function asProse(sentence: string): string {
  const text = shorten(sentence.replace(/\s+/g, " ").trim(), LONGEST_PURPOSE).replace(/\.$/, "");
  return text.split("`").length % 2 === 1 ? text : text.replaceAll("`", "'");
}

/** The first sentence of a tool's description. */
export function purposeOf(definition: Json | undefined): string {
  const description = own(definition, "description");
  return typeof description === "string"
    ? asProse(description.trimStart().split(/\n\s*\n|(?<=[.!?])\s+(?![a-z])|(?<=。)/, 1)[0] ?? "")
    : "";
}

/** The tools that were added to servers which the base had too, destructive ones first. Undefined if there are none. */
export function addedTable(servers: ServerReport[]): Table | undefined {
  const rowsOf = ({
    name,
    changes,
    closest,
    tools,
  }: ServerReport): { server: string; change: Change; cells: string[] }[] => {
    const nearest = new Map(closest.map((pair) => [pair.tool, pair]));
    const tokens = new Map(tools.map((size) => [size.name, size.tokens]));
    return changes
      .filter(({ kind }) => kind === "added")
      .map((change) => {
        const near = nearest.get(change.tool);
        const cells = [
          quote(change.tool) + (isDestructive(change) ? " (destructive)" : ""),
          near?.summary ? asProse(near.summary) : purposeOf(change.after),
          tokens.has(change.tool) ? formatNumber(tokens.get(change.tool) ?? 0) : "",
          near ? [quote(near.to), asProse(near.toSummary)].filter(Boolean).join(": ") : "",
        ];
        return { server: name, change, cells };
      });
  };
  const added = servers.filter(({ comparison }) => comparison === "compared").flatMap(rowsOf);
  const rows = groupBy(added, ({ change }) => change.tool)
    .sort(([a], [b]) => Number(isDestructive(b.change)) - Number(isDestructive(a.change)))
    .map((group) => {
      const [tool = "", ...rest] = group[0].cells;
      const where = [...new Set(group.map(({ server }) => server))];
      return [where.length < servers.length ? `${tool} in ${quoteList(where)}` : tool, ...rest];
    });
  if (rows.length === 0) return undefined;
  const columns = [{ label: "Added" }, { label: "Does" }, figureColumn("Tokens"), { label: "Closest existing tool" }];
  const width = rows.some((row) => row.at(-1)) ? columns.length : columns.length - 1;
  return { columns: columns.slice(0, width), rows: rows.map((row) => row.slice(0, width)) };
}
