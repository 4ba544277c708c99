// A label stays on a pull request through later pushes, so our comment records which changes it was set for.
import type { Change } from "../../model/report.js";
import type { GitHub } from "../api/client.js";
import { ownComments } from "../api/comment.js";
import { digest } from "../runner/result.js";

const RECORD = /^<!-- toolsurface-accepted:([0-9a-f,]*) -->$/;
/** Keeps the record under half of a comment's size limit. */
const MOST_IDS = 2000;

/** Stays the same while the change does, also when a later push or another pull request edits the schema around it. */
export function changeId(change: Change): string {
  const { tool, kind, path, summary, after, breaking, tightened } = change;
  return digest([tool, kind, path, breaking || tightened ? restriction(change) : [summary, after]]);
}

/** What callers can no longer do. The summary alone may leave out part of it. */
function restriction({ path, summary, before, after }: Change): unknown {
  // The summary names the one parameter, while `after` lists all that are required.
  if (path.endsWith(".required") && Array.isArray(after)) return summary;
  if (path.endsWith(".enum") && Array.isArray(before) && Array.isArray(after)) {
    const kept = new Set(after.map((value) => JSON.stringify(value)));
    return before.filter((value) => !kept.has(JSON.stringify(value)));
  }
  const isProse = (key: string, value: unknown): boolean =>
    ["description", "title"].includes(key) && typeof value === "string";
  return [summary, JSON.stringify(after, (key, value) => (isProse(key, value) ? undefined : value))];
}

export function writeRecord(changes: Change[]): string {
  return `<!-- toolsurface-accepted:${[...new Set(changes.map(changeId))].slice(0, MOST_IDS)} -->`;
}

/** The ids that any of our comments on the pull request holds. Undefined if none of them has a record. */
export async function readRecord(github: GitHub, pullNumber: number): Promise<Set<string> | undefined> {
  const records = (await ownComments(github, pullNumber)).flatMap(({ state }) => RECORD.exec(state)?.[1] ?? []);
  return records.length > 0 ? new Set(records.flatMap((ids) => ids.split(","))) : undefined;
}
