// Makes real copies, which share disk blocks where the file system allows. Hard links would let a write change the
// original.
import { constants, type Dirent, type Stats } from "node:fs";
import { copyFile, lstat, mkdir, readdir, readlink, symlink, utimes } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { allFinished } from "../../shared/all-finished.js";
import { isInside } from "../../shared/paths.js";
import { counterpart } from "./relocate.js";

export interface CopyRules {
  /** The tops of the two checkouts. */
  from: string;
  to: string;
  /** Whether to leave out an entry of a folder. Paths are relative to the tops. */
  skips?(path: string, name: string): boolean;
  onFile?(path: string): Promise<void>;
}

/** Where a link at `path` must point in the copy: at the copy's own files, or at the same place outside. */
export function linkTarget(path: string, text: string, { from, to }: CopyRules): string {
  const target = resolve(from, dirname(path), text);
  return !isAbsolute(text) && isInside(from, target) ? text : counterpart(target, from, to);
}

async function copyEntry(path: string, kind: Dirent | Stats, rules: CopyRules): Promise<void> {
  const [source, copy] = [join(rules.from, path), join(rules.to, path)];
  if (kind.isDirectory()) await copyFolder(path, rules);
  else if (kind.isSymbolicLink()) await symlink(linkTarget(path, await readlink(source), rules), copy, "junction");
  else if (kind.isFile()) {
    await copyFile(source, copy, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    await rules.onFile?.(path);
  }
}

export async function copyFolder(path: string, rules: CopyRules): Promise<void> {
  const [entries] = await Promise.all([
    readdir(join(rules.from, path), { withFileTypes: true }),
    mkdir(join(rules.to, path), { recursive: true }),
  ]);
  const wanted = entries.filter(({ name }) => !rules.skips?.(join(path, name), name));
  await allFinished(wanted.map((entry) => copyEntry(join(path, entry.name), entry, rules)));
}

/** Copies those of the files and links that exist. They keep their times, from which `make` tells what to build. */
export async function copyFiles(paths: string[], rules: CopyRules): Promise<void> {
  const folders = new Map<string, Promise<unknown>>();
  await allFinished(
    paths.map(async (path) => {
      const stats = await lstat(join(rules.from, path)).catch(() => undefined);
      if (stats && path.endsWith("/")) await mkdir(join(rules.to, path), { recursive: true });
      if (!stats || stats.isDirectory()) return;
      const folder = join(rules.to, dirname(path));
      if (!folders.has(folder)) folders.set(folder, mkdir(folder, { recursive: true }));
      await folders.get(folder);
      await copyEntry(path, stats, rules);
      if (stats.isFile()) await utimes(join(rules.to, path), stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }),
  );
}
