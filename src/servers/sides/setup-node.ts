import { existsSync } from "node:fs";
import { join } from "node:path";
import { foldersUp } from "../../shared/paths.js";
import type { Env } from "../../shared/process/command.js";
import { findProgram } from "../../shared/process/programs.js";
import { readJsonFile } from "../../shared/text/json-file.js";
import type { Setup } from "./setup.js";

const LOCKFILES = [
  ["pnpm-lock.yaml", "pnpm", "install --frozen-lockfile --prod=false"],
  ["yarn.lock", "yarn", "install --frozen-lockfile"],
  ["bun.lock", "bun", "install --frozen-lockfile"],
  ["bun.lockb", "bun", "install --frozen-lockfile"],
  ["package-lock.json", "npm", "ci --include=dev --prefer-offline --no-audit --no-fund"],
  ["npm-shrinkwrap.json", "npm", "ci --include=dev --prefer-offline --no-audit --no-fund"],
] as const;
const NO_LOCKFILE = ["", "npm", "install --include=dev --no-package-lock --no-audit --no-fund"] as const;

interface Manifest {
  packageManager?: string;
  scripts?: Record<string, string>;
  [key: string]: unknown;
}

async function readManifest(dir: string): Promise<Manifest> {
  const file = join(dir, "package.json");
  return existsSync(file) ? (((await readJsonFile(file)) ?? {}) as Manifest) : {};
}

function hasDependencies(manifest: Manifest): boolean {
  const keys = ["dependencies", "devDependencies", "optionalDependencies", "workspaces"];
  return keys.some((key) => Object.keys(manifest[key] ?? {}).length > 0) || Boolean(manifest.scripts?.prepare);
}

/** How to install and build the Node package that holds `dir`. */
export async function nodeSetup(dir: string, root: string, env: Env): Promise<Setup | undefined> {
  const folders = foldersUp(dir, root).filter((folder) => existsSync(join(folder, "package.json")));
  const [packageDir] = folders;
  if (packageDir === undefined) return undefined;
  const lockfilesIn = (folder: string) => LOCKFILES.filter(([file]) => existsSync(join(folder, file)));
  const top = folders.find((folder) => lockfilesIn(folder).length > 0) ?? packageDir;
  const [topManifest, manifest] = await Promise.all([readManifest(top), readManifest(packageDir)]);

  const lockfiles = lockfilesIn(top);
  const declared = lockfiles.find(([, name]) => topManifest.packageManager?.startsWith(`${name}@`));
  const [lockfile, manager, flags] =
    declared ?? lockfiles.find(([, name]) => findProgram(name, env)) ?? lockfiles[0] ?? NO_LOCKFILE;
  const pinned = /^pnpm@[\d.]+/.exec(declared ? String(topManifest.packageManager) : "")?.[0];
  const program = findProgram(manager, env) ? manager : `npx --yes ${pinned ?? manager}`;
  const isModernYarn = manager === "yarn" && existsSync(join(top, ".yarnrc.yml"));
  const installs =
    hasDependencies(topManifest) || hasDependencies(manifest) || existsSync(join(top, "pnpm-workspace.yaml"));

  // A workspace's own script builds its packages in the right order.
  const buildDir = topManifest.scripts?.build ? top : manifest.scripts?.build ? packageDir : undefined;
  const source = lockfile ? `from its ${manager} lockfile` : "with npm";
  return {
    install: installs ? [{ command: `${program} ${isModernYarn ? "install --immutable" : flags}`, cwd: top }] : [],
    build: buildDir ? [{ command: `${program} run build`, cwd: buildDir }] : [],
    installBuilds:
      installs && manager === "npm" && buildDir === top && /\brun build$/.test(topManifest.scripts?.prepare ?? ""),
    isInstalled: installs && folders.some((folder) => existsSync(join(folder, "node_modules"))),
    done: [...(installs ? [`installed ${source}`] : []), ...(buildDir ? ["built with its `build` script"] : [])],
  };
}
