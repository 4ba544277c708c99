// Which of the user's files go into a copy. Paths are relative to the top of the checkout, with forward slashes.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { addSecretsOfEnvFile } from "../../shared/env-files.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { isInside, realPath, relativePath } from "../../shared/paths.js";
import { git } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import type { Workspace } from "../find/workspace.js";
import { counterpart } from "./relocate.js";

/** The server's own settings, and those that tell an install where its registry is. */
const SETTINGS_FILE = /(?:^|\/)(?:\.env(?:[.-][\w.-]+)?|[\w.-]+\.env|\.dev\.vars|\.npmrc)$/;
const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|lib|out)\/$|\.tsbuildinfo$/;
/** Installed dependencies, which are left out even if no .gitignore lists them. */
const INSTALLED = ["node_modules", ".venv", "/venv", "__pycache__"].map((name) => `--exclude=${name}`);

export function isEnvFile(path: string): boolean {
  return SETTINGS_FILE.test(path) && basename(path) !== ".npmrc";
}

export function isRepository(dir: string): boolean {
  return existsSync(join(dir, ".git"));
}

export async function listFiles(dir: string, flags: string[]): Promise<string[]> {
  return [...new Set((await git(dir, ["ls-files", "-z", ...flags])).split("\0").filter(Boolean))];
}

function filesBelow(root: string, dir: string, skips: (path: string) => boolean): string[] {
  return readdirSync(join(root, dir), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(dir, entry.name);
    if (skips(path)) return [];
    return entry.isDirectory() ? filesBelow(root, path, skips) : [path];
  });
}

/** What git tracks or would track, in submodules too. Outside a repository, all but installed dependencies. */
export async function workTreeFiles(root: string): Promise<string[]> {
  if (!isRepository(root))
    return filesBelow(
      root,
      ".",
      (path) => /(?:^|\/)(?:node_modules|\.git)$/.test(path) || existsSync(join(root, path, "pyvenv.cfg")),
    );
  const paths = await listFiles(root, ["--cached", "--others", "--exclude-standard", ...INSTALLED]);
  const hasSubmodules = paths.includes(".gitmodules");
  const nested = paths.filter((path) => (hasSubmodules || path.endsWith("/")) && isRepository(join(root, path)));
  const inner = await Promise.all(
    nested.map(async (dir) => (await workTreeFiles(join(root, dir))).map((path) => posix.join(dir, path))),
  );
  // The index still names the files of a folder that has become a link or a file.
  const listed = new Set(paths);
  const isGone = (path: string): boolean =>
    path.includes("/") && (listed.has(posix.dirname(path)) || isGone(posix.dirname(path)));
  return [...paths.filter((path) => !nested.includes(path) && !isGone(path)), ...inner.flat()];
}

function ignoredEntries(root: string): Promise<string[]> {
  return listFiles(root, ["--others", "--exclude-standard", ...INSTALLED, "--ignored", "--directory"]);
}

export async function hasBuildOutput(root: string): Promise<boolean> {
  return isRepository(root) && (await ignoredEntries(root)).some((path) => BUILD_OUTPUT.test(path));
}

/** A folder is listed too, with a slash at its end, since it may be empty. */
function namedFiles(root: string, configFile: string, name: string): string[] {
  const path = resolve(counterpart(dirname(configFile), root, root), name);
  if (!isInside(root, path) || path === root)
    throw new ToolsurfaceError(
      `\`copyFiles\` names ${quote(name)}, which is not a file or folder inside the repository. Correct the path, which starts from the config's folder.`,
    );
  // A file that only developers have must not stop a run in CI.
  if (!realPath(path)) return [];
  const inRoot = relativePath(root, path);
  return statSync(path).isDirectory() ? [`${inRoot}/`, ...filesBelow(root, inRoot, () => false)] : [inRoot];
}

/** The untracked files that both sides get: `.env` files, `.npmrc` files and what the config's `copyFiles` names. */
export async function localFiles(root: string, { config, configFile }: Workspace): Promise<string[]> {
  const named = (config.copyFiles ?? []).flatMap((name) => namedFiles(root, configFile, name));
  if (!isRepository(root)) return named;
  const untracked = await Promise.all([
    listFiles(root, ["--others", "--exclude-standard", ...INSTALLED]),
    ignoredEntries(root),
  ]);
  const settings = untracked
    .flat()
    .filter((path) => SETTINGS_FILE.test(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
  const files = [...new Set([...settings, ...named])].sort();
  for (const file of files) if (isEnvFile(file)) addSecretsOfEnvFile(join(root, file));
  return files;
}
