import type { Server } from "../../model/server.js";
import type { Side } from "../../model/side.js";
import { observe } from "../../servers/mcp/observe.js";
import { type StepRunner, stepRunner } from "../../servers/sides/steps.js";
import { HeadNotListedError, ToolsurfaceError } from "../../shared/errors.js";
import { quote } from "../../shared/text/quote.js";
import { allFinished, withCurrentBuild } from "../capture/capture.js";
import type { CheckSettings } from "./options.js";

async function listHead(server: Server, cwd: string, options: CheckSettings, runSteps: StepRunner): Promise<Side> {
  const { log } = options;
  const list = async ({ name, target, callers }: Server, notes: string[] = []): Promise<Side> => {
    log?.progress("Listing tools");
    return { name, listing: await observe(target, callers, log), notes };
  };
  if (!options.buildHead || server.setup.length > 0 || server.target.command === undefined) return list(server);

  const [{ prepare }, { repositoryRoot }] = await Promise.all([
    import("../../servers/sides/setup.js"),
    import("../../shared/paths.js"),
  ]);
  const root = repositoryRoot(cwd);
  const prepared = await prepare(server, root, root);
  if (!prepared.done) return list(server);
  let steps = prepared.fromScratch;
  if (prepared.isInstalled) {
    const side = await list(server).catch(() => undefined);
    if (side) return side;
    if (prepared.server.setup.length > 0) steps = prepared.server.setup;
  }
  await runSteps(steps);
  return list(prepared.server, [
    `With no \`setup\` given, the head was ${steps === prepared.fromScratch ? prepared.done : "built with its `build` script"}.`,
  ]);
}

export async function listHeads(servers: Server[], cwd: string, options: CheckSettings): Promise<Side[]> {
  const runSteps = stepRunner("head", options.log);
  const blame =
    (server?: Server) =>
    (error: unknown): never => {
      if (!(error instanceof ToolsurfaceError)) throw error;
      const who = server && servers.length > 1 ? `${quote(server.name)}: ` : "";
      throw new HeadNotListedError(who + error.message, error.evidence);
    };
  const build: StepRunner = (steps) => runSteps(steps).catch(blame());
  // One server's build may replace the files that another is running.
  await build(servers.flatMap((server) => server.setup));
  return withCurrentBuild(servers, options, build, () =>
    allFinished(servers.map((server) => listHead(server, cwd, options, runSteps).catch(blame(server)))),
  );
}
