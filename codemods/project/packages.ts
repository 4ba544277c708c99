import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { isObject, type JsonObject, own } from "../../src/shared/json.js";
import { ancestors } from "../../src/shared/paths.js";
import { decodeText } from "../../src/shared/text/decode.js";

export interface Package {
  dir: string;
  /** `{}` where there is no package.json. */
  manifest: JsonObject;
}

export interface Dependency {
  /** Its own name, also when it is installed under an alias. */
  name: string;
  major: number;
  minor: number;
  /** If not, the version is the lowest that package.json allows, or 0.0. */
  installed: boolean;
}

function readManifest(dir: string): JsonObject {
  const manifest: unknown = parse(decodeText(readFileSync(join(dir, "package.json"))));
  return isObject(manifest) ? manifest : {};
}

const hasManifest = (dir: string): boolean => existsSync(join(dir, "package.json"));

/** The package that holds a folder. Without one, `fallback` stands in for it. */
export function findPackage(dir: string, fallback: string): Package {
  const found = ancestors(dir).find(hasManifest);
  return found ? { dir: found, manifest: readManifest(found) } : { dir: fallback, manifest: {} };
}

export function declaredRange({ manifest }: Package, name: string): string | undefined {
  return ["dependencies", "devDependencies", "peerDependencies"]
    .map((field) => own(manifest[field], name))
    .find((range) => typeof range === "string");
}

export function installedFolder(from: string, name: string): string | undefined {
  return ancestors(from)
    .map((dir) => join(dir, "node_modules", name))
    .find(hasManifest);
}

export function findDependency(from: Package, name: string): Dependency {
  const folder = installedFolder(from.dir, name);
  const manifest = folder ? readManifest(folder) : { version: declaredRange(from, name) };
  const [, major = 0, minor = 0] = /(\d+)(?:\.(\d+))?/.exec(String(manifest.version)) ?? [];
  return { name: String(manifest.name ?? name), major: Number(major), minor: Number(minor), installed: !!folder };
}

/** `@scope/name` of `@scope/name/file.js` */
export function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
