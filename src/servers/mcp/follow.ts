// Reads a list that may still be changing, as it is when a server registers tools after the handshake.
import { setTimeout as sleep } from "node:timers/promises";
import { isModern, type Listing, type Snapshot, sameContent, sameTools } from "../../model/snapshot.js";
import { readTools } from "../../model/tool.js";
import { own } from "../../shared/json.js";
import type { Session } from "./handshake.js";
import { listOffers, listTools, type Offers, type Pages, toListing } from "./lists.js";

/** How long after the handshake we wait for late tools. */
export const LISTEN_MS = 2_000;
/** Some servers announce a change with every list. */
const MOST_READS = 3;

export interface ReadOptions {
  /** List a second time on the same connection. */
  twice?: boolean;
  /** Take the list as it is this many milliseconds after the handshake. */
  listenMs?: number;
  /** Listen also when the list is seen to change. */
  follow?: boolean;
}

function sameNames(a: Snapshot, b: Snapshot): boolean {
  const names = ({ tools }: Snapshot): string =>
    JSON.stringify(
      readTools(tools)
        .map(({ name }) => name)
        .sort(),
    );
  return a.hash === b.hash || names(a) === names(b);
}

function sameEntries(a: Pages, b: Pages): boolean {
  return JSON.stringify(a.entries) === JSON.stringify(b.entries);
}

/** Reads the lists, and again if the server announces a change meanwhile. */
async function read(session: Session, twice: boolean, onTools?: () => void): Promise<Listing> {
  const { rpc, greeting } = session;
  let earliest: Pages | undefined;
  let offers: Offers | undefined;
  for (let reads = 1; ; reads++) {
    const changes = rpc.listChanges;
    const tools = await listTools(session);
    const again = twice ? await listTools(session) : tools;
    if (!earliest) onTools?.();
    earliest ??= tools;
    offers = await listOffers(session);
    const hasFailed = !offers.prompts || !offers.resourceTemplates;
    if (rpc.listChanges > changes && reads < MOST_READS && !hasFailed) continue;

    const listing = toListing(greeting, tools, offers);
    const isSteady = again === tools || sameEntries(tools, again);
    if (!isSteady) listing.repeats.push({ between: "calls", snapshot: toListing(greeting, again, offers).snapshot });
    return { ...listing, isLate: isSteady && earliest !== tools && !sameEntries(earliest, tools) };
  }
}

/** A modern server sends notifications only to a client that subscribes. */
function subscribe({ rpc, greeting }: Session): void {
  if (isModern(greeting) && own(greeting.capabilities.tools, "listChanged") === true)
    rpc
      .request("subscriptions/listen", { ...greeting.params, notifications: { toolsListChanged: true } })
      .catch(() => {});
}

/** `onTools` is called when the tools have first been read. */
export async function readList(session: Session, options: ReadOptions, onTools?: () => void): Promise<Listing> {
  const { twice = false, follow = false } = options;
  const greetedAt = performance.now();
  const early = await read(session, twice, onTools);
  const hasMoved = early.isLate || early.repeats.some(({ snapshot }) => !sameNames(snapshot, early.snapshot));
  const listenMs = options.listenMs || (follow && hasMoved ? LISTEN_MS : 0);
  if (!listenMs) return early;

  const changes = session.rpc.listChanges;
  subscribe(session);
  await sleep(Math.max(0, greetedAt + listenMs - performance.now()));
  const wasTold = (): boolean => session.rpc.listChanges > changes;
  // The list is read again even if nothing was announced, since not every server announces a change.
  const last = await read(session, true).catch((error: unknown) => {
    // A server may list its tools and then exit, for want of a database for instance.
    if (wasTold()) throw error;
    return early;
  });
  const hasChanged =
    !sameNames(early.snapshot, last.snapshot) || (wasTold() && !sameContent(early.snapshot, last.snapshot));
  const isLate = last.repeats.length === 0 && (early.isLate || hasChanged);
  if (!isLate && !sameTools(early.snapshot, last.snapshot))
    last.repeats.push({ between: "calls", snapshot: early.snapshot });
  return { ...last, isLate, didListen: true };
}
