import type { Listing } from "../../model/snapshot.js";
import type { JsonObject } from "../../shared/json.js";

/** Each page's cache hints. A saved list counts as one page. */
export function hintsByPage({ pages, snapshot: { resultType, ttlMs, cacheScope } }: Listing): JsonObject[] {
  return pages.length > 0 ? pages : [{ resultType, ttlMs, cacheScope }];
}
