import { resolve } from "node:path";
import { DEFAULT_NAME, type Server } from "../../model/server.js";
import type { Snapshot } from "../../model/snapshot.js";
import { findServers, givenServer, givesServer } from "../../servers/find/find-servers.js";
import { openWorkspace, type Workspace } from "../../servers/find/workspace.js";
import { LISTEN_MS } from "../../servers/mcp/follow.js";
import { captureInTurn } from "../../servers/mcp/turns.js";
import { stepRunner } from "../../servers/sides/steps.js";
import { allFinished } from "../../shared/all-finished.js";
import { addSecretsOfEnvFiles } from "../../shared/env-files.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { searchLater } from "../../shared/secrets/known.js";
import { quoteList } from "../../shared/text/quote.js";
import type { SourceOptions, StartOptions } from "./source-options.js";

export async function readSaved(file: string, cwd = "."): Promise<Snapshot> {
  const { readSnapshot } = await import("../../model/read-snapshot.js");
  searchLater(() => addSecretsOfEnvFiles({ cwd }));
  return readSnapshot(file === "-" || resolve(cwd) === process.cwd() ? file : resolve(cwd, file));
}

/** Removes the copies that a killed run left. Call it once the servers are starting, so that it costs no time. */
export async function tidyUp(): Promise<void> {
  await (await import("../../servers/sides/scratch.js")).removeAbandoned();
}

export interface Captured {
  name: string;
  snapshot: Snapshot;
}

/** Runs each server's `setup`, starts it once and takes its list. */
export async function captureAll(servers: Server[], { log, listen }: StartOptions): Promise<Captured[]> {
  await stepRunner("server", log)(servers.flatMap((server) => server.setup));
  log?.progress("Listing tools");
  const options = { log, listenMs: listen ? LISTEN_MS : 0 };
  const capturing = allFinished(
    servers.map(async ({ name, target }) => ({ name, snapshot: (await captureInTurn(target, options)).snapshot })),
  );
  return (await Promise.all([capturing, tidyUp()]))[0];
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

/** Captures one server. A config with several is refused before any starts, with an error that begins with `why`. */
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
