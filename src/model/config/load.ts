import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Config } from "./config.js";

export const CONFIG_FILE = "toolsurface.json";

/** The config that was named, else the one in `cwd`, else an empty one. */
export async function loadConfig(cwd: string, named?: string): Promise<Config> {
  const file = resolve(cwd, named ?? CONFIG_FILE);
  if (named === undefined && !existsSync(file)) return {};
  const [{ readJsonFile }, { validateConfig }] = await Promise.all([
    import("../../shared/text/json-file.js"),
    import("./validate.js"),
  ]);
  return validateConfig(await readJsonFile(file), relative(cwd, file));
}
