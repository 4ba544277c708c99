import type { Job } from "../../analyse/split/propose.js";
import { type FindTool, namesIn, type Use } from "../../analyse/split/uses.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { parseJsonText } from "../../shared/text/json-file.js";
import { quoteList } from "../../shared/text/quote.js";
import { usesFromJson } from "./jobs-json.js";

/** Typed names drift in case, spacing and punctuation: `Run Query`, `run_query`. */
function loosely(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/\.$/, "")
    .trim();
}

/** A loose spelling counts where it fits one tool only. */
function toolFinder(names: readonly string[]): FindTool {
  const exact = new Set(names);
  const loose = new Map<string, string | undefined>();
  for (const name of exact) loose.set(loosely(name), loose.has(loosely(name)) ? undefined : name);
  return (spelling) => (exact.has(spelling) ? spelling : loose.get(loosely(spelling)));
}

async function usesIn(text: string, file: string, findTool: FindTool): Promise<Use[]> {
  const isJson = /\.(json[cl]?|ndjson)$/i.test(file) || /^\s*([[{]|\/[/*])/.test(text);
  if (!isJson) return (await import("./jobs-table.js")).usesFromTable(text, file, findTool);
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const isOnePerLine = lines.length > 1 && lines.every((line) => /^\s*(\{.*\}|\[.*\])\s*$/.test(line));
  return usesFromJson(await parseJsonText(isOnePerLine ? `[${lines.join(",\n")}]` : text, file), file);
}

/** Reads which tools each job used. A tool that the server lacks keeps the file's spelling. */
export async function parseJobs(text: string, file: string, toolNames: readonly string[]): Promise<Job[]> {
  const findTool = toolFinder(toolNames);
  if (text.includes("\0")) throw new ToolsurfaceError(`${file} is not a text file. Save it as CSV (UTF-8) or JSON.`);
  const jobs = new Map<string, { name: string; tools: Set<string> }>();
  for (const [name, cell] of await usesIn(text, file, findTool)) {
    const key = loosely(name);
    const job = jobs.get(key) ?? { name, tools: new Set<string>() };
    for (const spelling of namesIn(cell, findTool)) job.tools.add(findTool(spelling) ?? spelling);
    if (job.tools.size > 0) jobs.set(key, job);
  }
  const read = [...jobs.values()].map(({ name, tools }) => ({ name, tools: [...tools] }));
  if (!read.some(({ tools }) => tools.some((tool) => findTool(tool))))
    throw new ToolsurfaceError(
      `${file} names none of the server's tools, which are ${quoteList(toolNames) || "none"}. Give a \`job\` and a \`tool\` column, or JSON such as {"analytics": ["run_query"]}.`,
    );
  return read;
}
