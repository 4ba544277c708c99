import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { restoreCache, saveCache } from "@actions/cache";
import { parseJson } from "../../shared/parse-json.js";
import { scratchDir } from "./scratch.js";

const fileOf = (key: string): string => join(scratchDir(), "cache", `${key}.json`);

/** The keys that were restored in this run. An entry cannot be overwritten, so they are not saved again. */
const stored = new Set<string>();

export async function restore<Value>(key: string): Promise<Value | undefined> {
  if (!(await restoreCache([fileOf(key)], `toolsurface-${key}`))) return undefined;
  stored.add(key);
  return parseJson(readFileSync(fileOf(key), "utf8"), "The cache's entry") as Value;
}

export async function save(key: string, value: unknown): Promise<void> {
  if (stored.has(key)) return;
  mkdirSync(dirname(fileOf(key)), { recursive: true });
  writeFileSync(fileOf(key), JSON.stringify(value));
  await saveCache([fileOf(key)], `toolsurface-${key}`);
}
