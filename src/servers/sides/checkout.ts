import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { ancestors } from "../../shared/paths.js";
import { findRevision } from "../../shared/process/git.js";
import { binServers, configuredServers, findServers, givesServer, namesServer } from "../find/find-servers.js";
import { openWorkspace, type Workspace } from "../find/workspace.js";
import { Builder } from "./builder.js";
import { localFiles } from "./checkout-files.js";
import { makeCopy, type Place } from "./copy.js";
import { counterpart } from "./relocate.js";
import type { GitAccess } from "./repository.js";
import { refuseIfNeverTied } from "./tie.js";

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
export async function serversIn(workspace: Workspace, heads: Server[], place: Place): Promise<Server[]> {
  let own: Server[] = [];
  if (!givesServer(workspace.query)) {
    try {
      const there = await workspaceIn(workspace, place.userRoot, place.root);
      own = configuredServers(there);
      if (own.length === 0 && !namesServer(workspace)) own = await binServers(there);
    } catch (error) {
      // This change may be the one that mends the config.
      if (!(error instanceof ToolsurfaceError)) throw error;
    }
  }
  return own.length > 0 ? own : heads;
}

export interface Checkout {
  root: string;
  workspace: Workspace;
  /** Each one's `setup` builds it from this checkout. */
  servers: Server[];
}

/** Gives `use` an installed copy of a commit, whose files are as they were committed. */
export async function withCheckout<T>(
  workspace: Workspace,
  commit: string,
  access: GitAccess,
  use: (checkout: Checkout) => Promise<T>,
): Promise<T> {
  const { root } = await findRevision(workspace.cwd, commit);
  const heads = await findServers(workspace);
  const local = await localFiles(root, workspace);
  const place = await makeCopy(root, { ...access, commit, localFiles: local, keepsText: true });
  try {
    const builder = new Builder(place, "checkout", { log: access.log, installEnv: workspace.query.installEnv });
    const own = await serversIn(workspace, heads, place);
    own.forEach(refuseIfNeverTied);
    const prepared = await Promise.all(own.map((server) => builder.prepare(server)));
    for (const each of prepared) await builder.install(each);
    const servers = prepared.map(({ server }) => server);
    return await use({ root: place.root, workspace: await workspaceIn(workspace, root, place.root), servers });
  } finally {
    await place.remove();
  }
}

/** The top of the repository that holds `dir`. Outside one, the nearest folder that holds a package. */
export function findProjectRoot(dir: string): string | undefined {
  const folders = ancestors(realpathSync(dir));
  const holding = (...names: string[]) =>
    folders.find((folder) => names.some((name) => existsSync(join(folder, name))));
  return holding(".git") ?? holding("package.json", "pyproject.toml");
}
