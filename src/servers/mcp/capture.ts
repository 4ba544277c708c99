import type { Target } from "../../model/server.js";
import type { Listing } from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { within } from "../../shared/process/within.js";
import { excerpt } from "../../shared/text/redact.js";
import { Attempt } from "./attempt.js";
import type { Session } from "./handshake.js";
import { listTools } from "./list-tools.js";
import { openStdio } from "./stdio.js";

export interface CaptureOptions {
  /** List a second time on the same connection. */
  twice?: boolean;
  log?: Log;
}

async function converse(attempt: Attempt, twice: boolean): Promise<Listing> {
  const list = async (session: Session): Promise<Listing> => {
    const listing = await listTools(session);
    if (twice) listing.repeats.push({ between: "calls", snapshot: (await listTools(session)).snapshot });
    return listing;
  };
  const { command, url } = attempt.target;
  if (url === undefined) return list(await openStdio(attempt));

  const address = new URL(url);
  const starting = command === undefined ? undefined : (await import("./port.js")).startHttpServer(attempt, address);
  const [started, { openHttp }] = await Promise.all([starting, import("./http.js")]);
  const listing = openHttp(attempt, address).then(list);
  return started ? Promise.race([listing, started.ended]) : listing;
}

/** Starts or reaches a server, reads its whole list, and leaves nothing running. */
export async function capture(target: Target, { twice = false, log }: CaptureOptions = {}): Promise<Listing> {
  const attempt = new Attempt(target);
  try {
    const listing = await within(target.timeout * 1000, converse(attempt, twice));
    if (listing && attempt.pid !== undefined) target.onListed?.(attempt.pid);
    if (listing) return { ...listing, strayLines: attempt.strayLines };
    const hint = target.url ? "Check the URL's port." : "If it serves HTTP, give its URL too.";
    throw new ToolsurfaceError(
      `The server did not list its tools within ${target.timeout} s. ${hint} If it is only slow, raise \`timeout\`.`,
    );
  } catch (error) {
    if (error instanceof ToolsurfaceError)
      error.evidence = [error.evidence, attempt.evidence()].filter(Boolean).join("\n");
    throw error;
  } finally {
    if (attempt.strayLines > 0)
      log?.info(`The server wrote a line to stdout that is not JSON-RPC: ${excerpt(attempt.firstStrayLine, 200)}`);
    await attempt.close();
  }
}
