import type { Library } from "../model/library.js";
import type { ServerReport } from "../model/report.js";
import type { BaseSide, Side } from "../model/side.js";
import { baseOf } from "../model/side.js";
import { createSnapshot, type Listing, type Snapshot, storedListing } from "../model/snapshot.js";
import { readTools, type Tool } from "../model/tool.js";
import { settleBase } from "./diff/settle.js";
import { describeListing } from "./listing-notes.js";

/** One server's two sides, as they were listed. */
interface MatchedSides {
  name: string;
  comparison: ServerReport["comparison"];
  head: Listing;
  base: Listing | null;
  notes: string[];
}

/** One server's two sides, ready for analysis. */
export interface Comparison extends MatchedSides {
  /** The base, with the head's value wherever they differ only because the head varies from run to run. */
  settledBase: Snapshot | null;
  headTools: Tool[];
  baseTools: Tool[] | null;
  /** Added tools that lack the spotlighting which the project uses elsewhere. */
  unwrappedTools?: string[];
  /** What the project's files say that the server is written with. */
  library?: Library;
}

function nothing(): Listing {
  return storedListing(createSnapshot({ tools: [] }));
}

function matchSides(heads: Side[], bases: BaseSide[] | undefined): MatchedSides[] {
  const present = heads.map((head): MatchedSides => {
    const base = baseOf(head, heads, bases);
    const shared = { name: head.name, head: head.listing, notes: [...head.notes, ...(base?.notes ?? [])] };
    if (!bases) return { ...shared, comparison: "no-base", base: null };
    if (!base) return { ...shared, comparison: "added", base: nothing() };
    return { ...shared, comparison: base.listing ? "compared" : "not-compared", base: base.listing };
  });
  const gone = (bases ?? []).filter((base) => !heads.some((head) => baseOf(head, heads, bases) === base));
  const removed = gone.map(
    ({ name, listing, notes }): MatchedSides => ({
      name,
      comparison: listing ? "removed" : "not-compared",
      head: nothing(),
      base: listing,
      notes,
    }),
  );
  return [...present, ...removed];
}

/** `bases` is undefined when no base was asked for. */
export function compareSides(heads: Side[], bases: BaseSide[] | undefined): Comparison[] {
  return matchSides(heads, bases).map((sides) => {
    const settledBase = sides.base && settleBase(sides.base, sides.head);
    return {
      ...sides,
      notes: [...describeListing(sides.head), ...sides.notes],
      settledBase,
      headTools: readTools(sides.head.snapshot.tools),
      baseTools: settledBase && readTools(settledBase.tools),
    };
  });
}
