import { resolve } from "node:path";
import type { SourceOptions } from "../../commands/check/options.js";
import { CONFIG_FILE } from "../../model/config/load.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { findRevision } from "../../shared/process/git.js";
import {
  binServers,
  configuredServers,
  findServers,
  givesServer,
  namesServer,
  type Server,
} from "../find/find-servers.js";
import { counterpart, relocate } from "./relocate.js";
import { prepare } from "./setup.js";
import { stepRunner } from "./steps.js";
import { refuseIfNeverTied } from "./tie.js";
import { withWorktree } from "./worktree.js";

const { existsSync } = process.getBuiltinModule("node:fs");

function optionsIn(options: SourceOptions, root: string, otherRoot: string): SourceOptions {
  const here = resolve(options.cwd ?? ".");
  const configFile = counterpart(resolve(here, options.configFile ?? CONFIG_FILE), root, otherRoot);
  return {
    ...options,
    cwd: counterpart(here, root, otherRoot),
    configFile: existsSync(configFile) ? configFile : undefined,
  };
}

/** Another checkout's servers: from its own entries, else from those of the workspace. */
export async function serversIn(
  options: SourceOptions,
  heads: Server[],
  root: string,
  otherRoot: string,
): Promise<Server[]> {
  let own: Server[] = [];
  if (!givesServer(options) && !options.servers) {
    const there = optionsIn(options, root, otherRoot);
    try {
      own = await configuredServers(there);
      if (own.length === 0 && !(await namesServer(options))) own = await binServers(there);
    } catch (error) {
      // This change may be the one that mends the config.
      if (!(error instanceof ToolsurfaceError)) throw error;
    }
  }
  return (own.length > 0 ? own : heads).map((server) => relocate(server, root, otherRoot));
}

/** Gives `use` an installed worktree of a commit, and options that build and start the servers from it. */
export async function withCheckout<T>(
  options: SourceOptions,
  commit: string,
  use: (there: SourceOptions, root: string) => Promise<T>,
): Promise<T> {
  const { root } = await findRevision(options.cwd ?? ".", commit);
  const heads = await findServers(options);
  return withWorktree(root, commit, async (dir) => {
    const moved = await serversIn(options, heads, root, dir);
    moved.forEach(refuseIfNeverTied);
    const prepared = await Promise.all(moved.map((server) => prepare(server, dir, root)));
    await stepRunner("checkout", options.log)(prepared.flatMap(({ install }) => install));
    return use({ ...optionsIn(options, root, dir), servers: prepared.map(({ server }) => server) }, dir);
  });
}
