// A round starts a server once for each view that needs a process of its own, and once for each configured caller.
import { findClockReadings, mayShowSeconds } from "../../analyse/diff/clock.js";
import type { Server, Target } from "../../model/server.js";
import {
  isModern,
  type Listing,
  type OtherView,
  type Snapshot,
  sameContent,
  sameView,
  type View,
  viewOf,
} from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { ServerEndedError } from "./attempt.js";
import type { CaptureOptions } from "./capture.js";
import { inModernForm } from "./eras.js";
import { Refusal } from "./rpc.js";

const LEGACY_BARE: View = { era: "legacy", client: "bare" };
const LEGACY_FULL: View = { era: "legacy", client: "full" };

export interface RoundOptions {
  /** Wait this long after each handshake for late tools. */
  listenMs?: number;
  /** Start a server of both eras a third time, for the one view that the first two starts leave out. */
  everyView?: boolean;
  log?: Log;
}

/** The listing is null if the server gave an error, and undefined if it is known not to speak the view's era. */
interface SeenView {
  view: View;
  listing?: Listing | null;
}

export interface Round {
  main: Listing;
  others: [SeenView, ...SeenView[]];
  callers: Listing["callers"];
  /** The main list may hold the time to the second. */
  mayShowSeconds: boolean;
}

type Start = (target: Target, options: CaptureOptions) => Promise<Listing>;

export async function startMain(
  start: Start,
  target: Target,
  options: CaptureOptions,
): Promise<Pick<Round, "main" | "mayShowSeconds">> {
  const from = Date.now();
  const listing = await start(target, { ...options, twice: true, follow: true });
  const period = { from, to: Date.now() };
  const main = { ...listing, clockReadings: findClockReadings(listing.snapshot, period) };
  return { main, mayShowSeconds: mayShowSeconds(main.snapshot, period) };
}

async function seeView(view: View, starting: Promise<Listing>, main: Promise<Listing>): Promise<SeenView> {
  const [seen] = await Promise.allSettled([starting]);
  const { snapshot: modern } = await main;
  if (seen.status === "fulfilled") {
    const { snapshot } = seen.value;
    const isOtherEra = isModern(modern) && !isModern(snapshot);
    return { view, listing: isOtherEra ? { ...seen.value, snapshot: inModernForm(snapshot, modern) } : seen.value };
  }
  const error: unknown = seen.reason;
  // A server that speaks only the modern era may exit on the old handshake.
  if ((error instanceof Refusal && !error.isOutage) || (error instanceof ServerEndedError && isModern(modern)))
    return { view, listing: null };
  const how = view.client === "bare" ? "declared no capabilities" : "used the old handshake";
  if (error instanceof ToolsurfaceError)
    error.message = `The first start worked, but not the next one, in which the client ${how}. ${error.message}`;
  throw error;
}

export async function takeRound({ target, callers }: Server, start: Start, options: RoundOptions): Promise<Round> {
  const { listenMs, everyView, log } = options;
  const first = startMain(start, target, { alsoBare: true, listenMs, log });
  const main = first.then((started) => started.main);
  const see = (view: View, ms: number | undefined) => seeView(view, start(target, { view, listenMs: ms }), main);
  // A start that must run after the first would add its own wait, so it waits for late tools only if the first saw
  // some.
  const seeAfter = async (view: View) => see(view, (await main).isLate ? listenMs : 0);
  const needsPort = target.url !== undefined && target.command !== undefined;
  const second = needsPort ? seeAfter(LEGACY_BARE) : see(LEGACY_BARE, listenMs);
  const seen = callers.map(async ({ name, target }) => ({
    name,
    snapshot: (await start(target, { listenMs })).snapshot,
  }));
  await Promise.allSettled([main, second, ...seen]);

  const round: Round = { ...(await first), others: [await second], callers: await Promise.all(seen) };
  const { listing: legacy } = round.others[0];
  if (legacy && isModern(legacy.snapshot)) round.others.push({ view: LEGACY_FULL });
  else if (everyView && isModern(round.main.snapshot)) round.others.push(await seeAfter(LEGACY_FULL));
  return round;
}

export function listingsOf({ main, others }: Round): Listing[] {
  return [main, ...others.flatMap(({ listing }) => listing ?? [])];
}

export function snapshotsOf(round: Round): Snapshot[] {
  const inMainProcess = round.main.views.flatMap(({ lists }) => lists ?? []);
  return [...listingsOf(round).map(({ snapshot }) => snapshot), ...inMainProcess];
}

function viewsOf({ main, others }: Round): OtherView[] {
  // A server that refused the old handshake has answered in the modern era instead.
  const listsOf = ({ view, listing }: SeenView): Snapshot[] | null =>
    listing && viewOf(listing.snapshot).era === view.era ? [listing.snapshot] : null;
  return [
    ...main.views,
    ...others.map((seen) => ({ ...seen.view, lists: listsOf(seen), hasFailed: seen.listing === null })),
  ];
}

/** A listing of the main view, with what the rounds saw in the other views. */
export function withRounds(main: Listing, rounds: [Round, ...Round[]]): Listing {
  const all = rounds.flatMap(viewsOf);
  const views = viewsOf(rounds[0]).map(({ lists: first, ...view }): OtherView => {
    const lists = all.flatMap((other) => (sameView(other, view) ? (other.lists ?? []) : []));
    return { ...view, lists: first && (lists.every((list) => sameContent(list, main.snapshot)) ? [] : lists) };
  });
  const listings = [main, ...rounds.flatMap(listingsOf)];
  const credentials = new Map(listings.flatMap((each) => each.credentials).map((at) => [JSON.stringify(at), at]));
  const isLate = listings.some((listing) => listing.isLate);
  return { ...main, views, callers: rounds[0].callers, credentials: [...credentials.values()], isLate };
}
