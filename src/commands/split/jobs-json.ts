import { findJobLabel, labelsCount, labelsTools, readMark, type Use } from "../../analyse/split/uses.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { childPath, isObject, type Json, type JsonObject, own } from "../../shared/json.js";
import { quote } from "../../shared/text/quote.js";

/**
 * Accepts an object that maps each job to its tools, a list of records, or a list of lists. Any of these may be under a
 * `jobs` key.
 */
export function usesFromJson(json: Json, file: string): Use[] {
  const refuse = (path: string, fault: string): never => {
    throw new ToolsurfaceError(
      `${file}: ${path ? quote(path) : "the top level"} ${fault}. Write jobs as {"analytics": ["run_query", "explain"]}.`,
    );
  };
  const isUsed = (count: Json | undefined): boolean => readMark(String(count)) !== false;
  const field = (record: JsonObject, isLabel: (label: string) => boolean): Json | undefined =>
    Object.entries(record).find(([label]) => isLabel(label))?.[1];

  const toolsOf = (value: Json | undefined, path: string): string[] => {
    if (value === null) return [];
    if (typeof value === "string") return [value.trim()];
    if (Array.isArray(value)) return value.flatMap((item, at) => toolsOf(item, childPath(path, at)));
    if (!isObject(value)) return refuse(path, "is not a tool's name or a list of them");
    const counts = Object.entries(value);
    if (counts.every(([, count]) => typeof count === "number" || typeof count === "boolean"))
      return counts.flatMap(([tool, count]) => (isUsed(count) ? tool : []));
    const named = field(value, labelsTools) ?? own(value, "name");
    if (named === undefined) return refuse(path, 'has no "tools"');
    return isUsed(field(value, labelsCount)) ? toolsOf(named, path) : [];
  };

  const jobOf = (record: Json, at: number, path: string): string => {
    if (Array.isArray(record)) return `job ${at + 1}`;
    if (!isObject(record)) return refuse(path, "is not a job");
    const labels = Object.keys(record);
    if (!labels.some(labelsTools)) return refuse(path, 'has no "tools"');
    const name = Object.values(record)[findJobLabel(labels)] ?? own(record, "id") ?? "";
    if (typeof name !== "object" && String(name).trim()) return String(name).trim();
    return Array.isArray(field(record, labelsTools)) ? `job ${at + 1}` : refuse(path, 'has no "job"');
  };

  const inner = own(json, "jobs");
  const isWrapped = isObject(inner) || (Array.isArray(inner) && !inner.some((item) => typeof item === "string"));
  const [jobs, path] = isWrapped ? [inner, "jobs"] : [json, ""];
  const isRecord =
    isObject(jobs) &&
    Object.keys(jobs).some(labelsTools) &&
    typeof Object.values(jobs)[findJobLabel(Object.keys(jobs))] === "string";
  const uses = (job: string, value: Json | undefined, at: string): Use[] =>
    toolsOf(value, at).map((tool) => [job, tool]);
  if (isObject(jobs) && !isRecord)
    return Object.entries(jobs).flatMap(([job, value]) =>
      job.startsWith("$") ? [] : uses(job.trim(), value, childPath(path, job)),
    );
  if (typeof jobs !== "object" || jobs === null) return refuse(path, "is not an object or a list");
  return (Array.isArray(jobs) ? jobs : [jobs]).flatMap((record, at) =>
    uses(jobOf(record, at, childPath(path, at)), record, childPath(path, at)),
  );
}
