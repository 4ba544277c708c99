import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Whether `path` is `dir` or lies below it. */
export function isInside(dir: string, path: string): boolean {
  const steps = relative(dir, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

export function realPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

/** With forward slashes on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** A folder and all above it, nearest first. */
export function ancestors(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [dir, ...ancestors(dirname(dir))];
}

/** `dir` and the folders above it, up to `root`. */
export function foldersUp(dir: string, root: string): string[] {
  return ancestors(dir).filter((folder) => folder === dir || isInside(root, folder));
}

/** Replaces a folder's path in text, whether it is written plainly, URL-encoded or escaped for a shell. */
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
  return ancestors(start).find((folder) => existsSync(join(folder, ".git"))) ?? start;
}
