import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Reads a file of src/shared/data, which the bundle copies to dist/data. */
export function readDataFile(name: string): Buffer {
  return readFileSync(new URL(`./data/${name}`, import.meta.url));
}

/** Loads generated code from the same folder. */
export function requireDataFile(name: string): unknown {
  return createRequire(import.meta.url)(`./data/${name}`);
}
