import type { Library } from "../model/library.js";
import type { ServerReport } from "../model/report.js";
import type { BaseSide, Side } from "../model/side.js";
import { type Listing, type Snapshot } from "../model/snapshot.js";
import { type Tool } from "../model/tool.js";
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
/** `bases` is undefined when no base was asked for. */
export declare function compareSides(heads: Side[], bases: BaseSide[] | undefined): Comparison[];
export {};
