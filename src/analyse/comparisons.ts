import type { BaseSide } from "../commands/check/base.js";
import type { Side } from "../commands/check/head.js";
import type { ServerReport } from "../model/report.js";
import { createSnapshot, type Listing, storedListing } from "../model/snapshot.js";

/** One server's two sides, ready for analysis. */
export interface Pair {
  name: string;
  comparison: ServerReport["comparison"];
  head: Listing;
  base: Listing | null;
  notes: string[];
  /** Added tools that lack the spotlighting which the project uses elsewhere. */
  unwrappedTools?: string[];
}

function nothing(): Listing {
  return storedListing(createSnapshot({ tools: [] }));
}

export function pairSides(heads: Side[], bases: BaseSide[] | undefined): Pair[] {
  // With one server on each side, a new name is only a new name.
  const isSame = (head: Side, base: BaseSide): boolean =>
    head.name === base.name || (heads.length === 1 && bases?.length === 1);
  const present = heads.map((head): Pair => {
    const base = bases?.find((side) => isSame(head, side));
    const shared = { name: head.name, head: head.listing, notes: [...head.notes, ...(base?.notes ?? [])] };
    if (!bases) return { ...shared, comparison: "no-base", base: null };
    if (!base) return { ...shared, comparison: "added", base: nothing() };
    return { ...shared, comparison: base.listing ? "compared" : "not-compared", base: base.listing };
  });
  const gone = (bases ?? []).filter((base) => !heads.some((head) => isSame(head, base)));
  const removed = gone.map(
    ({ name, listing, notes }): Pair => ({
      name,
      comparison: listing ? "removed" : "not-compared",
      head: nothing(),
      base: listing,
      notes,
    }),
  );
  return [...present, ...removed];
}
