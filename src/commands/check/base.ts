import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { DEFAULT_NAME, type Server } from "../../model/server.js";
import type { BaseSide, Side } from "../../model/side.js";
import { storedListing } from "../../model/snapshot.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { findRevision, git, gitBytes, type Revision } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import { readSaved } from "../capture/capture.js";
import type { CheckSettings } from "./options.js";

export interface Base {
  commit: string | null;
  sides: BaseSide[];
  /** It has commits that the head lacks. */
  isAhead?: boolean;
}

/** A saved list as it was at a commit. */
async function savedAt({ commit }: Revision, file: string): Promise<BaseSide> {
  const [{ decodeText }, { parseJsonText }, { toSnapshot }] = await Promise.all([
    import("../../shared/text/decode.js"),
    import("../../shared/text/json-file.js"),
    import("../../model/read-snapshot.js"),
  ]);
  try {
    const text = decodeText(await gitBytes(dirname(file), ["cat-file", "blob", `${commit}:./${basename(file)}`]));
    return { name: DEFAULT_NAME, listing: storedListing(toSnapshot(await parseJsonText(text, file))), notes: [] };
  } catch {
    return { name: DEFAULT_NAME, listing: null, notes: ["The base has no readable list at the same path."] };
  }
}

/** `servers` is empty when the head is a saved list. */
export async function listBase(
  base: string,
  workspace: Workspace,
  servers: Server[],
  heads: Promise<Side[]>,
  options: CheckSettings,
): Promise<Base> {
  const { cwd } = workspace;
  const { file } = options;
  const stats = statSync(resolve(cwd, base), { throwIfNoEntry: false });
  // `go build main.go` leaves a program named like the branch.
  const isProgram = stats?.isFile() && stats.mode & 0o100 && !base.includes(".");
  if (base === "-" || (stats && !stats.isDirectory() && !isProgram)) {
    if (servers.length > 1)
      throw new ToolsurfaceError("A saved list is the base of one server. Choose which with `--server NAME`.");
    return {
      commit: null,
      sides: [{ name: DEFAULT_NAME, listing: storedListing(await readSaved(base, cwd)), notes: [] }],
    };
  }
  const finding = findRevision(cwd, options.fetchBase ? "HEAD" : base).catch((error: ToolsurfaceError) => {
    throw new ToolsurfaceError(
      `The base ${quote(base)} is neither a file nor a commit of a git repository here. Check the name, or fetch it first.`,
      error.evidence || error.message,
    );
  });
  const [found, { listCommit }] = await Promise.all([finding, import("./base-commit.js")]);
  const revision = options.fetchBase ? { ...found, commit: base } : found;
  const isAhead = options.fetchBase
    ? false
    : git(cwd, ["rev-list", "--max-count=1", `HEAD..${revision.commit}`]).catch(() => "");
  const sides =
    file === undefined
      ? await listCommit(revision, workspace, servers, heads, options)
      : [await savedAt(revision, resolve(cwd, file))];
  return { commit: revision.commit, sides, isAhead: Boolean(await isAhead) };
}
