// What the readers of JSON and of tables share.

/** A job, and the text that names one or more of its tools. */
export type Use = [job: string, tools: string];

/** The server's own spelling of a tool's name, or undefined if it has no such tool. */
export type FindTool = (spelling: string) => string | undefined;

const bare = (label: string): string => label.toLowerCase().replace(/[^a-z]/g, "");

export const labelsTools = (label: string): boolean =>
  /^(mcp|used)?tools?(names?|used|called|calls)?$/.test(bare(label));
export const labelsCount = (label: string): boolean =>
  /^(numberof|num|n|total)?(calls|count|callcount|uses|used|times|timesused|invocations)$/.test(bare(label));

const JOB_WORDS = [
  "job",
  "task",
  "workflow",
  "usecase",
  "scenario",
  "role",
  "session",
  "conversation",
  "trace",
  "name",
];

/** The position of the label that names jobs, or -1. `job` wins over `session`, where a log has both. */
export function findJobLabel(labels: readonly string[]): number {
  const words = labels.map((label) => bare(label).replace(/(?<=.)(names?|id|type|s)$/, ""));
  return words.indexOf(JOB_WORDS.find((word) => words.includes(word)) ?? "job");
}

/** Whether a count or a tick says that the tool was used. Undefined for text that is neither. */
export function readMark(cell: string): boolean | undefined {
  const mark = cell.normalize("NFKC");
  if (/^(|[-–—]|n|no|false|✗|✘|☐)$/i.test(mark)) return false;
  if (/^\d[\d.,' ]*(e[+-]?\d+)?$/i.test(mark)) return /^[^e]*[1-9]/i.test(mark);
  return /^(x|y|yes|true|[✓✔✅☑•*]\ufe0f?)$/iu.test(mark) ? true : undefined;
}

/** A cell may hold a list: `a, b`, `a; b`, `a b`, `["a", "b"]`. */
export function namesIn(cell: string, findTool: FindTool): string[] {
  if (findTool(cell)) return [cell];
  return cell
    .split(/[,;|\r\n]/)
    .flatMap((item) => (findTool(item.trim()) ? item.trim() : item.split(/[\s[\]"'`“”‘’]+/)))
    .filter((name) => findTool(name) || (/\p{L}/u.test(name) && readMark(name) === undefined));
}
