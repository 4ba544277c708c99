import type { ServerEntry } from "../../model/config/config.js";
import { expandEntry } from "../../model/config/expand.js";
import type { Server } from "../../model/server.js";
import { givenServer } from "../../servers/find/find-servers.js";
import { capture } from "../../servers/mcp/capture.js";
import { provide } from "../../servers/sides/package-managers.js";
import { prepare } from "../../servers/sides/setup.js";
import { type StepRunner, stepRunner } from "../../servers/sides/steps.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { commandLine, type Env } from "../../shared/process/command.js";
import { forLog } from "../../shared/text/redact.js";

/** Seconds. This is enough for a built server to start, and short because a wrong guess may hang until it runs out. */
const GUESS_TIMEOUT = 20;

export type Outcome = { tools: number } | { error: ToolsurfaceError; isBuildFault: boolean };

export function describeEntry({ command, args, url }: ServerEntry): string {
  return forLog([command && commandLine({ command, args }), url].filter(Boolean).join(" at "));
}

/** A checkout in which servers are tried. */
export class Trial {
  readonly #runSteps: StepRunner;

  /**
   * If `userRoot` is given, `root` is a fresh copy of that checkout, and servers are installed and built before they
   * start.
   */
  constructor(
    readonly place: { root: string; dir: string; userRoot?: string },
    /** The user's environment, with the secrets given on the command line. */
    readonly env: Env,
    readonly log?: Log,
  ) {
    this.#runSteps = stepRunner("server", log);
  }

  serverOf(entry: ServerEntry, env: Env): Server {
    return givenServer(this.place.dir, { server: expandEntry(entry, env), env });
  }

  async start(entry: ServerEntry, env: Env, isGuess: boolean): Promise<Outcome> {
    const { root, userRoot } = this.place;
    let isBuildFault = true;
    try {
      let server = this.serverOf(isGuess ? { timeout: GUESS_TIMEOUT, ...entry } : entry, env);
      if (userRoot !== undefined && entry.command !== undefined) {
        const prepared = await prepare(server, root, userRoot);
        for (const manager of prepared.managers) await provide(manager, env, this.log);
        await this.#runSteps(prepared.fromScratch);
        server = prepared.server;
      }
      isBuildFault = false;
      this.log?.progress(`Trying ${describeEntry(entry).slice(0, 60)}`);
      return { tools: (await capture(server.target)).snapshot.tools.length };
    } catch (error) {
      if (error instanceof ToolsurfaceError) return { error, isBuildFault };
      throw error;
    }
  }
}
