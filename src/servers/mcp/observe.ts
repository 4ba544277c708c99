// Lists one side of a check: in every view, and often enough to know whether the list is stable.
import { setTimeout as sleep } from "node:timers/promises";
import { findClockReadings, mayShowSeconds, showsDate } from "../../analyse/diff/clock.js";
import { findVariations, isReordering } from "../../analyse/diff/drift.js";
import type { Server, Target } from "../../model/server.js";
import {
  countStarts,
  isModern,
  isStable,
  type Listing,
  type OtherView,
  type Snapshot,
  sameContent,
  sameView,
  type View,
  viewOf,
  withStart,
} from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { ServerEndedError } from "./attempt.js";
import type { CaptureOptions } from "./capture.js";
import { LISTEN_MS } from "./follow.js";
import { Refusal } from "./rpc.js";
import { captureAlone, captureInTurn } from "./turns.js";

const LEGACY_BARE: View = { era: "legacy", client: "bare" };
const LEGACY_FULL: View = { era: "legacy", client: "full" };

/** Enough starts to see which parts of an unstable list vary. */
export const FEW_STARTS = 4;
/** Enough starts to be nearly sure that a set of two items shows both of its orders. */
export const MANY_STARTS = 8;

export interface ObserveOptions {
  /** Wait this long after each handshake for late tools. */
  listenMs?: number;
  log?: Log;
}

/** One start of the main view, and one of each other view and caller. */
interface Round {
  main: Listing;
  /** A view's listing is null if the server refuses it. */
  others: { view: View; listing: Listing | null }[];
  callers: Listing["callers"];
  /** The list may hold the time to the second. */
  mayShowSeconds: boolean;
}

type Start = (target: Target, options: CaptureOptions) => Promise<Listing>;

async function startMain(start: Start, target: Target, options: CaptureOptions) {
  const from = Date.now();
  const listing = await start(target, { ...options, twice: true, follow: true });
  const period = { from, to: Date.now() };
  listing.clockReadings = findClockReadings(listing.snapshot, period);
  return { listing, mayShowSeconds: mayShowSeconds(listing.snapshot, period) };
}

async function takeRound({ target, callers }: Server, start: Start, { listenMs, log }: ObserveOptions): Promise<Round> {
  const starting = startMain(start, target, { alsoBare: true, listenMs, log });
  const startView = (view: View, ms?: number): Promise<Round["others"][number]> =>
    start(target, { view, listenMs: ms }).then(
      (listing) => ({ view, listing }),
      async (error: unknown) => {
        const { snapshot } = (await starting).listing;
        // A server that speaks only the modern era may exit on the old handshake.
        if (error instanceof Refusal || (error instanceof ServerEndedError && isModern(snapshot)))
          return { view, listing: null };
        if (error instanceof ToolsurfaceError)
          error.message = `The tools were listed, but not for a second client, which ${view.client === "bare" ? "declared no capabilities" : "used the old handshake"}. ${error.message}`;
        throw error;
      },
    );
  const second = startView(LEGACY_BARE, listenMs);
  const seen = callers.map(async ({ name, target }) => ({
    name,
    snapshot: (await start(target, { listenMs })).snapshot,
  }));
  await Promise.allSettled([starting, second, ...seen]);

  const [{ listing: main, mayShowSeconds }, bare] = [await starting, await second];
  const others = [bare];
  if (isModern(main.snapshot)) {
    const isDual = !bare.listing || !isModern(bare.listing.snapshot);
    const isLate = main.isLate || bare.listing?.isLate;
    others.push(isDual ? await startView(LEGACY_FULL, isLate ? listenMs : 0) : { view: LEGACY_FULL, listing: null });
  }
  return { main, others, callers: await Promise.all(seen), mayShowSeconds };
}

function listingsOf({ main, others }: Round): Listing[] {
  return [main, ...others.flatMap(({ listing }) => listing ?? [])];
}

function snapshotsOf(round: Round): Snapshot[] {
  return [
    ...listingsOf(round).map(({ snapshot }) => snapshot),
    ...round.main.views.flatMap(({ lists }) => lists ?? []),
  ];
}

function viewsOf({ main, others }: Round): OtherView[] {
  // A server that refused the old handshake answered in the modern era instead.
  const listsOf = (view: View, listing: Listing | null): Snapshot[] | null =>
    listing && viewOf(listing.snapshot).era === view.era ? [listing.snapshot] : null;
  return [...main.views, ...others.map(({ view, listing }) => ({ ...view, lists: listsOf(view, listing) }))];
}

