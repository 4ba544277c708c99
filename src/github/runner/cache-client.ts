import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { restoreCache, saveCache } from "@actions/cache";
import { parseJson } from "../../shared/parse-json.js";
import { scratchDir } from "./scratch.js";

/** The service finds an entry only under the path that it was saved from, so keys that differ after a dot share one. */
const fileOf = (key: string): string => join(scratchDir(), "cache", `${key.split(".")[0]}.json`);

/** An entry cannot be replaced, so there is no use in saving these again. */
const stored = new Set<string>();

export async function restore<Value>(key: string, otherKey?: string): Promise<Value | undefined> {
  const found = await restoreCache([fileOf(key)], `toolsurface-${key}`, otherKey ? [`toolsurface-${otherKey}`] : []);
  if (!found) return undefined;
  stored.add(found);
  return parseJson(readFileSync(fileOf(key), "utf8"), "The cache's entry") as Value;
}

export async function save(key: string, value: unknown): Promise<void> {
  if (stored.has(`toolsurface-${key}`)) return;
  mkdirSync(dirname(fileOf(key)), { recursive: true });
  writeFileSync(fileOf(key), JSON.stringify(value));
  await saveCache([fileOf(key)], `toolsurface-${key}`);
}
