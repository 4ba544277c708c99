import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Server } from "../../model/server.js";
import { isStable, type Listing } from "../../model/snapshot.js";
import { parseJson } from "../../shared/parse-json.js";
import { maskCredentials } from "../../shared/text/redact.js";
import { VERSION } from "../../shared/version.js";
import type { BaseCache } from "./options.js";

const MOST_ENTRIES = 50;

function localSettings({ target }: Server): unknown[] {
  const { _: _lastCommand, OLDPWD: _lastFolder, ...env } = target.env;
  return [env, statSync(join(target.cwd, ".env"), { throwIfNoEntry: false })?.mtimeMs];
}

/** The other servers' names count, since a base with a server more must be looked at. */
export function cacheKey(commit: string, server: Server, all: Server[], root: string, isLocal: boolean): string {
  const parts = [
    VERSION,
    commit,
    server.name,
    server.entry,
    relative(root, server.target.cwd),
    all.map(({ name }) => name),
    // Any variable may switch tools on. A runner's differ in every run, and the workflow fixes those that matter.
    ...(isLocal ? [localSettings(server)] : []),
  ];
  return createHash("sha256")
    .update(maskCredentials(JSON.stringify(parts)))
    .digest("hex");
}

/** A cached base is used only when this holds, so a stale or forged entry can never blame a change. */
export function showsNoChange(cached: Listing, head: Listing): boolean {
  const seen = ({ snapshot, strayLines, capabilities, pages }: Listing): string =>
    JSON.stringify([
      snapshot,
      strayLines > 0,
      capabilities,
      pages?.map((page) => [page.ttlMs, page.cacheScope, page.resultType]),
    ]);
  const callers = (listing: Listing): string => JSON.stringify(listing.callers);
  return isStable(head) && seen(cached) === seen(head) && callers(cached) === callers(head);
}

/** Keeps the latest listings under the git directory. */
export function folderCache(gitDir: string): BaseCache {
  const dir = join(gitDir, "toolsurface");
  return {
    async read(key) {
      try {
        return parseJson(readFileSync(join(dir, `${key}.json`), "utf8"), "The cache") as unknown as Listing;
      } catch {
        return undefined;
      }
    },
    async write(key, listing) {
      try {
        mkdirSync(dir, { recursive: true });
        // An entry that is cut short does not parse, and so is a miss.
        writeFileSync(join(dir, `${key}.json`), JSON.stringify(listing));
        const files = readdirSync(dir).map((name) => join(dir, name));
        if (files.length <= MOST_ENTRIES) return;
        for (const file of files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs).slice(MOST_ENTRIES))
          rmSync(file);
      } catch {
        // A read-only repository can still be checked.
      }
    },
  };
}
