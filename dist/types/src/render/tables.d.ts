import type { ServerReport } from "../model/report.js";
import { type Json } from "../shared/json.js";
export interface Table {
    columns: {
        label: string;
        isFigure?: boolean;
    }[];
    rows: string[][];
}
/** Each server's counts, with the base's where they differ. Servers that changed come first. */
export declare function serversTable(servers: ServerReport[]): Table;
export declare function sizesTable(servers: ServerReport[]): Table;
/** The first sentence of a tool's description. */
export declare function purposeOf(definition: Json | undefined): string;
/** The tools that were added to servers which the base had too, destructive ones first. Undefined if there are none. */
export declare function addedTable(servers: ServerReport[]): Table | undefined;
