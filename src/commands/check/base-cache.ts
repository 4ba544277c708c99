import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "../../shared/parse-json.js";
import type { BaseCache, CachedBase } from "./options.js";

const MOST_ENTRIES = 50;

export const WEEK_MS = 7 * 86_400_000;

/** Whether a cache entry is complete and less than a week old. */
export function isUsable(entry: CachedBase | undefined): entry is CachedBase {
  return (
    Array.isArray(entry?.sides) &&
    typeof entry.root === "string" &&
    entry.sides.length > 0 &&
    entry.sides.every((side) => Array.isArray(side?.listing?.snapshot?.tools)) &&
    Math.abs(Date.now() - entry.savedAt) < WEEK_MS
  );
}

/** Keeps the latest entries under the git directory. */
export function folderCache(gitDir: string): BaseCache {
  const dir = join(gitDir, "toolsurface");
  return {
    async read(key) {
      try {
        return parseJson(readFileSync(join(dir, `${key}.json`), "utf8"), "The cache") as unknown as CachedBase;
      } catch {
        return undefined;
      }
    },
    async write(key, base) {
      try {
        mkdirSync(dir, { recursive: true });
        // An entry that is cut short does not parse, and so is a miss.
        writeFileSync(join(dir, `${key}.json`), JSON.stringify(base));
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
