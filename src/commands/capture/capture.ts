import { resolve } from "node:path";
import { DEFAULT_NAME, type Server } from "../../model/server.js";
import type { Snapshot } from "../../model/snapshot.js";
import { findServers, givenServer, givesServer } from "../../servers/find/find-servers.js";
import { openWorkspace, type Workspace } from "../../servers/find/workspace.js";
import { captureInTurn } from "../../servers/mcp/observe.js";
import { type StepRunner, stepRunner } from "../../servers/sides/steps.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { quoteList } from "../../shared/text/quote.js";
import type { SourceOptions, StartOptions } from "./source-options.js";

export async function readSaved(file: string, cwd = "."): Promise<Snapshot> {
  const { readSnapshot } = await import("../../model/read-snapshot.js");
  return readSnapshot(file === "-" || resolve(cwd) === process.cwd() ? file : resolve(cwd, file));
}

/** Like `Promise.all`, but a failure waits for the rest, so that nothing is left running. */
export async function allFinished<T>(tasks: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

/** Calls `list`, and again after a build if `rebuild` finds that one was due. That is rare, so servers start while we look. */
export async function withCurrentBuild<T>(
  servers: Server[],
  { rebuild, log }: StartOptions,
  runSteps: StepRunner,
  list: () => Promise<T>,
): Promise<T> {
  const listed = list();
  if (!rebuild) return listed;
  const looking = import("../../servers/sides/stale-build.js").then(({ staleBuildSteps }) =>
    Promise.all(servers.map(staleBuildSteps)),
  );
  const steps = (await Promise.all([looking, listed.catch(() => {})]))[0].flat();
  if (steps.length === 0) return listed;
  log?.info("The build is older than the source, so the `build` script is run first.");
  await runSteps(steps);
  return list();
}

export interface Captured {
  name: string;
  snapshot: Snapshot;
}

/** Runs each server's `setup`, starts it once and takes its list. */
export async function captureAll(servers: Server[], options: StartOptions): Promise<Captured[]> {
  const { log } = options;
  const runSteps = stepRunner("server", log);
  await runSteps(servers.flatMap((server) => server.setup));
  return withCurrentBuild(servers, options, runSteps, () => {
    log?.progress("Listing tools");
    return allFinished(
      servers.map(async ({ name, target }) => ({ name, snapshot: (await captureInTurn(target, { log })).snapshot })),
    );
  });
}

/** A server that the user gave needs no config, so none is read for it. */
async function serversOf(options: SourceOptions, workspace?: Workspace): Promise<Server[]> {
  if (givesServer(options)) return [givenServer(options.cwd ?? ".", options)];
  return findServers(workspace ?? (await openWorkspace(options)));
}

/** The saved list, or the list of each server that the options point to. */
export async function captureServers(options: SourceOptions): Promise<Captured[]> {
  if (options.file === undefined) return captureAll(await serversOf(options), options);
  return [{ name: DEFAULT_NAME, snapshot: await readSaved(options.file, options.cwd) }];
}

/** Refuses a config with several servers before any is started. `why` opens that message. */
export async function captureOne(options: SourceOptions, why: string, workspace?: Workspace): Promise<Snapshot> {
  if (options.file !== undefined) return readSaved(options.file, options.cwd);
  const servers = await serversOf(options, workspace);
  if (servers.length > 1)
    throw new ToolsurfaceError(
      `${why}, and the config names ${quoteList(servers.map(({ name }) => name))}. Choose one with --server NAME.`,
    );
  const [captured] = await captureAll(servers, options);
  return (captured as Captured).snapshot;
}
