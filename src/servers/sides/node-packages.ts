import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { own } from "../../shared/json.js";
import { readJsonFile } from "../../shared/text/json-file.js";

export interface Manifest {
  packageManager?: string;
  scripts?: Record<string, string>;
  [key: string]: unknown;
}

export const DEPENDENCY_KEYS = ["dependencies", "devDependencies", "optionalDependencies"];

export async function readManifest(dir: string): Promise<Manifest> {
  const file = join(dir, "package.json");
  return existsSync(file) ? (((await readJsonFile(file)) ?? {}) as Manifest) : {};
}

export function textOf(file: string): string {
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

/** The folders that a pattern such as `packages/*` matches. Any step with a star stands for one whole level. */
function foldersMatching(dir: string, [step, ...rest]: string[]): string[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return [];
  if (step === undefined) return [dir];
  const names = step.includes("*") ? readdirSync(dir).filter((name) => name !== "node_modules") : [step];
  return names.flatMap((name) => foldersMatching(join(dir, name), rest));
}

/** The folder of each package of a workspace, by the package's name. */
async function workspacePackages(top: string): Promise<Map<unknown, string>> {
  const { workspaces } = await readManifest(top);
  const listed = Array.isArray(workspaces) ? workspaces : own(workspaces, "packages");
  const ofPnpm = textOf(join(top, "pnpm-workspace.yaml")).match(/(?<=^\s*- +["']?)[\w.*/-]+/gm) ?? [];
  const patterns = [...(Array.isArray(listed) ? listed : []), ...ofPnpm];
  const dirs = patterns.flatMap((pattern) => foldersMatching(top, String(pattern).split("/")));
  return new Map(await Promise.all(dirs.map(async (dir) => [(await readManifest(dir)).name ?? dir, dir] as const)));
}

/**
 * The folders in which to run `build`, in order: the workspace packages that a package depends on, then the package
 * itself. For a command run from the workspace's root, the packages are those that its `words` name (as after
 * `--filter`), or else all.
 */
export async function buildOrder(packageDir: string, top: string, words: string[]): Promise<string[]> {
  const packages = await workspacePackages(top);
  const members = [...packages];
  const named = members.filter(([name, dir]) => words.some((word) => word === name || resolve(top, word) === dir));
  const wanted = packageDir === top ? (named.length > 0 ? named : members).map(([, dir]) => dir) : [packageDir];
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = async (dir: string | undefined): Promise<void> => {
    if (dir === undefined || seen.has(dir)) return;
    seen.add(dir);
    const manifest = await readManifest(dir);
    for (const name of DEPENDENCY_KEYS.flatMap((key) => Object.keys(manifest[key] ?? {})))
      await visit(packages.get(name));
    if (manifest.scripts?.build) order.push(dir);
  };
  for (const dir of wanted) await visit(dir);
  return order;
}
