import { existsSync } from "node:fs";
import { join } from "node:path";
import { foldersUp, realPath } from "../../shared/paths.js";
import type { Env } from "../../shared/process/command.js";
import { findProgram } from "../../shared/process/programs.js";
import { buildOrder, DEPENDENCY_KEYS, type Manifest, readManifest, textOf } from "./node-packages.js";
import type { Manager } from "./package-managers.js";
import type { Setup } from "./setup.js";

const NPM_FLAGS = "--include=dev --no-audit --no-fund";
const LOCKFILES = [
  // Without the last flag, pnpm 11 fails on a dependency whose build script the project has not approved.
  ["pnpm-lock.yaml", "pnpm", "install --frozen-lockfile --prod=false --config.strict-dep-builds=false"],
  // The other managers only warn of a dependency that asks for a newer Node.
  ["yarn.lock", "yarn", "install --frozen-lockfile --production=false --ignore-engines"],
  ["bun.lock", "bun", "install --frozen-lockfile"],
  ["bun.lockb", "bun", "install --frozen-lockfile"],
  ["npm-shrinkwrap.json", "npm", `ci --prefer-offline ${NPM_FLAGS}`],
  ["package-lock.json", "npm", `ci --prefer-offline ${NPM_FLAGS}`],
] as const;
const NO_LOCKFILE = [undefined, "npm", `install --no-package-lock ${NPM_FLAGS}`] as const;
/** For each older format of pnpm's lockfile, the last pnpm that installs from it. */
const PNPM_FOR_LOCKFILE: Record<string, string> = { "5": "7", "6": "8" };
const ONLY_FOR_DEVELOPERS = /^(?:npx (?:-y )?)?(?:husky|lefthook|simple-git-hooks|only-allow)(?: \w+)?(?: \|\| true)?$/;
const RUNS_BUILD = /^(?:npm run|pnpm(?: run)?|yarn(?: run)?|bun run) build$/;

function hasDependencies(manifest: Manifest): boolean {
  return [...DEPENDENCY_KEYS, "workspaces"].some((key) => Object.keys(manifest[key] ?? {}).length > 0);
}

/** The package's own scripts that an install runs, and that may generate code from its source. */
export function installScripts({ scripts }: Manifest): string[] {
  // Running `install` runs the scripts before and after it too.
  const names = scripts?.install ? ["install", "prepare"] : ["preinstall", "postinstall", "prepare"];
  return names.filter((name) => scripts?.[name] && !ONLY_FOR_DEVELOPERS.test(scripts[name]));
}

/** The format number of a lockfile of Yarn 2 or later. */
function modernYarnFormat(top: string): number | undefined {
  const format = /^__metadata:\s+version: (\d+)/m.exec(textOf(join(top, "yarn.lock")))?.[1];
  return format === undefined ? undefined : Number(format);
}

/** The package manager to install, if the PATH has none that can serve the project. */
function missingManager(name: string, top: string, declared: string, env: Env): Manager | undefined {
  const pinned = new RegExp(`^${name}@(\\d+\\.\\d+\\.\\d+[\\w.-]*)`).exec(declared)?.[1];
  const program = findProgram(name, env);
  const fromNpm = (spec: string): Manager => ({ registry: "npm", spec });
  const yarnFormat = name === "yarn" ? modernYarnFormat(top) : undefined;
  if (yarnFormat !== undefined) {
    // Yarn 1 hands over to a release that the project has committed, and Corepack to the one that it pins.
    const isCommitted = /^yarnPath:/m.test(textOf(join(top, ".yarnrc.yml")));
    if (program && (isCommitted || (pinned && realPath(program)?.includes("corepack")))) return undefined;
    return fromNpm(isCommitted ? "yarn@1" : `@yarnpkg/cli-dist@${pinned ?? (yarnFormat < 7 ? 3 : 4)}`);
  }
  if (program || name === "npm") return undefined;
  const pnpmFormat = /^lockfileVersion: '?(\d+)/m.exec(textOf(join(top, "pnpm-lock.yaml")))?.[1] ?? "";
  return fromNpm(`${name}@${pinned ?? (name === "pnpm" ? (PNPM_FOR_LOCKFILE[pnpmFormat] ?? 10) : 1)}`);
}

/** How to install and build the Node package that holds `dir`. */
export async function nodeSetup(dir: string, root: string, env: Env, words: string[] = []): Promise<Setup | undefined> {
  const folders = foldersUp(dir, root).filter((folder) => existsSync(join(folder, "package.json")));
  if (folders.length === 0) return undefined;
  const manifests = await Promise.all(folders.map(readManifest));
  const lockfilesIn = (folder: string) => LOCKFILES.filter(([file]) => existsSync(join(folder, file)));
  // A package.json that only says `"type": "module"`, as in a dist folder, is not the project's.
  const own = Math.max(
    0,
    manifests.findIndex((each) => hasDependencies(each) || each.scripts),
  );
  const [packageDir = dir, manifest = {}] = [folders[own], manifests[own]];
  const top =
    folders.find((folder) => lockfilesIn(folder).length > 0) ??
    folders.find((_, at) => manifests[at]?.workspaces) ??
    packageDir;
  const topManifest = manifests[folders.indexOf(top)] ?? {};

  const lockfiles = lockfilesIn(top);
  const declared = String(topManifest.packageManager);
  const [lockfile, manager, flags] =
    lockfiles.find(([, name]) => declared.startsWith(`${name}@`)) ??
    lockfiles.find(([, name]) => findProgram(name, env)) ??
    lockfiles[0] ??
    NO_LOCKFILE;
  const isModernYarn = manager === "yarn" && modernYarnFormat(top) !== undefined;
  const needsPackages =
    hasDependencies(topManifest) || hasDependencies(manifest) || existsSync(join(top, "pnpm-workspace.yaml"));

  // A workspace's own script builds its packages in the right order.
  const buildDirs = topManifest.scripts?.build ? [top] : await buildOrder(packageDir, top, words);
  const prepareBuilds = buildDirs[0] === top && RUNS_BUILD.test(topManifest.scripts?.prepare ?? "");
  const scripts = installScripts(topManifest)
    .filter((name) => name !== "prepare" || !prepareBuilds)
    .map((name) => ({ command: `${manager} run ${name}`, cwd: top }));
  const source = lockfile ? `from its ${manager} lockfile` : "with npm";
  return {
    manager: missingManager(manager, top, declared, env),
    install: needsPackages
      ? [{ command: `${manager} ${isModernYarn ? "install --immutable" : flags}`, cwd: top }]
      : scripts,
    packages: needsPackages ? { top, lockfile, scripts } : undefined,
    build: buildDirs.map((cwd) => ({ command: `${manager} run build`, cwd })),
    installBuilds: needsPackages && manager === "npm" && prepareBuilds,
    isLocked: !needsPackages || lockfile !== undefined,
    done: [
      ...(needsPackages ? [`installed ${source}`] : []),
      ...(buildDirs.length > 0 ? ["built with its `build` script"] : []),
    ],
  };
}
