import type { Server } from "../../model/server.js";
import type { BaseSide, Side } from "../../model/side.js";
import { createSnapshot, isStable, type Listing, type Snapshot } from "../../model/snapshot.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { observe, observeOnce } from "../../servers/mcp/observe.js";
import { serversIn } from "../../servers/sides/checkout.js";
import { prepare } from "../../servers/sides/setup.js";
import { stepRunner } from "../../servers/sides/steps.js";
import { refuseIfNeverTied, refuseIfUntied } from "../../servers/sides/tie.js";
import { withWorktree } from "../../servers/sides/worktree.js";
import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import { mapStrings } from "../../shared/parse-json.js";
import { folderReplacer } from "../../shared/paths.js";
import type { Revision } from "../../shared/process/git.js";
import { forLog } from "../../shared/text/redact.js";
import { allFinished } from "../capture/capture.js";
import { cacheKey, folderCache, showsNoChange } from "./base-cache.js";
import type { CheckSettings } from "./options.js";

/** The listing as if it had been taken in the workspace, since a definition may hold its checkout's path. */
function asIfIn(root: string, dir: string, listing: Listing): Listing {
  const replace = folderReplacer(dir, root);
  const move = <T extends { snapshot: Snapshot }>(holder: T): T => ({
    ...holder,
    snapshot: createSnapshot(mapStrings(holder.snapshot, replace)),
  });
  return { ...move(listing), repeats: listing.repeats.map(move), callers: listing.callers.map(move) };
}

function notCompared(name: string, error: unknown, { log }: CheckSettings, failed = true): BaseSide {
  if (!(error instanceof ToolsurfaceError)) throw error;
  log?.info(forLog(`The base was not compared. ${describeError(error)}`));
  return { name, listing: null, failed, notes: [`On the base: ${error.message}`] };
}

async function buildAndList(
  revision: Revision,
  workspace: Workspace,
  servers: Server[],
  heads: Promise<Side[]>,
  options: CheckSettings,
): Promise<BaseSide[]> {
  const { root, commit } = revision;
  const { log } = options;
  log?.progress("Checking out the base");
  await options.fetchBase?.();
  return withWorktree(root, commit, async (dir) => {
    const runSteps = stepRunner("base", log);
    const bases = await serversIn(workspace, servers, root, dir);
    const builds = bases.map(async (base) => {
      refuseIfNeverTied(base);
      const prepared = await prepare(base, dir, root);
      await runSteps(prepared.fromScratch);
      return prepared;
    });
    const built = Promise.allSettled(builds);
    // The head's last line would otherwise stand for as long as the base builds.
    if (await Promise.race([heads.then(Boolean, () => false), built.then(() => false)]))
      log?.progress("Waiting for the base's build");
    await built;
    const list = async (build: (typeof builds)[number]): Promise<BaseSide> => {
      const { server, done } = await build;
      const { name, target, callers } = server;
      await refuseIfUntied(server, dir);
      log?.progress("Listing the base's tools");
      let listing = await observeOnce(target, callers);
      // Only then does it matter whether the base was unstable already.
      if ((await heads.catch(() => [])).some((head) => !isStable(head.listing)))
        listing = await observe(target, callers);
      return {
        name,
        listing: asIfIn(root, dir, listing),
        notes: done ? [`With no \`setup\` given, the base was ${done}.`] : [],
      };
    };
    return allFinished(
      builds.map((build, at) => list(build).catch((error) => notCompared(bases[at]?.name ?? "", error, options))),
    );
  });
}

/** Lists the servers as they are at a commit, while the head is being listed. */
export async function listCommit(
  revision: Revision,
  workspace: Workspace,
  servers: Server[],
  heads: Promise<Side[]>,
  options: CheckSettings,
): Promise<BaseSide[]> {
  const refusals = servers.flatMap((server) => {
    try {
      refuseIfNeverTied(server);
      return [];
    } catch (error) {
      return [{ name: server.name, error }];
    }
  });
  if (refusals.length === servers.length)
    return refusals.map(({ name, error }) => notCompared(name, error, options, false));

  const cache = options.baseCache ?? folderCache(revision.gitDir);
  const keysAt = (commit: string): string[] =>
    servers.map((server) => cacheKey(commit, server, servers, revision.root, !options.baseCache));
  const store = async (commit: string, sides: BaseSide[]): Promise<void> => {
    if (
      sides.length !== servers.length ||
      !sides.every(({ name, listing }, at) => listing && name === servers[at]?.name)
    )
      return;
    await Promise.all(
      keysAt(commit).map((key, at) => cache.write(key, { ...(sides[at]?.listing as Listing), repeats: [] })),
    );
  };
  const { headCommit } = options;
  const storeHead = async (commit: string): Promise<void> => {
    const sides = await heads;
    for (const server of servers) await refuseIfUntied(server, revision.root);
    await store(commit, sides);
  };
  const headStored = headCommit && storeHead(headCommit).catch(() => {});

  const cached = await Promise.all(keysAt(revision.commit).map((key) => cache.read(key)));
  const sides = cached.every(Boolean) ? await heads.catch(() => undefined) : undefined;
  let bases: BaseSide[] | undefined = sides?.map((side) => ({ ...side, notes: [] }));
  if (bases && sides?.every((side, at) => showsNoChange(cached[at] as Listing, side.listing))) {
    options.log?.info("The base's cached list equals the head's, so the base was not built.");
  } else {
    bases = await buildAndList(revision, workspace, servers, heads, options).catch((error) =>
      servers.map(({ name }) => notCompared(name, error, options)),
    );
    await store(revision.commit, bases);
  }
  await headStored;
  return bases;
}
