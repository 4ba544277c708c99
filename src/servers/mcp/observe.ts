// Lists one side of a check: in every view, and often enough to know whether the list is stable.
import { setTimeout as sleep } from "node:timers/promises";
import { showsDate } from "../../analyse/diff/clock.js";
import { findVariations, isReordering } from "../../analyse/diff/drift.js";
import type { Server } from "../../model/server.js";
import type { ListedSide } from "../../model/side.js";
import {
  countStarts,
  isStable,
  type Listing,
  type Repeat,
  type Snapshot,
  sameContent,
  sameView,
  viewOf,
  withStart,
} from "../../model/snapshot.js";
import { LISTEN_MS } from "./follow.js";
import { listingsOf, type Round, type RoundOptions, snapshotsOf, startMain, takeRound, withRounds } from "./rounds.js";
import { captureAlone, captureInTurn } from "./turns.js";

/** Enough starts to see which parts of an unstable list vary. */
export const FEW_STARTS = 4;
/** Enough starts to be nearly sure that a set of two items shows both of its orders. */
export const MANY_STARTS = 8;

function betweenStarts({ target }: Server): Repeat["between"] {
  return target.command === undefined ? "connections" : "starts";
}

/** Adds one more start of the main view, made while no other server runs. */
export async function startAgain(listing: Listing, again: NonNullable<ListedSide["again"]>): Promise<Listing> {
  let between: Repeat["between"] = "starts";
  const next = await again(async (server) => {
    between = betweenStarts(server);
    return (await startMain(captureAlone, server.target, { listenMs: listing.isLate ? LISTEN_MS : 0 })).main;
  });
  return withStart(listing, next, between);
}

function startsNeeded(listing: Listing, seen: Snapshot[], isRepeated: boolean): number {
  if (!isStable(listing)) return FEW_STARTS;
  // A lock does not shuffle a list, so a difference in order is probably chance.
  if (seen.some((list) => findVariations(list, listing.snapshot).some(isReordering))) return MANY_STARTS;
  // Two starts in a row tell a list that alternates from one that depends on the client.
  return isRepeated ? 2 : FEW_STARTS;
}

/**
 * Called when concurrent starts have disagreed. The cause may be a lock, late tools, a list that depends on the client,
 * or instability. Starting the server one at a time tells these apart.
 */
async function observeInTurns(server: Server, first: Round, { listenMs, log }: RoundOptions): Promise<Listing> {
  log?.progress("Starting the server again, to see whether its list is stable");
  const isLate = listingsOf(first).some((listing) => listing.isLate);
  const options = { listenMs: isLate ? listenMs || LISTEN_MS : 0, everyView: true };
  const round = await takeRound(server, captureAlone, options);
  if (first.mayShowSeconds || round.mayShowSeconds) await sleep(1_000);

  const [before, after] = [snapshotsOf(first), snapshotsOf(round)];
  const isRepeated = before.every((list) =>
    after.some((other) => sameView(viewOf(list), viewOf(other)) && sameContent(list, other)),
  );
  let listing = withRounds({ ...round.main, isLate }, isRepeated ? [round, first] : [round]);
  while (countStarts(listing) < startsNeeded(listing, [...before, ...after], isRepeated))
    listing = await startAgain(listing, (take) => take(server));
  // The other views have been listed once, which cannot show what varies in them.
  if (!isRepeated && listing.views.some(({ lists }) => lists?.length)) {
    const more = await takeRound(server, captureAlone, options);
    listing = withRounds(withStart(listing, more.main, betweenStarts(server)), [round, more]);
  }
  const didListen = first.main.didListen || listing.didListen;
  return { ...listing, didListen, isContended: !isRepeated && isStable(listing) };
}

/**
 * Lists one side. Usually that takes two concurrent starts, where the second both shows the other client's view and
 * tests stability.
 */
export async function observe(server: Server, options: RoundOptions = {}): Promise<Listing> {
  const round = await takeRound(server, captureInTurn, options);
  const { listing: second } = round.others[0];
  const allAgree =
    listingsOf(round).every(isStable) && snapshotsOf(round).every((list) => sameContent(list, round.main.snapshot));
  if (!second || !allAgree || round.mayShowSeconds) return observeInTurns(server, round, options);
  return withRounds(withStart(round.main, second, betweenStarts(server)), [round]);
}

/** A git base waits for late tools, so that a head which lacks them can be made to wait too. */
export function observeBase(server: Server): Promise<Listing> {
  return observe(server, { listenMs: LISTEN_MS, everyView: true });
}

/** Whether a later run would see the same list. */
export function isWorthCaching(listing: Listing): boolean {
  const now = Date.now();
  return isStable(listing) && !showsDate(listing.snapshot, { from: now, to: now });
}
