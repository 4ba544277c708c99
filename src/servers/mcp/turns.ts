import type { Target } from "../../model/server.js";
import type { Listing } from "../../model/snapshot.js";
import { withSlot } from "../../shared/process/slots.js";
import { ServerEndedError } from "./attempt.js";
import { type CaptureOptions, capture } from "./capture.js";
import { Refusal } from "./rpc.js";

const running = new Set<Promise<unknown>>();
let turn: Promise<unknown> = Promise.resolve();
let starts = 0;

/** Starts a server while no other one is running. */
export function captureAlone(target: Target, options: CaptureOptions): Promise<Listing> {
  const start = (): Promise<Listing> => withSlot(() => capture(target, options));
  if (target.command === undefined) return start();
  const listing = Promise.allSettled([turn, ...running]).then(start);
  turn = listing.catch(() => {});
  return listing;
}

/** Starts servers concurrently, except those that need exclusive use of a port, a lock file or the like. */
export async function captureInTurn(target: Target, options: CaptureOptions): Promise<Listing> {
  if (target.command === undefined || target.url !== undefined) return captureAlone(target, options);

  const hadCompany = running.size > 0;
  const place = ++starts;
  const listing = turn.then(() => withSlot(() => capture(target, options)));
  running.add(listing);
  try {
    return await listing.finally(() => running.delete(listing));
  } catch (error) {
    const mayBeLocked = error instanceof ServerEndedError || error instanceof Refusal;
    if (mayBeLocked && (hadCompany || starts > place)) return captureAlone(target, options);
    throw error;
  }
}
