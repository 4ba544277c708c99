import { type Json } from "../shared/json.js";
import { type Snapshot } from "./snapshot.js";
/** Reads a snapshot, a `tools/list` result, a JSON-RPC reply or a bare array. `-` is stdin. */
export declare function readSnapshot(path: string): Promise<Snapshot>;
export declare function toSnapshot(saved: Json, name?: string): Snapshot;
