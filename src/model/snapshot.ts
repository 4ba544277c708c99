import { createHash } from "node:crypto";
import type { Json, JsonObject } from "../shared/json.js";

export const SNAPSHOT_FORMAT = 1;

/** A `tools/list` result with all its pages, plus what the handshake said. It can be committed as a pin. */
export interface Snapshot {
  formatVersion: typeof SNAPSHOT_FORMAT;
  /** Null for a bare list read from a file, which says nothing about its server. */
  protocolVersion: string | null;
  serverInfo?: JsonObject;
  instructions: string | null;
  /** Covers the protocol version, the instructions and the whole definitions, in order. */
  hash: string;
  resultType?: Json;
  /** The shortest of the pages' values. */
  ttlMs?: Json;
  cacheScope?: Json;
  tools: Json[];
}

export type SnapshotParts = Pick<Snapshot, "tools"> & Partial<Omit<Snapshot, "formatVersion" | "hash">>;

export function createSnapshot(parts: SnapshotParts): Snapshot {
  const { protocolVersion = null, instructions = null, serverInfo, resultType, ttlMs, cacheScope, tools } = parts;
  const digest = createHash("sha256");
  const hash = `sha256:${digest.update(JSON.stringify([protocolVersion, instructions, tools])).digest("hex")}`;
  const formatVersion = SNAPSHOT_FORMAT;
  return { formatVersion, protocolVersion, serverInfo, instructions, hash, resultType, ttlMs, cacheScope, tools };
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
