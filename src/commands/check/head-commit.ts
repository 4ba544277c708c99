import { resolve } from "node:path";
import { findServers } from "../../servers/find/find-servers.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { runsElsewhere } from "../../servers/sides/tie.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { findRevision } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import { savedAt } from "./base.js";
import type { Head } from "./head.js";
import type { CheckSettings } from "./options.js";

/** The commit that `--head` names. Throws if the tools that get listed could not be that commit's. */
export async function findHeadCommit(
  ref: string,
  workspace: Workspace,
  { asBuilt, file }: CheckSettings,
): Promise<string> {
  if (asBuilt)
    throw new ToolsurfaceError(
      "--as-built starts the checkout, and --head builds another commit. Give only one of them.",
    );
  if (file === "-" || (file === undefined && (await findServers(workspace)).some(runsElsewhere)))
    throw new ToolsurfaceError(
      "--head needs a server that can be started from that commit's code, so it does not work with a bare URL, a container or stdin. Give the command that starts the server.",
    );
  const { commit } = await findRevision(workspace.cwd, ref).catch((error: ToolsurfaceError) => {
    throw new ToolsurfaceError(
      `The head ${quote(ref)} is not a commit of a git repository here. Check the name, or fetch it first.`,
      error.evidence || error.message,
    );
  });
  return commit;
}

/** A saved list as it is at the head commit. */
export async function savedHead(commit: string, file: string, cwd: string): Promise<Head> {
  const { name, listing } = await savedAt({ commit }, resolve(cwd, file));
  if (listing) return { name, listing, notes: [] };
  throw new ToolsurfaceError(`The head commit has no readable list at ${quote(file)}. Check the path and --head.`);
}
