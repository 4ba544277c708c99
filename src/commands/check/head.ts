import type { Server } from "../../model/server.js";
import type { ListedSide, Side } from "../../model/side.js";
import { observe } from "../../servers/mcp/observe.js";
import { stepRunner } from "../../servers/sides/steps.js";
import { allFinished } from "../../shared/all-finished.js";
import { HeadNotListedError, ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { quote } from "../../shared/text/quote.js";

export interface Head extends Side, ListedSide {
  /** The steps that we chose for it, in words. */
  done?: string;
  /** Why it cannot be compared with a base. */
  notComparable?: string;
  /** It was built from its commit as a base would be, with locked dependencies. */
  canBeBase?: boolean;
}

/** A handler that marks a failure as the head's, and names the server if there are several. */
export function blameHead(servers: Server[], server?: Server, advice = ""): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ToolsurfaceError)) throw error;
    const who = server && servers.length > 1 ? `${quote(server.name)}: ` : "";
    throw new HeadNotListedError(`${who}${error.message} ${advice}`.trimEnd(), error.evidence);
  };
}

/** Starts a server in the checkout, with whatever is installed and built there. */
export async function listAsItIs(server: Server, log?: Log, notes: string[] = [], everyView = false): Promise<Head> {
  log?.progress("Listing tools");
  return {
    name: server.name,
    listing: await observe(server, { log, everyView }),
    notes,
    again: (take) => take(server),
  };
}

/** With no base, only a `setup` builds the servers, and it runs in the checkout. */
export async function listAlone(servers: Server[], log?: Log): Promise<Head[]> {
  // One server's build may replace the files that another is running.
  await stepRunner("head", log)(servers.flatMap((server) => server.setup)).catch(blameHead(servers));
  return allFinished(servers.map((server) => listAsItIs(server, log).catch(blameHead(servers, server))));
}
