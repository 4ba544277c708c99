// Before two sides are compared, whatever could be an accident of timing or of chance is listed again.
import { type Drift, driftIdentity, findDrifts, findVariations, isReordering } from "../../analyse/diff/drift.js";
import { inViewOf, listingFor, VIEWS } from "../../analyse/diff/views.js";
import type { ListedSide } from "../../model/side.js";
import { countStarts, isStable, type Listing, sameContent } from "../../model/snapshot.js";
import { readTools } from "../../model/tool.js";
import { LISTEN_MS } from "../../servers/mcp/follow.js";
import { FEW_STARTS, MANY_STARTS, observe, observeBase, startAgain } from "../../servers/mcp/observe.js";
import type { Log } from "../../shared/log.js";
import { alignWithSaved } from "./saved-base.js";

type Again = NonNullable<ListedSide["again"]>;

/** If the base shuffles a set of two items, the chance that this many starts all show one order is 1 in 2,048. */
const MOST_BASE_STARTS = 12;
/** A drift that shows in a smaller share of starts than this could go unseen in that many starts of the base. */
const RARE = 1 / 3;

/** How many tools of `one` are missing from `other`, in the view where most are. */
function countMissing(one: Listing, other: Listing): number {
  const missing = (from: Listing | null, to: Listing | null): number => {
    const [before = [], after] = [from, to].map((side) =>
      readTools(side?.snapshot.tools ?? []).map(({ name }) => name),
    );
    const kept = new Set(after);
    return to ? before.filter((name) => !kept.has(name)).length : 0;
  };
  // A saved list holds one view.
  if (one.views.length === 0) return missing(one, inViewOf(one.snapshot, other));
  return Math.max(...VIEWS.map((view) => missing(listingFor(one, view), listingFor(other, view))));
}

/** The head is listed without waiting, so a tool that seems to be gone may only be late. */
async function waitForLateTools(head: Listing, again: Again, base: Listing, log?: Log): Promise<Listing> {
  const listen = (listenMs: number): Promise<Listing> => {
    log?.progress("Waiting for tools that arrive late");
    return again((server) => observe(server, { listenMs, everyView: base.views.length > 0 }));
  };
  const mayHaveBeenLocked = base.isContended && !sameContent(base.snapshot, head.snapshot);
  const mayBeEarly = !head.didListen && (base.isLate || countMissing(base, head) > 0);
  const listened = mayBeEarly || mayHaveBeenLocked ? await listen(LISTEN_MS) : head;
  if (!base.isLate || countMissing(base, listened) === 0) return listened;
  // A tool that was just in time on the base may be just too late here.
  const longer = await listen(2 * LISTEN_MS);
  return countMissing(base, longer) < countMissing(base, listened) ? longer : listened;
}

/** Whether the drift shows at every start, as a time or a random id does, so that a base could not hide it by luck. */
function showsEveryTime({ kind, isTime, share }: Drift): boolean {
  return isTime || (kind === "value" && share === 1);
}

/** Starts the base until it shows the head's instabilities, or until it is clear that it does not have them. */
async function searchBase(first: Listing, again: Again, head: Listing): Promise<Listing> {
  const tools = new Set(readTools(first.snapshot.tools).map(({ name }) => name));
  const suspects = findDrifts(head).filter(
    ({ kind, tool }) => kind === "order" || kind === "presence" || tools.has(tool),
  );
  let base = first;
  for (;;) {
    const own = findDrifts(base);
    const [identities, kinds] = [new Set(own.map(driftIdentity)), new Set(own.map(({ kind }) => kind))];
    const edits = findVariations(base.snapshot, head.snapshot).filter((variation) => !isReordering(variation));
    // Where a base shuffles one list, the same unchanged list in another tool may have kept its order by luck.
    const isShuffledAlike = ({ kind, tool, path }: Drift): boolean =>
      isReordering({ kind }) &&
      kinds.has(kind) &&
      !edits.some((edit) => edit.tool === tool && path.startsWith(edit.path));
    const unseen = suspects.filter((drift) => !identities.has(driftIdentity(drift)));
    const mayBeHidden = (drift: Drift): boolean => !isShuffledAlike(drift) && !showsEveryTime(drift);
    const needed = unseen.some(mayBeHidden) ? MOST_BASE_STARTS : FEW_STARTS;
    if (countStarts(base) >= needed) {
      const presumed = unseen.filter((drift) => isShuffledAlike(drift) || (drift.share < RARE && !drift.isTime));
      return { ...base, presumedDrifts: presumed.map(driftIdentity) };
    }
    base = await startAgain(base, again);
  }
}

/** Returns the listings to compare. A saved list cannot be listed again, and has no `again`. */
export async function confirm(
  headSide: ListedSide,
  baseSide: ListedSide | undefined,
  log?: Log,
): Promise<{ head: Listing; base: Listing | undefined }> {
  let [head, base] = [headSide.listing, baseSide?.listing];
  if (!base || !headSide.again) return { head, base };

  head = await waitForLateTools(head, headSide.again, base, log);
  // The head may have held a lock while the base was being listed.
  if (baseSide?.again && head.isContended && countMissing(head, base) > 0) base = await baseSide.again(observeBase);

  if (!isStable(head) || !isStable(base) || findVariations(base.snapshot, head.snapshot).some(isReordering)) {
    log?.progress("Starting the server again, to tell a change from chance");
    while (countStarts(head) < MANY_STARTS) head = await startAgain(head, headSide.again);
  }
  if (!baseSide?.again) return alignWithSaved(head, base);
  return { head, base: isStable(head) ? base : await searchBase(base, baseSide.again, head) };
}