/** The rounds as one listing. The first round gives the main list. */
function merge(main: Listing, rounds: [Round, ...Round[]]): Listing {
  const all = rounds.flatMap(viewsOf);
  const views = viewsOf(rounds[0]).map(({ era, client, lists: first }): OtherView => {
    const lists = all.flatMap((other) => (sameView(other, { era, client }) ? (other.lists ?? []) : []));
    return { era, client, lists: first && (lists.every((list) => sameContent(list, main.snapshot)) ? [] : lists) };
  });
  const listings = rounds.flatMap(listingsOf);
  const credentials = new Map(
    listings.flatMap((listing) => listing.credentials).map((place) => [JSON.stringify(place), place]),
  );
  const isLate = listings.some((listing) => listing.isLate);
  return { ...main, views, callers: rounds[0].callers, credentials: [...credentials.values()], isLate };
}

/** Adds one more start of the main view, made while no other server runs. */
export async function startAgain(
  listing: Listing,
  start: (take: (server: Server) => Promise<Listing>) => Promise<Listing>,
): Promise<Listing> {
  let between: "starts" | "connections" = "starts";
  const again = await start(async ({ target }) => {
    if (target.command === undefined) between = "connections";
    return (await startMain(captureAlone, target, { listenMs: listing.isLate ? LISTEN_MS : 0 })).listing;
  });
  return withStart(listing, again, between);
}

function differsInOrder(a: Snapshot, b: Snapshot): boolean {
  return findVariations(a, b).some(isReordering);
}

/**
 * Starts that ran side by side have disagreed. That may be a lock, a list that depends on the client, late tools or
 * instability. Starts that run one after another tell these apart.
 */
async function observeInTurns(server: Server, first: Round, options: ObserveOptions): Promise<Listing> {
  options.log?.progress("Starting the server again, to see whether its list is stable");
  const isLate = listingsOf(first).some((listing) => listing.isLate);
  const round = await takeRound(server, captureAlone, { listenMs: isLate ? options.listenMs || LISTEN_MS : 0 });
  if (first.mayShowSeconds || round.mayShowSeconds) await sleep(1_000 - (Date.now() % 1_000));

  const [before, after] = [snapshotsOf(first), snapshotsOf(round)];
  const isRepeated =
    before.length === after.length && before.every((list, at) => sameContent(list, after[at] as Snapshot));
  // A lock does not shuffle a list, so a difference in order is likely to be chance.
  const mayBeShuffled = [...before, ...after].some((list) => differsInOrder(list, round.main.snapshot));
  let listing = merge(round.main, isRepeated ? [round, first] : [round]);
  listing.isLate ||= isLate;
  const wanted = (): number =>
    !isStable(listing) ? FEW_STARTS : mayBeShuffled ? MANY_STARTS : isRepeated ? 2 : FEW_STARTS;
  while (countStarts(listing) < wanted()) listing = await startAgain(listing, (take) => take(server));
  // Another view may be unstable too, and one list would not show where.
  if (!isRepeated && listing.views.some(({ lists }) => lists?.length)) {
    const more = await takeRound(server, captureAlone, { listenMs: listing.isLate ? LISTEN_MS : 0 });
    listing = { ...merge(withStart(listing, more.main), [round, more]), isLate: listing.isLate };
  }
  return {
    ...listing,
    didListen: first.main.didListen || listing.didListen,
    isContended: !isRepeated && isStable(listing),
  };
}

export async function observeServer(server: Server, options: ObserveOptions = {}): Promise<Listing> {
  const round = await takeRound(server, captureInTurn, options);
  const { main, others } = round;
  const witness = others[0]?.listing;
  const agree = snapshotsOf(round).every((snapshot) => sameContent(snapshot, main.snapshot));
  if (!witness || !agree || !listingsOf(round).every(isStable) || round.mayShowSeconds)
    return observeInTurns(server, round, options);
  return merge(withStart(main, witness, server.target.command === undefined ? "connections" : "starts"), [round]);
}

export function observeHead(server: Server, log?: Log): Promise<Listing> {
  return observeServer(server, { log });
}

/** A git base waits for late tools, so that a head which lacks them can be made to wait too. */
export function observeBase(server: Server): Promise<Listing> {
  return observeServer(server, { listenMs: LISTEN_MS });
}

/** Whether a later run would see the same list. */
export function isWorthCaching(listing: Listing): boolean {
  const now = Date.now();
  return isStable(listing) && !showsDate(listing.snapshot, { from: now, to: now });
}

export { captureInTurn };
export const observe = (target: Target, callers: Server["callers"], log?: Log) =>
  observeHead({ target, callers } as Server, log);
export const observeOnce = (target: Target, callers: Server["callers"]) => observeBase({ target, callers } as Server);
