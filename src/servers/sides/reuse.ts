// Node dependencies that are already installed, in the checkout or by the other side, are copied instead of installed again.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { lstat, rm } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { allFinished } from "../../shared/all-finished.js";
import { folderReplacer, isInside } from "../../shared/paths.js";
import { workTreeFiles } from "./checkout-files.js";
import { type Place, rewriteText } from "./copy.js";
import { copyFolder } from "./copy-tree.js";
import { isInstalled } from "./installed.js";
import { DEPENDENCY_KEYS, readManifest } from "./node-packages.js";
import type { Packages } from "./setup.js";
import { installScripts } from "./setup-node.js";

/** Besides the manifests and the lockfile, these decide what an install puts in node_modules. */
const STEERS_INSTALL =
  /(?:^|\/)(?:\.yarnrc(?:\.yml)?|pnpm-workspace\.yaml|\.pnpmfile\.[cm]js)$|\.(?:patch|prisma|tgz)$/;
const MANIFEST_KEYS = [...DEPENDENCY_KEYS, "peerDependencies", "overrides", "resolutions", "workspaces", "pnpm"];
/** An install copies such a folder out of the source, so the installed one may be out of date. */
const COPIED_FOLDER = /(?:"resolved": "|@|version: )file:(?![^\s"]*\.(?:tgz|tar))/;
/** A build that finds its cache there may skip work, and so leave its output missing or stale. */
const BUILD_CACHE = /(?:^|[\\/])node_modules[\\/](?:\.(?:cache|tmp|vite|vite-temp|turbo)|[^\\/]*\.tsbuildinfo)$/;
/** pnpm writes the project's absolute path into these. */
const HOLDS_PATHS = /(?:^|[\\/])node_modules[\\/](?:\.bin[\\/]|\.)[^\\/]+$/;

/** A checkout whose dependencies are installed. */
interface Source {
  root: string;
  /** When its install ended. A file that is newer was written by its build. */
  installedAt?: number;
}

function packageFolders(files: string[], top: string): string[] {
  const manifests = files.filter((file) => basename(file) === "package.json" && !file.includes("node_modules/"));
  return manifests.map(dirname).filter((dir) => isInside(top, dir));
}

/** Equal for two checkouts whose installs give the same files. Undefined if that depends on their source too. */
async function fingerprint(root: string, files: string[], top: string, lockfile?: string): Promise<string | undefined> {
  const textOf = (file: string): string =>
    existsSync(join(root, file)) ? readFileSync(join(root, file), "latin1") : "";
  const locked = lockfile && textOf(join(top, lockfile));
  const isWorkspace =
    textOf(join(top, "package.json")).includes('"workspaces"') || files.includes(join(top, "pnpm-workspace.yaml"));
  const parts: unknown[] = [top, lockfile, locked];
  for (const dir of isWorkspace ? packageFolders(files, top).sort() : [top]) {
    const manifest = await readManifest(join(root, dir)).catch(() => ({}) as Record<string, unknown>);
    // Only the package manager knows in which order the packages of a workspace run their install scripts.
    if (dir !== top && installScripts(manifest).length > 0) return undefined;
    parts.push(dir, ...MANIFEST_KEYS.map((key) => manifest[key]));
  }
  if (COPIED_FOLDER.test(locked ?? "")) return undefined;
  for (const file of files.filter((path) => STEERS_INSTALL.test(path)).sort()) parts.push(file, textOf(file));
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/**
 * Copies node_modules folders. Returns false, and leaves nothing behind, if the source changed since its install or
 * during the copy.
 */
async function copyModules(source: Source, to: string, dirs: string[], isBuilt: boolean): Promise<boolean> {
  const { root: from, installedAt } = source;
  const folders = dirs
    .map((dir) => join(dir, "node_modules"))
    .filter((path) => existsSync(join(from, path)) && !lstatSync(join(to, path), { throwIfNoEntry: false }));
  const holdingPaths: string[] = [];
  const onFile = async (path: string): Promise<void> => {
    if (HOLDS_PATHS.test(path)) holdingPaths.push(path);
    if (installedAt && (await lstat(join(from, path))).ctimeMs > installedAt) throw new Error("The build wrote here.");
  };
  const copy = async (path: string): Promise<void> => {
    const real = realpathSync(join(from, path));
    // A link to packages that several projects share can stay a link as long as no build could write through it.
    if (!isBuilt && !isInside(from, real)) symlinkSync(real, join(to, path), "junction");
    else await copyFolder(path, { from, to, onFile, skips: (entry) => BUILD_CACHE.test(entry) });
  };
  try {
    await allFinished(folders.map(copy));
    rewriteText(to, holdingPaths, folderReplacer(from, to));
    return true;
  } catch {
    await Promise.all(folders.map((path) => rm(join(to, path), { recursive: true, force: true })));
    return false;
  }
}

/** How one side gets its dependencies. */
export interface Installer {
  /** Runs the package manager's install. */
  install(): Promise<void>;
  /** Runs the project's own install scripts, on dependencies that were there already. */
  runScripts(): Promise<void>;
  /** Whether any script is going to run there. */
  isBuilt: boolean;
}

/** The installs of one run, which its sides share. */
export class Installs {
  readonly #sources = new Map<string, Promise<Source | undefined>>();
  #checkoutFiles: Promise<string[]> | undefined;
  readonly #startedAt = Date.now();

  /** While the head is being installed and built in the user's checkout, it is not safe to copy from there. */
  constructor(readonly checkoutIsBuilt = async () => false) {}

  /** Gives a side its dependencies. Returns whether the package manager had to install them. */
  async provide(place: Place, { top, lockfile }: Packages, installer: Installer): Promise<boolean> {
    const dir = relative(place.root, top) || ".";
    const key = await fingerprint(place.root, place.files, dir, lockfile);
    const other = key === undefined ? undefined : this.#sources.get(key);
    const reuse = async (): Promise<boolean> => {
      if (place.root === place.userRoot) return isInstalled(top, lockfile);
      const dirs = [...new Set([dir, ...packageFolders(place.files, dir)])];
      const copyFrom = (source: Source) => copyModules(source, place.root, dirs, installer.isBuilt);
      if (await this.#checkoutHas(place.userRoot, dir, lockfile, key)) return copyFrom({ root: place.userRoot });
      const source = await other;
      return source !== undefined && (await isInstalled(join(source.root, dir), lockfile)) && copyFrom(source);
    };
    const done = (async () => {
      const isReused = key !== undefined && (await reuse());
      await (isReused ? installer.runScripts() : installer.install());
      return !isReused;
    })();
    const installed = (): Source => ({ root: place.root, installedAt: Date.now() + 1 });
    if (key !== undefined && !other)
      this.#sources.set(
        key,
        done.then(installed, () => undefined),
      );
    return done;
  }

  /** Copies a node_modules that no manifest explains, unless the head's own `setup` has written to it in this run. */
  async copyUndeclared({ root, userRoot }: Place, dir: string, isBuilt: boolean): Promise<boolean> {
    const installedAt = (await this.checkoutIsBuilt()) ? this.#startedAt : undefined;
    return copyModules({ root: userRoot, installedAt }, root, [relative(root, dir)], isBuilt);
  }

  async #checkoutHas(
    root: string,
    dir: string,
    lockfile: string | undefined,
    key: string | undefined,
  ): Promise<boolean> {
    if ((await this.checkoutIsBuilt()) || !(await isInstalled(join(root, dir), lockfile))) return false;
    this.#checkoutFiles ??= workTreeFiles(root);
    return key === (await fingerprint(root, await this.#checkoutFiles, dir, lockfile));
  }
}
