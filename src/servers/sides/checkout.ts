import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { findRevision } from "../../shared/process/git.js";
import { binServers, configuredServers, findServers, givesServer, namesServer } from "../find/find-servers.js";
import { openWorkspace, type Workspace } from "../find/workspace.js";
import { counterpart, relocate } from "./relocate.js";
import { prepare } from "./setup.js";
import { stepRunner } from "./steps.js";
import { refuseIfNeverTied } from "./tie.js";
import { withWorktree } from "./worktree.js";

/** The same folder in another checkout, with that checkout's config. */
function workspaceIn(workspace: Workspace, root: string, otherRoot: string): Promise<Workspace> {
  const configFile = counterpart(workspace.configFile, root, otherRoot);
  return openWorkspace({
    ...workspace.query,
    cwd: counterpart(resolve(workspace.cwd), root, otherRoot),
    configFile: existsSync(configFile) ? configFile : undefined,
  });
}

/** Another checkout's servers: from its own entries, else from those of the workspace. */
export async function serversIn(
  workspace: Workspace,
  heads: Server[],
  root: string,
  otherRoot: string,
): Promise<Server[]> {
  let own: Server[] = [];
  if (!givesServer(workspace.query)) {
    try {
      const there = await workspaceIn(workspace, root, otherRoot);
      own = configuredServers(there);
      if (own.length === 0 && !namesServer(workspace)) own = await binServers(there);
    } catch (error) {
      // This change may be the one that mends the config.
      if (!(error instanceof ToolsurfaceError)) throw error;
    }
  }
  return (own.length > 0 ? own : heads).map((server) => relocate(server, root, otherRoot));
}

export interface Checkout {
  root: string;
  workspace: Workspace;
  /** Each one's `setup` builds it from this checkout. */
  servers: Server[];
}

/** Gives `use` an installed worktree of a commit. */
export async function withCheckout<T>(
  workspace: Workspace,
  commit: string,
  log: Log | undefined,
  use: (checkout: Checkout) => Promise<T>,
): Promise<T> {
  const { root } = await findRevision(workspace.cwd, commit);
  const heads = await findServers(workspace);
  return withWorktree(root, commit, async (dir) => {
    const moved = await serversIn(workspace, heads, root, dir);
    moved.forEach(refuseIfNeverTied);
    const prepared = await Promise.all(moved.map((server) => prepare(server, dir, root)));
    await stepRunner("checkout", log)(prepared.flatMap(({ install }) => install));
    const servers = prepared.map(({ server }) => server);
    return use({ root: dir, workspace: await workspaceIn(workspace, root, dir), servers });
  });
}
