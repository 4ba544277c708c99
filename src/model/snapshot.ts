import { createHash } from "node:crypto";
import type { Json, JsonObject } from "../shared/json.js";

export const SNAPSHOT_FORMAT = 1;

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

export function createSnapshot(parts: SnapshotParts): Snapshot {
  const { protocolVersion = null, client, instructions = null, serverInfo, resultType, ttlMs, cacheScope } = parts;
  const { tools, prompts, resourceTemplates } = parts;
  // These count only where there are some, so that a snapshot which does not know them keeps its hash.
  const others = prompts?.length || resourceTemplates?.length ? [prompts ?? [], resourceTemplates ?? []] : [];
  const digest = createHash("sha256").update(JSON.stringify([protocolVersion, instructions, tools, ...others]));
  return {
    formatVersion: SNAPSHOT_FORMAT,
    protocolVersion,
    client,
    serverInfo,
    instructions,
    hash: `sha256:${digest.digest("hex")}`,
    resultType,
    ttlMs,
    cacheScope,
    tools,
    prompts,
    resourceTemplates,
  };
}

export const MODERN_PROTOCOL = "2026-07-28";

/** Whether the list came by a revision that has cache hints and no handshake. */
export function isModern({ protocolVersion }: Pick<Snapshot, "protocolVersion">): boolean {
  return protocolVersion !== null && protocolVersion >= MODERN_PROTOCOL;
}

/** A snapshot, and what else was seen while taking it. */
export interface Listing {
  snapshot: Snapshot;
  /** Each page's result without its `tools`. Empty for a file. */
  pages: JsonObject[];
  /** The capabilities that the server declared. Null for a file. */
  capabilities: JsonObject | null;
  /** Lines on stdout that were not JSON-RPC. */
  strayLines: number;
  /** The list again, from a second call or a second start. Empty for a file. */
  repeats: { between: "calls" | "starts"; snapshot: Snapshot }[];
  /** The list as each configured caller sees it. */
  callers: { name: string; snapshot: Snapshot }[];
}

/** The listing of a snapshot that was not seen live. */
export function storedListing(snapshot: Snapshot): Listing {
  return { snapshot, pages: [], capabilities: null, strayLines: 0, repeats: [], callers: [] };
}

/** Whether the tools were the same bytes each time. */
export function isStable({ snapshot, repeats }: Listing): boolean {
  return repeats.every(
    (repeat) =>
      repeat.snapshot.hash === snapshot.hash ||
      JSON.stringify(repeat.snapshot.tools) === JSON.stringify(snapshot.tools),
  );
}
