// JavaScript moves keys such as "404" to the front of an object, but their order on the wire counts for caches.
// So they are marked before parsing, and their objects come back as proxies that list keys as they were sent.

import type { Json, JsonObject } from "./json.js";
import { LIMITS, overLimit } from "./limits.js";

const MARK = "\u0000index:";

/** Works on any run of whole lines of JSON. */
export function markIndexKeys(text: string): string {
  return text.replace(/(?<=^|[{,\s])"(\d{1,10}"\s*:)/g, '"\\u0000index:$1');
}

/** An object whose keys come in exactly this order. */
export function orderedObject(entries: [string, Json | undefined][]): JsonObject {
  const object: JsonObject = Object.fromEntries(entries);
  const keys = [...new Set(entries.map(([key]) => key))];
  const inOrder = Object.keys(object).every((key, at) => key === keys[at]);
  return inOrder ? object : new Proxy(object, { ownKeys: () => keys });
}

/** Undoes `markIndexKeys` in a parsed value, and refuses one that is too deep. */
export function restoreIndexKeys(value: Json, what: string, depth = 0): Json {
  if (typeof value !== "object" || value === null) return value;
  if (depth >= LIMITS.depth) throw overLimit("depth", what);
  const holder = value as Record<string, Json>;
  let isMarked = false;
  for (const key of Object.keys(holder)) {
    const child = holder[key] as Json;
    const restored = restoreIndexKeys(child, what, depth + 1);
    if (restored !== child) holder[key] = restored;
    isMarked ||= key.startsWith(MARK);
  }
  return isMarked ? orderedObject(Object.entries(holder).map(([key, child]) => [key.replace(MARK, ""), child])) : value;
}

export function parseJson(text: string, what: string): Json {
  return restoreIndexKeys(JSON.parse(markIndexKeys(text)), what);
}

/** Applies `change` to every string and key. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  return orderedObject(Object.entries(value).map(([key, child]) => [change(key), mapStrings(child, change)])) as T;
}
