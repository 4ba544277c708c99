// Whether a node_modules folder holds what the project asks for, by the record that its package manager keeps there.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ancestors } from "../../shared/paths.js";
import { readJsonFile } from "../../shared/text/json-file.js";
import { DEPENDENCY_KEYS, readManifest } from "./node-packages.js";

interface NpmLockfile {
  packages: Record<string, { version?: string; integrity?: string; resolved?: string; optional?: boolean }>;
}

function linesOf(file: string): string {
  return readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();
}

async function matchesNpm(top: string, lockfile: string): Promise<boolean> {
  const read = async (file: string) => ((await readJsonFile(join(top, file))) as unknown as NpmLockfile).packages;
  const [locked, installed] = await Promise.all([read(lockfile), read("node_modules/.package-lock.json")]);
  return Object.keys({ ...locked, ...installed })
    .filter((path) => path.includes("node_modules/"))
    .every((path) => {
      const [wanted, found] = [locked[path], installed[path]];
      if (!wanted || !found) return Boolean(wanted?.optional);
      // A link or a git dependency has no checksum.
      const key = wanted.integrity ? "integrity" : wanted.resolved ? "resolved" : "version";
      return wanted.version === found.version && wanted[key] === found[key] && existsSync(join(top, path));
    });
}

async function matchesYarn(top: string): Promise<boolean> {
  const record = await readJsonFile(join(top, "node_modules/.yarn-integrity"));
  const { flags, lockfileEntries } = record as { flags: string[]; lockfileEntries: Record<string, string> };
  const locked = linesOf(join(top, "yarn.lock")).matchAll(/^ {2}resolved "?([^"\n]+)/gm);
  const asText = (addresses: string[]): string => [...new Set(addresses)].filter(Boolean).sort().join();
  return (
    !flags.includes("production") &&
    asText([...locked].map(([, address = ""]) => address)) === asText(Object.values(lockfileEntries))
  );
}

function matchesPnpm(top: string): boolean {
  return (
    linesOf(join(top, "pnpm-lock.yaml")) === linesOf(join(top, "node_modules/.pnpm/lock.yaml")) &&
    !/ependencies"?: false/.test(linesOf(join(top, "node_modules/.modules.yaml")))
  );
}

/** With no lockfile, any version in a dependency's range will do. */
async function matchesRanges(top: string): Promise<boolean> {
  const [manifest, { default: semver }] = await Promise.all([readManifest(top), import("semver")]);
  if (manifest.workspaces) return false;
  for (const key of DEPENDENCY_KEYS.filter((name) => name !== "optionalDependencies"))
    for (const [name, range] of Object.entries(manifest[key] ?? {})) {
      const folders = ancestors(top).map((dir) => join(dir, "node_modules", name));
      const folder = folders.find((each) => existsSync(join(each, "package.json")));
      // A dependency that was copied out of a local folder may be older than that folder.
      if (!folder || (String(range).startsWith("file:") && !lstatSync(folder).isSymbolicLink())) return false;
      const { version } = await readManifest(folder);
      if (semver.validRange(range) && !semver.satisfies(String(version), range, { includePrerelease: true }))
        return false;
    }
  return true;
}

/** False also when we cannot tell, as for Bun and Yarn 2 or later, whose installs are quick anyway. */
export async function isInstalled(top: string, lockfile: string | undefined): Promise<boolean> {
  try {
    if (lockfile === undefined) return await matchesRanges(top);
    if (lockfile.endsWith(".json")) return await matchesNpm(top, lockfile);
    if (lockfile === "yarn.lock") return await matchesYarn(top);
    return lockfile === "pnpm-lock.yaml" && matchesPnpm(top);
  } catch {
    // There is no record, or it has a form that we do not know.
    return false;
  }
}
