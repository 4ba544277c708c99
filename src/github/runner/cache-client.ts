import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { restoreCache, saveCache } from "@actions/cache";
import type { Listing } from "../../model/snapshot.js";
import { parseJson } from "../../shared/parse-json.js";
import { scratchDir } from "./scratch.js";

const fileOf = (key: string): string => join(scratchDir(), "cache", `${key}.json`);

/** An entry cannot be replaced, so there is no use in saving these again. */
const stored = new Set<string>();

export async function restore(key: string): Promise<Listing | undefined> {
  if (!(await restoreCache([fileOf(key)], `toolsurface-${key}`))) return undefined;
  stored.add(key);
  return parseJson(readFileSync(fileOf(key), "utf8"), "The cached list") as unknown as Listing;
}

export async function save(key: string, listing: Listing): Promise<void> {
  if (stored.has(key)) return;
  mkdirSync(dirname(fileOf(key)), { recursive: true });
  writeFileSync(fileOf(key), JSON.stringify(listing));
  await saveCache([fileOf(key)], `toolsurface-${key}`);
}
