// A label stays on a pull request through later pushes, so our comment records which changes it was set for.
import type { Change } from "../../model/report.js";
import type { GitHub } from "../api/client.js";
import { ownComments } from "../api/comment.js";
import { digest } from "../runner/result.js";

const RECORD = /^<!-- toolsurface-accepted:([0-9a-f,]*) -->$/;
/** Keeps the record under half of a comment's size limit. */
const MOST_IDS = 2000;

/** A breaking or tightened change stays the same change when only the descriptions in it are edited. */
export function changeId({ tool, kind, path, summary, after, breaking, tightened }: Change): string {
  const withoutProse = (key: string, value: unknown): unknown =>
    (key === "description" || key === "title") && typeof value === "string" ? undefined : value;
  return digest([tool, kind, path, summary, JSON.stringify(after, breaking || tightened ? withoutProse : undefined)]);
}

export function writeRecord(changes: Change[]): string {
  return `<!-- toolsurface-accepted:${[...new Set(changes.map(changeId))].slice(0, MOST_IDS)} -->`;
}

/** The ids that any of our comments on the pull request holds. Undefined if none of them has a record. */
export async function readRecord(github: GitHub, pullNumber: number): Promise<Set<string> | undefined> {
  const records = (await ownComments(github, pullNumber)).flatMap(({ state }) => RECORD.exec(state)?.[1] ?? []);
  return records.length > 0 ? new Set(records.flatMap((ids) => ids.split(","))) : undefined;
}
