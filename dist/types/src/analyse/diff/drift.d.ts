import { type Listing, type Place, type Repeat, type Snapshot } from "../../model/snapshot.js";
import { type Json } from "../../shared/json.js";
type Value = Json | undefined;
/** One way in which the tools of two lists differ. */
export interface Variation extends Place {
    /**
     * `order`: of the tools, with "" as its tool. `key-order` and `item-order`: of the object or array at `path`.
     * `presence`: the tool came or went. `value`: any other difference at `path`.
     */
    kind: "order" | "key-order" | "item-order" | "presence" | "value";
    /** For `value`: the two values, if they are strings or numbers. They differ in every run, so reports omit them. */
    values?: [string, string];
}
/** One way in which a list differed when it was taken again. */
export interface Drift extends Variation {
    between: Repeat["between"];
    /** The share of the lists that differ here from the list before, from 0 to 1. */
    share: number;
    /** The value holds a time from the clock. */
    isTime: boolean;
}
/** The same text for values that differ only in the order of keys and items. */
export declare function unordered(value: Value): string;
/** Whether the keys that both maps have come in the same order. */
export declare function sameOrder(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): boolean;
export declare function isReordering({ kind }: Pick<Variation, "kind">): boolean;
export declare function findVariations(a: Snapshot, b: Snapshot): Variation[];
/**
 * A key that is only sometimes present may have a random name, so the drift is reported at the object that holds it.
 */
export declare function driftPath({ kind, path, values }: Variation): string;
/**
 * A key that is equal for the same instability on both sides. It omits the name of a tool that is only sometimes
 * listed, since that may be random.
 */
export declare function driftIdentity(drift: Variation): string;
/** How the tools differed between the calls and starts of one side. */
export declare function findDrifts(listing: Listing): Drift[];
export {};
