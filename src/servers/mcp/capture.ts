import type { Target } from "../../model/server.js";
import { isModern, type Listing, type OtherView, type View } from "../../model/snapshot.js";
import { addSecretsOfEnvFiles } from "../../shared/env-files.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { within } from "../../shared/process/within.js";
import { Grade, knownSecrets } from "../../shared/secrets/known.js";
import { excerpt } from "../../shared/text/redact.js";
import { Attempt } from "./attempt.js";
import { type ReadOptions, readList } from "./follow.js";
import { discover, type Session } from "./handshake.js";
import { listOffers, listTools, toListing } from "./lists.js";
import { Refusal } from "./rpc.js";
import { openStdio } from "./stdio.js";

const EXTRA_MS = 20_000;

const MAIN_VIEW: View = { era: "modern", client: "full" };

export interface CaptureOptions extends ReadOptions {
  /** If the server does not speak the view's era, the other era is used. Default: the main view. */
  view?: View;
  /** In the modern era each request names its client's capabilities, so one process can show a bare client's list too. */
  alsoBare?: boolean;
  log?: Log;
}

async function open(attempt: Attempt, view: View): Promise<Session> {
  const { command, url } = attempt.target;
  if (url === undefined) return openStdio(attempt, view);

  const address = new URL(url);
  const starting = command === undefined ? undefined : (await import("./port.js")).startHttpServer(attempt, address);
  const [started, { openHttp }] = await Promise.all([starting, import("./http.js")]);
  const opening = openHttp(attempt, address, view);
  if (!started) return opening;
  const session = await Promise.race([opening, started.ended]);
  started.ended.catch((error) => session.rpc.fail(error));
  return session;
}

async function listAsBare(session: Session): Promise<OtherView> {
  const view: View = { era: "modern", client: "bare" };
  try {
    const greeting = await discover(session.rpc, "bare");
    if (!greeting) return { ...view, lists: null };
    const bare = { ...session, greeting };
    return { ...view, lists: [toListing(greeting, await listTools(bare), await listOffers(bare)).snapshot] };
  } catch (error) {
    if (!(error instanceof ToolsurfaceError) || (error instanceof Refusal && error.isOutage)) throw error;
    // If the process has ended, nothing is known of this view.
    return error instanceof Refusal ? { ...view, lists: null, hasFailed: true } : { ...view, lists: [] };
  }
}

async function converse(attempt: Attempt, options: CaptureOptions, onTools: () => void): Promise<Listing> {
  const opening = open(attempt, options.view ?? MAIN_VIEW);
  // While the server starts, we look for secrets. A setup step may have written a `.env` file since the last search.
  setImmediate(() => {
    if (attempt.target.command !== undefined) addSecretsOfEnvFiles(attempt.target);
    knownSecrets(Grade.likely);
  });
  const session = await opening;
  const listing = await readList(session, options, onTools);
  if (options.alsoBare && isModern(listing.snapshot)) listing.views.push(await listAsBare(session));
  return listing;
}

/** Starts or reaches a server, reads its whole list, and leaves nothing running. */
export async function capture(target: Target, options: CaptureOptions = {}): Promise<Listing> {
  const attempt = new Attempt(target);
  let hasTools = false;
  try {
    const conversation = converse(attempt, options, () => {
      hasTools = true;
      if (attempt.pid !== undefined) target.onListed?.(attempt.pid);
    });
    let listing = await within(target.timeout * 1000, conversation);
    // The user's limit is for the start and the first list. Listening and the other lists come on top.
    if (hasTools) listing ??= await within(target.timeout * 1000 + EXTRA_MS, conversation);
    if (listing?.isLate && !listing.didListen)
      options.log?.info(
        "The server changed its list after the handshake, so more tools may follow. `capture --listen` waits for them.",
      );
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
      options.log?.info(
        `The server wrote a line to stdout that is not JSON-RPC: ${excerpt(attempt.firstStrayLine, 200)}`,
      );
    await attempt.close();
  }
}
