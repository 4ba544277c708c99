import type { Json, JsonObject } from "../shared/json.js";
export declare const SNAPSHOT_FORMAT = 1;
/** A full client declares roots, sampling and elicitation. A bare client declares no capabilities. */
export type ClientKind = "full" | "bare";
/** A `tools/list` result with all its pages, plus what the handshake said. It can be committed as a pin. */
export interface Snapshot {
    formatVersion: typeof SNAPSHOT_FORMAT;
    /** Null for a bare list read from a file, which says nothing about its server. */
    protocolVersion: string | null;
    /** The client that saw this list. Absent in a snapshot of the first release, which listed as a bare client. */
    client?: ClientKind;
    serverInfo?: JsonObject;
    instructions: string | null;
    /** Covers the protocol version, the instructions and the whole definitions (prompts and templates too), in order. */
    hash: string;
    resultType?: Json;
    /** The shortest of the pages' values. */
    ttlMs?: Json;
    cacheScope?: Json;
    tools: Json[];
    /** Empty if the server has none. Absent if unknown: the file does not say, or the server failed to list them. */
    prompts?: Json[];
    /** As for `prompts`. */
    resourceTemplates?: Json[];
}
export type SnapshotParts = Pick<Snapshot, "tools"> & Partial<Omit<Snapshot, "formatVersion" | "hash">>;
export declare function createSnapshot(parts: SnapshotParts): Snapshot;
export declare const MODERN_PROTOCOL = "2026-07-28";
/** Whether the list was served over protocol version 2026-07-28 or later, which has cache hints and no handshake. */
export declare function isModern({ protocolVersion }: Pick<Snapshot, "protocolVersion">): boolean;
/** One way of asking for the list: a protocol era and a kind of client. A server may answer each differently. */
export interface View {
    era: "modern" | "legacy";
    client: ClientKind;
}
export interface OtherView extends View {
    /** Each list that was taken in this view. Empty if they equal the main list, and null if the server refuses the view. */
    lists: Snapshot[] | null;
    /** The server returned an error in this view, as opposed to simply not supporting that protocol era. */
    hasFailed?: boolean;
}
/**
 * The list taken again: by a second call, after another start, or over a new connection to a server that we do not
 * start.
 */
export interface Repeat {
    between: "calls" | "starts" | "connections";
    snapshot: Snapshot;
}
/** A place in a definition. `tool` is "" for the instructions, a prompt or a resource template. */
export interface Place {
    tool: string;
    path: string;
}
/** A snapshot, and what else was seen while taking it. */
export interface Listing {
    /** The main list: what a full client sees in the newest era that the server speaks. */
    snapshot: Snapshot;
    /** Each page's result without its `tools`. Empty for a file. */
    pages: JsonObject[];
    /** The capabilities that the server declared. Null for a file. */
    capabilities: JsonObject | null;
    /** Lines on stdout that were not JSON-RPC. */
    strayLines: number;
    /** Empty for a file. */
    repeats: Repeat[];
    /** The list as each configured caller sees it. */
    callers: {
        name: string;
        snapshot: Snapshot;
    }[];
    /** The other views that were tried. Empty for a file. */
    views: OtherView[];
    /** Where a credential was masked, with the variable or header that holds it. */
    credentials: (Place & {
        holder?: string;
    })[];
    /** Times of day in the definitions that were read from the clock, as they are written there. */
    clockReadings: string[];
    /** We waited for tools that arrive after the handshake. */
    didListen?: boolean;
    /** The list changed after the handshake and then stayed the same. */
    isLate?: boolean;
    /** The list was different while another instance of the server was running. */
    isContended?: boolean;
    /** Only on a base: instabilities of the head that the base may share, although its own starts did not show them. */
    presumedDrifts?: string[];
}
/** The listing of a snapshot that was not seen live. */
export declare function storedListing(snapshot: Snapshot): Listing;
export declare function viewOf(snapshot: Snapshot): View;
export declare function sameView(a: View, b: View): boolean;
export declare function sameTools(a: Snapshot, b: Snapshot): boolean;
/** All that a model reads, as one text. */
export declare function contentOf({ instructions, tools, prompts, resourceTemplates }: Snapshot): string;
/** Whether a model reads the same bytes in both, whatever the protocol version. */
export declare function sameContent(a: Snapshot, b: Snapshot): boolean;
/** Every list that was taken in the main view. */
export declare function listsOf({ snapshot, repeats }: Listing): Snapshot[];
export declare function countStarts({ repeats }: Listing): number;
/** Whether a model would read the same bytes after a reconnect. */
export declare function isStable({ snapshot, repeats, clockReadings }: Listing): boolean;
/** Adds the lists of one more start. */
export declare function withStart(listing: Listing, start: Listing, between?: Repeat["between"]): Listing;
