import { createReadStream, readFileSync, statSync } from "node:fs";
import { messageOf, ToolsurfaceError } from "../errors.js";
import type { Json } from "../json.js";
import { LIMITS, overLimit } from "../limits.js";
import { parseJson } from "../parse-json.js";
import { decodeText } from "./decode.js";

/** A user's file as text. `-` is stdin. */
export async function readTextFile(path: string): Promise<string> {
  try {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isFile() && stats.size <= LIMITS.bytes) return decodeText(readFileSync(path));
    if (stats?.isFile()) throw overLimit("bytes", path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stats ? createReadStream(path) : process.stdin) {
      size += chunk.length;
      if (size > LIMITS.bytes) throw overLimit("bytes", nameOf(path));
      chunks.push(chunk);
    }
    return decodeText(Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof ToolsurfaceError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? "no such file" : code === "EISDIR" ? "it is a folder" : messageOf(error);
    throw new ToolsurfaceError(`Cannot read ${path}: ${cause}. Check the path.`);
  }
}

export async function readJsonFile(path: string): Promise<Json> {
  return parseJsonText(await readTextFile(path), nameOf(path));
}

/** JSON as editors save it: comments and trailing commas are allowed. */
export async function parseJsonText(text: string, name: string): Promise<Json> {
  try {
    return parseJson(text, name);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return parseJson((await import("./lenient-json.js")).toStrictJson(text, name), name);
  }
}

export function nameOf(path: string): string {
  return path === "-" ? "stdin" : path;
}
