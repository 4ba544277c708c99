import { readFileSync } from "node:fs";

/** Reads a file of src/data, which the bundle copies to dist/data. */
export function readDataFile(name: string): Buffer {
  return readFileSync(new URL(`./data/${name}`, import.meta.url));
}
