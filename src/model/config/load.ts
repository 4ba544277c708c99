import { dirname, relative, resolve } from "node:path";
import type { SourceOptions } from "../../commands/check/options.js";
import type { Config } from "./config.js";

const { existsSync } = process.getBuiltinModule("node:fs");

export const CONFIG_FILE = "toolsurface.json";

export interface LoadedConfig {
  config: Config;
  /** What its relative paths start from. */
  dir: string;
}

/** The config that was named, else the one in `cwd`, else an empty one. */
export async function loadConfig({ cwd = ".", configFile }: SourceOptions): Promise<LoadedConfig> {
  const file = resolve(cwd, configFile ?? CONFIG_FILE);
  if (configFile === undefined && !existsSync(file)) return { config: {}, dir: dirname(file) };
  const [{ readJsonFile }, { validateConfig }] = await Promise.all([
    import("../../shared/text/json-file.js"),
    import("./validate.js"),
  ]);
  return { config: validateConfig(await readJsonFile(file), relative(cwd, file)), dir: dirname(file) };
}
