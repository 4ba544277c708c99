import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { readTextFile } from "../../shared/text/json-file.js";
import { reference } from "./secrets.js";

const EXAMPLE_FILES = [".env.example", ".env.sample", ".env.template"];

/** The example value of each variable that a project documents. It is empty where the project leaves it blank. */
export type Examples = Record<string, string | undefined>;

/** Reads the first example file that one of `folders` has. */
export async function readExamples(folders: string[]): Promise<Examples> {
  const file = folders.flatMap((folder) => EXAMPLE_FILES.map((name) => join(folder, name))).find(existsSync);
  return file === undefined ? {} : (parseEnv(await readTextFile(file)) as Examples);
}

/** A reference to the variable, with a default that lets the server start. The project's own example has the right form. */
export function withPlaceholder(name: string, examples: Examples): string {
  const example = examples[name];
  // A closing brace would end the reference early.
  if (example && !example.includes("}")) return reference(name, example);
  return reference(name, /_(URL|URI|ENDPOINT|HOST)$/.test(name) ? "https://example.invalid" : "placeholder");
}
