import { type Json, type JsonObject } from "../shared/json.js";
/** The target of a schema's `$ref`. Undefined if it has none, or if it points at nothing in the same document. */
export type ResolveRef = (holder: JsonObject) => Json | undefined;
/** Resolves JSON pointers, anchors and `$id`s inside one schema. Nothing is fetched. */
export declare function refResolver(root: JsonObject): ResolveRef;
