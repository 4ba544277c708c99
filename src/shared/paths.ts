import { delimiter, dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import type { Env } from "./process/command.js";

const { existsSync, realpathSync } = process.getBuiltinModule("node:fs");

/** True for the folder itself too. */
export function isInside(dir: string, path: string): boolean {
  const steps = relative(dir, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

export function realPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

/** `dir` and the folders above it, up to `root`. */
export function foldersUp(dir: string, root: string): string[] {
  return dir === root || !isInside(root, dir) ? [dir] : [dir, ...foldersUp(dirname(dir), root)];
}

/** Windows spells it `Path`. */
export function pathVariable(env: Env): string {
  return Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
}

export function findProgram(name: string, env: Env): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ""] : [""];
  return (env[pathVariable(env)] ?? "")
    .split(delimiter)
    .flatMap((dir) => endings.map((ending) => join(dir, name + ending)))
    .find((file) => existsSync(file));
}

/** Replaces a folder in text, however it is spelt there: as it is, in a URL, or escaped for a shell. */
export function folderReplacer(from: string, to: string): (text: string) => string {
  const spellings = [
    String,
    encodeURI,
    (path: string) => path.replaceAll("\\", "/"),
    (path: string) => path.replaceAll(" ", "\\ "),
  ];
  const replacements = new Map(spellings.toReversed().map((spell) => [spell(from), spell(to)]));
  const anySpelling = [...replacements.keys()].map((path) => path.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![\\w.-])(?:${anySpelling})(?![\\w-]|\\.\\w)`, "g");
  return (text) => text.replace(pattern, (found) => replacements.get(found) ?? found);
}

/** The top of the work tree that holds `dir`, else `dir`. */
export function repositoryRoot(dir: string): string {
  const start = resolve(dir);
  return foldersUp(start, parse(start).root).find((folder) => existsSync(join(folder, ".git"))) ?? start;
}
