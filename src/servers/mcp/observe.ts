import type { Caller, Server, Target } from "../../model/server.js";
import { isStable, type Listing } from "../../model/snapshot.js";
import type { Log } from "../../shared/log.js";
import { withSlot } from "../../shared/process/slots.js";
import { ServerEndedError } from "./attempt.js";
import { type CaptureOptions, capture } from "./capture.js";

const running = new Set<Promise<unknown>>();
let turn: Promise<unknown> = Promise.resolve();
let starts = 0;

function alone(start: () => Promise<Listing>): Promise<Listing> {
  const listing = Promise.allSettled([turn, ...running]).then(start);
  turn = listing.catch(() => {});
  return listing;
}

/** Servers start side by side, except those that need a port, a lock file or the like to themselves. */
export async function captureInTurn(target: Target, options: CaptureOptions): Promise<Listing> {
  const start = (): Promise<Listing> => withSlot(() => capture(target, options));
  if (target.command === undefined) return start();
  if (target.url !== undefined) return alone(start);

  const hadCompany = running.size > 0;
  const place = ++starts;
  const listing = turn.then(start);
  running.add(listing);
  try {
    return await listing.finally(() => running.delete(listing));
  } catch (error) {
    if (error instanceof ServerEndedError && (hadCompany || starts > place)) return alone(start);
    throw error;
  }
}

/** The list once, and once more for each caller. */
export async function observeOnce(target: Target, callers: Caller[], options: CaptureOptions = {}): Promise<Listing> {
  const own = captureInTurn(target, options);
  const seen = callers.map(async ({ name, target }) => ({
    name,
    snapshot: (await captureInTurn(target, {})).snapshot,
  }));
  await Promise.allSettled([own, ...seen]);
  return { ...(await own), callers: await Promise.all(seen) };
}

/** Also lists a second time in the same process, and once in another, to see whether the list is stable. */
export async function observe(target: Target, callers: Caller[], log?: Log): Promise<Listing> {
  const first = observeOnce(target, callers, { twice: true, log });
  const second = captureInTurn(target, {});
  await Promise.allSettled([first, second]);
  const listing = await first;
  listing.repeats.push({
    between: target.command === undefined ? "calls" : "starts",
    snapshot: (await second).snapshot,
  });
  return listing;
}

export function observeHead({ target, callers }: Server, log?: Log): Promise<Listing> {
  return observe(target, callers, log);
}

export function observeBase({ target, callers }: Server): Promise<Listing> {
  return observeOnce(target, callers);
}

/** Whether a later run would see the same list. */
export function isWorthCaching(listing: Listing): boolean {
  return isStable(listing);
}
