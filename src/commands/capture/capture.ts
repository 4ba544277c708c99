import { resolve } from "node:path";
import type { Snapshot } from "../../model/snapshot.js";
import { DEFAULT_NAME, findServers, type Server } from "../../servers/find/find-servers.js";
import { captureInTurn } from "../../servers/mcp/observe.js";
import { type StepRunner, stepRunner } from "../../servers/sides/steps.js";
import type { SourceOptions } from "../check/options.js";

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
  { rebuild, log }: SourceOptions,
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

/** Runs each server's `setup`, starts it once and takes its list. */
export async function captureServers(options: SourceOptions): Promise<{ name: string; snapshot: Snapshot }[]> {
  const { file, cwd, log } = options;
  if (file !== undefined) return [{ name: DEFAULT_NAME, snapshot: await readSaved(file, cwd) }];
  const servers = await findServers(options);
  const runSteps = stepRunner("server", log);
  await runSteps(servers.flatMap((server) => server.setup));
  return withCurrentBuild(servers, options, runSteps, () => {
    log?.progress("Listing tools");
    return allFinished(
      servers.map(async ({ name, target }) => ({ name, snapshot: (await captureInTurn(target, { log })).snapshot })),
    );
  });
}
