// The Actions cache service on loopback: its current protocol, and the older one that GitHub Enterprise Server uses.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const RUNTIME_TOKEN = "runtime-token-0123456789";

/** The Action uses no cache under a path that holds a space, as that of `tempDir` does. */
export function dirWithoutSpace() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "toolsurface-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function startFakeCache() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const cache = {
    entries: [],
    /** Refuse every request, as for a repository whose policy forbids caches. */
    refusing: false,
    env: {
      ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
      ACTIONS_CACHE_SERVICE_V2: "true",
      ACTIONS_RESULTS_URL: `${url}/`,
      ACTIONS_CACHE_URL: `${url}/`,
    },
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
  const find = ({ key, version }) => cache.entries.find((entry) => entry.key === key && entry.version === version);
  const reserve = ({ key, version }) => !find({ key, version }) && cache.entries.push({ key, version });
  const blobUrl = (entry) => `${url}/account/blobs/${cache.entries.indexOf(entry) + 1}`;

  function answer({ method, headers }, { pathname, searchParams }, bytes) {
    const numbered = cache.entries[pathname.split("/").at(-1) - 1];
    if (pathname.startsWith("/account/blobs/") && method === "GET") return [200, numbered.bytes];
    if (method === "PUT" || method === "PATCH") {
      numbered.bytes = bytes;
      return [method === "PUT" ? 201 : 204];
    }
    if (cache.refusing || headers.authorization !== `Bearer ${RUNTIME_TOKEN}`) return [403, { msg: "Forbidden" }];

    const body = bytes.length
      ? JSON.parse(bytes)
      : { key: searchParams.get("keys"), ...Object.fromEntries(searchParams) };
    const entry = find(body);
    switch (pathname.split("/").at(-1)) {
      case "GetCacheEntryDownloadURL":
        return [200, entry?.ready ? { ok: true, signed_download_url: blobUrl(entry), matched_key: entry.key } : {}];
      case "CreateCacheEntry":
        return [200, reserve(body) ? { ok: true, signed_upload_url: blobUrl(find(body)) } : {}];
      case "FinalizeCacheEntryUpload":
        entry.ready = true;
        return [200, { ok: true, entry_id: "1" }];
      case "cache":
        return entry?.ready ? [200, { cacheKey: entry.key, archiveLocation: blobUrl(entry) }] : [204];
      case "caches":
        return reserve(body) ? [201, { cacheId: cache.entries.length }] : [409, { message: "Cache already exists" }];
      default:
        numbered.ready = true;
        return [204];
    }
  }

  server.on("request", async (request, response) => {
    const [status, data] = answer(request, new URL(request.url, url), await buffer(request));
    response.statusCode = status;
    response.end(Buffer.isBuffer(data) ? data : JSON.stringify(data));
  });
  return cache;
}
