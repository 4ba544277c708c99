import { isUtf8 } from "node:buffer";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { allFinished } from "../../shared/all-finished.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { ancestors, folderReplacer, isInside, realPath } from "../../shared/paths.js";
import { git } from "../../shared/process/git.js";
import { isEnvFile, isRepository, workTreeFiles } from "./checkout-files.js";
import { type CopyRules, copyFiles, copyFolder, linkTarget } from "./copy-tree.js";
import { pathMover } from "./relocate.js";
import { addHistory, checkOutCommit, type GitAccess } from "./repository.js";
import { makeScratch } from "./scratch.js";

/** Where one side's files are. */
export interface Place {
  root: string;
  /** The top of the user's checkout. It equals `root` when the side is built in place. */
  userRoot: string;
  /** The side's source files, relative to `root`. */
  files: string[];
  remove(): Promise<void>;
}

export interface CopyOptions extends GitAccess {
  /** Default: the work tree as it stands. */
  commit?: string;
  /** Untracked files of the checkout to add. */
  localFiles?: string[];
  /** Copy what git ignores too, with installs and builds. */
  withIgnored?: boolean;
  /** Leave the checkout's path in the files that hold it, because their text is going to be committed. */
  keepsText?: boolean;
}

/** Rewrites those of the files in `root` that are text. */
export function rewriteText(root: string, files: string[], rewrite: (text: string) => string): void {
  for (const file of files.map((path) => join(root, path))) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    const bytes = readFileSync(file);
    const text = isUtf8(bytes) ? rewrite(bytes.toString()) : undefined;
    if (text === undefined || text === bytes.toString()) continue;
    chmodSync(file, stats.mode | 0o200);
    writeFileSync(file, text);
  }
}

/**
 * Replaces the checkout's absolute path with the copy's in the copied files, so that no script runs or writes the
 * original.
 */
async function redirectSource({ from, to }: CopyRules): Promise<void> {
  // The shell may have reached the checkout by a link.
  const byShell = ancestors(process.env.PWD ?? from).filter((dir) => realPath(dir) === from);
  // In source code, a path as short as /app is more likely a URL route than the checkout.
  for (const path of new Set([from, ...byShell].filter((each) => each.split(sep).length > 2))) {
    const found = await git(to, ["grep", "--no-index", "--no-color", "-lIzF", "-e", path]).catch(() => "");
    rewriteText(to, found.split("\0").filter(Boolean), folderReplacer(path, to));
  }
}

function redirectLinks(links: string[], rules: CopyRules): void {
  for (const path of links) {
    const link = join(rules.to, path);
    if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const target = linkTarget(path, readlinkSync(link), rules);
    rmSync(link);
    symlinkSync(target, link);
  }
}

/** Removes links named node_modules or .venv, since an install would empty or change the folder that they lead to. */
function dropLinksToInstalls(files: string[], root: string): void {
  for (const path of files.filter((file) => /(?:^|\/)(?:node_modules|\.venv)$/.test(file)))
    if (lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(join(root, path));
}

/** Adds the files that the copy lacks, unless one of its links would lead the write elsewhere. */
async function addLocalFiles(paths: string[], rules: CopyRules): Promise<void> {
  const canAdd = (file: string): boolean =>
    !lstatSync(file, { throwIfNoEntry: false }) &&
    isInside(rules.to, realPath(ancestors(file).find(existsSync) ?? "") ?? "");
  await copyFiles(
    paths.filter((path) => canAdd(join(rules.to, path))),
    rules,
  );
}

async function fill(rules: CopyRules, options: CopyOptions): Promise<string[]> {
  const { from, to } = rules;
  if (options.commit !== undefined) {
    const { files, links } = await checkOutCommit(from, to, options.commit, options);
    redirectLinks(links, rules);
    return files;
  }
  const listing = workTreeFiles(from);
  await allFinished([
    listing.then((files) =>
      options.withIgnored
        ? copyFolder(".", { ...rules, skips: (_, name) => name === ".git" })
        : copyFiles(files, rules),
    ),
    isRepository(from) ? addHistory(from, to) : Promise.resolve(),
  ]);
  return listing;
}

/** Copies the work tree or a commit into a temporary folder. */
export async function makeCopy(userRoot: string, options: CopyOptions = {}): Promise<Place> {
  const { dir, remove } = makeScratch(userRoot);
  try {
    // Some servers name themselves after their folder.
    const root = join(dir, basename(userRoot) || "root");
    mkdirSync(root);
    // Node also finds the packages that are installed above the checkout.
    const above = ancestors(dirname(userRoot)).find((folder) => existsSync(join(folder, "node_modules")));
    if (above && basename(root) !== "node_modules")
      symlinkSync(join(above, "node_modules"), join(dir, "node_modules"), "junction");
    const rules = { from: userRoot, to: root };
    const files = await fill(rules, options);
    if (!options.withIgnored) dropLinksToInstalls(files, root);
    await addLocalFiles(options.localFiles ?? [], rules);
    rewriteText(root, options.localFiles?.filter(isEnvFile) ?? [], pathMover(userRoot, root));
    if (!options.keepsText) await redirectSource(rules);
    return { root, userRoot, files, remove };
  } catch (error) {
    await remove();
    if (error instanceof ToolsurfaceError || !(error as NodeJS.ErrnoException).code) throw error;
    throw new ToolsurfaceError(
      "The checkout could not be copied to a temporary folder. Check the free space there, and that the checkout's files can be read.",
      `  ${messageOf(error)}`,
    );
  }
}

/** The user's own checkout as a side, for a workspace that may be written to. */
export async function checkoutItself(userRoot: string): Promise<Place> {
  return { root: userRoot, userRoot, files: await workTreeFiles(userRoot), remove: async () => {} };
}
