import type { Listing } from "./snapshot.js";

/** One server's list on one side of a comparison. */
export interface Side {
  name: string;
  listing: Listing;
  notes: string[];
}

/** With no listing, the base is not compared, and `notes` says why. */
export interface BaseSide extends Omit<Side, "listing"> {
  listing: Listing | null;
  /** It was tried, and did not build or start. */
  failed?: boolean;
}
