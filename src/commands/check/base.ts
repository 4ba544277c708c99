import { statSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_NAME, type Server } from "../../model/server.js";
import type { BaseSide, ListedSide } from "../../model/side.js";
import { storedListing } from "../../model/snapshot.js";
import { describeError, ToolsurfaceError, UntiedError } from "../../shared/errors.js";
import { fileAt, findRevision, type Revision } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import { forLog } from "../../shared/text/redact.js";
import { readSaved } from "../capture/capture.js";
import type { CheckSettings } from "./options.js";

const IGNORED_FILES = "If it needs a file that git ignores, name that under `copyFiles` in toolsurface.json.";

export interface Base extends BaseSide, Pick<ListedSide, "again"> {
  /** The steps that we chose for it, in words. */
  done?: string;
  isLocked?: boolean;
}

/** Whether `base` names a saved list and not a git ref. */
export function isSavedList(base: string, cwd: string): boolean {
  const stats = statSync(resolve(cwd, base), { throwIfNoEntry: false });
  // `go build main.go` leaves a program named like the branch.
  const isProgram = stats?.isFile() && stats.mode & 0o100 && !base.includes(".");
  return base === "-" || Boolean(stats && !stats.isDirectory() && !isProgram);
}

export async function savedBase(base: string, cwd: string, servers: Server[]): Promise<Base> {
  if (servers.length > 1)
    throw new ToolsurfaceError("A saved list is the base of one server. Choose which with `--server NAME`.");
  return { name: DEFAULT_NAME, listing: storedListing(await readSaved(base, cwd)), notes: [] };
}

export async function findBaseCommit(base: string, cwd: string, { fetchBase }: CheckSettings): Promise<Revision> {
  const found = await findRevision(cwd, fetchBase ? "HEAD" : base).catch((error: ToolsurfaceError) => {
    throw new ToolsurfaceError(
      `The base ${quote(base)} is neither a file nor a commit of a git repository here. Check the name, or fetch it first.`,
      error.evidence || error.message,
    );
  });
  return fetchBase ? { ...found, commit: base } : found;
}

/** A saved list as it was at a commit. */
export async function savedAt({ commit }: Pick<Revision, "commit">, file: string): Promise<Base> {
  const [{ decodeText }, { parseJsonText }, { toSnapshot }] = await Promise.all([
    import("../../shared/text/decode.js"),
    import("../../shared/text/json-file.js"),
    import("../../model/read-snapshot.js"),
  ]);
  try {
    const text = decodeText(await fileAt(commit, file));
    return { name: DEFAULT_NAME, listing: storedListing(toSnapshot(await parseJsonText(text, file))), notes: [] };
  } catch {
    return { name: DEFAULT_NAME, listing: null, notes: ["The base has no readable list at the same path."] };
  }
}

/** A base that could not be listed. Any error but one of ours is a fault in this program, and is thrown again. */
export function notCompared(name: string, error: unknown, { log }: CheckSettings): Base {
  if (!(error instanceof ToolsurfaceError)) throw error;
  log?.info(forLog(`The base was not compared. ${describeError(error)}`));
  if (error instanceof UntiedError) return { name, listing: null, notes: [error.message] };
  return { name, listing: null, failed: true, notes: [`On the base: ${error.message} ${IGNORED_FILES}`] };
}
