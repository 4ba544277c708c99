// The list requests, page by page.
import { findCredentials, withoutCredentials } from "../../model/credentials.js";
import { createSnapshot, type Listing, type SnapshotParts, storedListing } from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { type Json, type JsonObject, own } from "../../shared/json.js";
import { LIMITS, overLimit } from "../../shared/limits.js";
import { within } from "../../shared/process/within.js";
import type { Greeting, Session } from "./handshake.js";
import { RpcError } from "./rpc.js";

/** A server that never answers for its prompts or templates is still checked for its tools. */
const OFFERS_MS = 5_000;

export interface Pages {
  /** Each page's result without its entries. */
  pages: JsonObject[];
  entries: Json[];
}

export type Offers = Pick<SnapshotParts, "prompts" | "resourceTemplates">;

async function readPages({ rpc, greeting }: Session, method: string, field: string): Promise<Pages> {
  const pages: JsonObject[] = [];
  const entries: Json[] = [];
  const cursors = new Set<string>();
  for (let cursor: Json | undefined; ; ) {
    const { [field]: items, ...page } = await rpc.request(method, { ...greeting.params, cursor });
    if (!Array.isArray(items))
      throw new ToolsurfaceError(
        `The answer to ${method} has no "${field}" array. Make the handler return { ${field}: [...] }.`,
      );
    if (entries.length + items.length > LIMITS.tools) throw overLimit("tools", "The list");
    entries.push(...items);
    pages.push(page);
    cursor = page.nextCursor;
    if (cursor === undefined || cursor === null) return { pages, entries };
    if (cursors.has(JSON.stringify(cursor)))
      throw new ToolsurfaceError(
        `${method} is in a loop: page ${pages.length} returns a cursor that was used before. Leave nextCursor out of the last page.`,
      );
    if (pages.length >= LIMITS.pages) throw overLimit("pages", "The list");
    cursors.add(JSON.stringify(cursor));
  }
}

export function listTools(session: Session): Promise<Pages> {
  session.restartCount();
  return readPages(session, "tools/list", "tools");
}

/** Prompts and resource templates. Each is undefined if the server fails to list it. */
export async function listOffers(session: Session): Promise<Offers> {
  const list = async (capability: string, method: string, field: string): Promise<Json[] | undefined> => {
    if (!session.greeting.capabilities[capability]) return [];
    const read = readPages(session, method, field).then(({ entries }) => entries);
    // Many servers have resources and no handler for templates.
    return within(OFFERS_MS, read).catch((error: unknown) =>
      error instanceof RpcError && own(error.error, "code") === -32601 ? [] : undefined,
    );
  };
  session.restartCount();
  const [prompts, resourceTemplates] = await Promise.all([
    list("prompts", "prompts/list", "prompts"),
    list("resources", "resources/templates/list", "resourceTemplates"),
  ]);
  return { prompts, resourceTemplates };
}

/** The answers as one listing, which holds no credential. */
export function toListing(greeting: Greeting, { pages, entries }: Pages, offers: Offers): Listing {
  const { resultType, cacheScope, ttlMs: firstTtl } = pages[0] as JsonObject;
  const ttls = pages.map((page) => page.ttlMs);
  const ttlMs = ttls.every((ttl) => typeof ttl === "number") ? Math.min(...ttls) : firstTtl;
  const sent = { ...greeting, ...offers, resultType, ttlMs, cacheScope, tools: entries, pages };
  const masked = withoutCredentials(sent);
  return {
    ...storedListing(createSnapshot(masked)),
    pages: masked.pages,
    capabilities: masked.capabilities,
    credentials: masked === sent ? [] : findCredentials(sent),
  };
}
