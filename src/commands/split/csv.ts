import { parse } from "csv-parse/sync";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { quote } from "../../shared/text/quote.js";

export type Row = string[];

function parseRows(text: string, delimiter: string, to?: number): Row[] {
  const rows: Row[] = parse(text, {
    delimiter,
    to,
    record_delimiter: ["\r\n", "\n", "\r"],
    comment: "# ",
    comment_no_infix: true,
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
  });
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** A cell may hold a list with commas or semicolons of its own, so the delimiter is the one that most rows have. */
export function readRows(text: string, file: string): Row[] {
  const score = (delimiter: string): number => {
    try {
      const rows = parseRows(text, delimiter, 200).filter((row) => row.length > 1);
      const quotedInside = rows.filter((row) => row.some((cell) => cell.includes('"')));
      return rows.length - quotedInside.length / 2;
    } catch {
      return 0;
    }
  };
  const firstAt = (delimiter: string): number => (text + delimiter).indexOf(delimiter);
  const [delimiter = ","] = [",", ";", "\t", "|"].sort((a, b) => score(b) - score(a) || firstAt(a) - firstAt(b));
  try {
    return parseRows(text, delimiter);
  } catch (error) {
    throw new ToolsurfaceError(`${file} is not valid CSV. ${quote(messageOf(error), 160)}. Fix it, or save it again.`);
  }
}
