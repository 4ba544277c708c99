import { unescape as decode } from "node:querystring";
import { type Json, type JsonObject, own } from "../shared/json.js";
import { subschemas } from "./json-schema.js";

/** The target of a schema's `$ref`. Undefined if it has none, or if it points at nothing in the same document. */
export type ResolveRef = (holder: JsonObject) => Json | undefined;

/** The address of a document that has no `$id`, so that relative references have something to start from. */
const ROOT_ADDRESS = "schema://root/document";

interface Index {
  /** Schemas by their `$id`, and by `$id#anchor`. */
  byAddress: Map<string, JsonObject>;
  /** The address of the nearest `$id` at or above each schema. */
  baseOf: Map<JsonObject, string>;
}

/** Splits a reference into the address of a document and the fragment within it. */
function locate(reference: string, base: string): [address: string, fragment: string] {
  const [document = "", fragment = ""] = reference.split("#", 2);
  if (!document) return [base, fragment];
  return [URL.canParse(document, base) ? new URL(document, base).href : document, fragment];
}

function indexSchemas(root: JsonObject): Index {
  const byAddress = new Map([[ROOT_ADDRESS, root]]);
  const baseOf = new Map([[root, ROOT_ADDRESS]]);
  for (const [schema, inherited] of baseOf) {
    // In draft-07, an `$id` such as `#name` is an anchor.
    const [base, idAnchor] = typeof schema.$id === "string" ? locate(schema.$id, inherited) : [inherited];
    baseOf.set(schema, base);
    if (!byAddress.has(base)) byAddress.set(base, schema);
    for (const anchor of [idAnchor, schema.$anchor, schema.$dynamicAnchor])
      if (anchor && typeof anchor === "string") byAddress.set(`${base}#${anchor}`, schema);
    for (const child of subschemas(schema)) baseOf.set(child.schema, base);
  }
  return { byAddress, baseOf };
}

function followPointer(start: Json | undefined, pointer: string): Json | undefined {
  let target = start;
  for (const step of pointer.split("/").slice(1)) {
    const key = decode(step).replaceAll("~1", "/").replaceAll("~0", "~");
    target = Array.isArray(target) ? target[Number(key)] : own(target, key);
  }
  return target;
}

/** Resolves JSON pointers, anchors and `$id`s inside one schema. Nothing is fetched. */
export function refResolver(root: JsonObject): ResolveRef {
  let index: Index | undefined;
  const targets = new Map<JsonObject, Json | undefined>();
  const resolve = (holder: JsonObject, reference: string): Json | undefined => {
    index ??= indexSchemas(root);
    const { byAddress, baseOf } = index;
    const from = (base: string): Json | undefined => {
      const [address, fragment] = locate(reference, base);
      const isAnchor = fragment !== "" && !fragment.startsWith("/");
      return isAnchor ? byAddress.get(`${address}#${fragment}`) : followPointer(byAddress.get(address), fragment);
    };
    const rootBase = baseOf.get(root) ?? ROOT_ADDRESS;
    // The standard starts from the nearest `$id`. Many validators start from the root, so that is tried next.
    return from(baseOf.get(holder) ?? rootBase) ?? from(rootBase);
  };
  return (holder) => {
    if (typeof holder.$ref !== "string") return undefined;
    if (!targets.has(holder)) targets.set(holder, resolve(holder, holder.$ref));
    return targets.get(holder);
  };
}
