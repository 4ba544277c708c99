import { createSnapshot, type Listing, storedListing } from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Json, JsonObject } from "../../shared/json.js";
import { LIMITS, overLimit } from "../../shared/limits.js";
import { mapStrings } from "../../shared/parse-json.js";
import { maskCredentials } from "../../shared/text/redact.js";
import type { Session } from "./handshake.js";

function withoutCredentials<T>(value: T): T {
  const json = JSON.stringify(value);
  return maskCredentials(json) === json ? value : mapStrings(value, maskCredentials);
}

async function readPages({ rpc, greeting }: Session): Promise<{ pages: JsonObject[]; tools: Json[] }> {
  const pages: JsonObject[] = [];
  const tools: Json[] = [];
  const cursors = new Set<string>();
  for (let cursor: Json | undefined; ; ) {
    const { tools: entries, ...page } = await rpc.request("tools/list", { ...greeting.params, cursor });
    if (!Array.isArray(entries))
      throw new ToolsurfaceError(
        'The answer to tools/list has no "tools" array. Make the handler return { tools: [...] }.',
      );
    if (tools.length + entries.length > LIMITS.tools) throw overLimit("tools", "The list");
    tools.push(...entries);
    pages.push(page);
    cursor = page.nextCursor;
    if (cursor === undefined || cursor === null) return { pages, tools };
    if (cursors.has(JSON.stringify(cursor)))
      throw new ToolsurfaceError(
        `tools/list is in a loop: page ${pages.length} returns a cursor that was used before. Leave nextCursor out of the last page.`,
      );
    if (pages.length >= LIMITS.pages) throw overLimit("pages", "The list");
    cursors.add(JSON.stringify(cursor));
  }
}

/** One whole list. */
export async function listTools(session: Session): Promise<Listing> {
  session.restartCount();
  const { pages, tools, greeting } = withoutCredentials({ ...(await readPages(session)), greeting: session.greeting });
  const { resultType, cacheScope, ttlMs: firstTtl } = pages[0] as JsonObject;
  const ttls = pages.map((page) => page.ttlMs);
  const ttlMs = ttls.every((ttl) => typeof ttl === "number") ? Math.min(...ttls) : firstTtl;
  const snapshot = createSnapshot({ ...greeting, resultType, ttlMs, cacheScope, tools });
  return { ...storedListing(snapshot), pages, capabilities: greeting.capabilities };
}
