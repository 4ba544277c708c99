import type { Server } from "./server.js";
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
/** A side that has been listed. */
export interface ListedSide {
    listing: Listing;
    /** Calls `take` with this side's server, built and ready to start again. Absent for a saved list. */
    again?(take: (server: Server) => Promise<Listing>): Promise<Listing>;
}
/** The base's side of the same server. With one server on each side, they match even if the name changed. */
export declare function baseOf<B extends BaseSide>(head: Side, heads: Side[], bases?: B[]): B | undefined;
