// The layout of a table is worked out from its header and from where the server's tool names appear.

import {
  type FindTool,
  findJobLabel,
  labelsCount,
  labelsTools,
  namesIn,
  readMark,
  type Use,
} from "../../analyse/split/uses.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { quote, quoteList } from "../../shared/text/quote.js";
import { type Row, readRows } from "./csv.js";

interface Table {
  file: string;
  header: Row;
  body: Row[];
  /** The positions of the columns that hold anything below the header. */
  columns: number[];
}

const isTotal = (label: string): boolean => /^(grand )?(total|sum)s?:?$/i.test(label);
const cellsOf = ({ body }: Pick<Table, "body">, at: number): string[] =>
  body.map((row) => row[at] ?? "").filter(Boolean);
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;
const isMark = (cell: string): boolean => readMark(cell) !== undefined;

/** Rows above the header are a title, and exports repeat the header on each page. */
function tableUnder(rows: Row[], headerAt: number, file: string): Table {
  const header = rows[headerAt] ?? [];
  const body = rows.slice(headerAt + 1).filter((row) => String(row) !== String(header));
  const filled = new Set(body.flatMap((row) => row.flatMap((cell, at) => (cell ? at : []))));
  return { file, header, body, columns: [...filled].sort((a, b) => a - b) };
}

export function usesFromTable(text: string, file: string, findTool: FindTool): Use[] {
  const rows = readRows(text, file);
  const namesTool = (cell: string): boolean => namesIn(cell, findTool).some((name) => findTool(name));
  const firstAt = rows.findIndex((row) => row.some(namesTool));
  const first = rows[firstAt];
  if (!first) return [];

  const toolHeads = first.flatMap((cell, at) => (findTool(cell) ? at : []));
  const grid = tableUnder(rows, firstAt, file);
  const isBareHeader = rows.length === 1 && findJobLabel(first) >= 0;
  if (isBareHeader) return [];
  if (
    toolHeads.length > 1 &&
    mostly(
      toolHeads.flatMap((at) => cellsOf(grid, at)),
      isMark,
    )
  ) {
    const named = grid.columns.filter((at) => !toolHeads.includes(at));
    const jobAt = jobColumn(
      grid,
      named.filter((at) => !mostly(cellsOf(grid, at), isMark)),
    );
    return ticksOf(
      grid,
      jobAt,
      grid.columns.filter((at) => toolHeads.includes(at) || (at !== jobAt && mostly(cellsOf(grid, at), isMark))),
    );
  }

  const labelledAt = rows
    .slice(0, firstAt + 1)
    .findIndex((row) => row.some(labelsTools) && row.filter(Boolean).length > 1);
  const table = tableUnder(rows, labelledAt < 0 ? firstAt - 1 : labelledAt, file);
  const { header, columns } = table;
  const toolColumns = columns.filter((at) =>
    labelledAt < 0 ? mostly(cellsOf(table, at), namesTool) : labelsTools(header[at] ?? ""),
  );
  const [toolAt = first.findIndex(namesTool)] = toolColumns;
  const others = columns.filter((at) => at !== toolAt && !toolColumns.includes(at));
  if (!others.includes(findJobLabel(header))) {
    const isColumnPerJob = others.length === 0 && toolColumns.length > 1 && toolColumns.every((at) => header[at]);
    if (isColumnPerJob)
      return toolColumns.flatMap((at) => cellsOf(table, at).map((cell): Use => [header[at] as string, cell]));
    if (others.length > 1 && others.every((at) => header[at] && mostly(cellsOf(table, at), isMark)))
      return ticksOf(table, toolAt, others).map(([tool, job]) => [job, tool]);
  }
  // Cells that run on past the header are more tools.
  const runOn = others.filter((at) => at > Math.max(toolAt, 1) && !header[at]);
  const countAt = others.find((at) => labelsCount(header[at] ?? ""));
  const jobAt = jobColumn(
    table,
    others.filter((at) => !runOn.includes(at) && at !== countAt),
  );
  return listsOf(
    table,
    jobAt,
    columns.filter((at) => !others.includes(at) || runOn.includes(at)),
    countAt,
  );
}

function jobColumn({ file, header, columns }: Table, candidates: number[]): number {
  const labelAt = findJobLabel(header);
  if (columns.includes(labelAt)) return labelAt;
  if (labelAt < 0 && candidates.length === 1) return candidates[0] as number;
  const found = header.length > 1 ? `Its columns are ${quoteList(header.filter(Boolean), 6)}. ` : "";
  throw new ToolsurfaceError(
    `Cannot tell which column of ${file} names the job. ${found}Give the table one column headed \`job\` and one headed \`tool\`, and fill in both.`,
  );
}

/** Each row gives a job and one or more of its tools. */
function listsOf({ file, body }: Table, jobAt: number, toolColumns: number[], countAt?: number): Use[] {
  let job = "";
  return body.flatMap((row) => {
    // A merged cell is saved in its first row only.
    job = row[jobAt] || job;
    const count = countAt === undefined ? "" : row[countAt];
    if (isTotal(job) || (count && readMark(count) === false)) return [];
    const cells = toolColumns.map((at) => row[at] ?? "").filter(Boolean);
    if (!job && cells[0])
      throw new ToolsurfaceError(`${file} gives no job for ${quote(cells[0])}, in its first row. Fill it in.`);
    return cells.map((cell): Use => [job, cell]);
  });
}

/** Each row's name, with the heading of each column in which it has a tick or a count. */
function ticksOf({ file, header, body }: Table, nameAt: number, columns: number[]): Use[] {
  return body.flatMap((row) =>
    columns.flatMap((at): Use[] => {
      const [name = "", heading = "", cell = ""] = [row[nameAt], header[at], row[at]];
      if (!name || !heading || isTotal(name) || isTotal(heading)) return [];
      if (isMark(cell)) return readMark(cell) ? [[name, heading]] : [];
      throw new ToolsurfaceError(
        `${file} has ${quote(cell)} for ${quote(name)} under ${quote(heading)}. Write a count or \`x\`, or leave it empty.`,
      );
    }),
  );
}
