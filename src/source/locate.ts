import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Position } from "../model/report.js";
import { append } from "../shared/pairing.js";
import { isInside, relativePath } from "../shared/paths.js";
import { type Definition, EVIDENCE, findDefinitions } from "./definitions.js";
import { isSourcePath, readSources } from "./files.js";
import { CODE_FILE, isScript } from "./languages.js";

const EXAMPLE = /(^|\/)(examples?|samples?|demos?|scripts|benchmarks?)\//i;
const MANIFESTS = ["toolsurface.json", "package.json", "pyproject.toml", "go.mod", "Cargo.toml", "README.md"];

/**
 * Where each tool is defined under `dir`, relative to `root`. A tool with no certain place is left out.
 * With `parse: false`, only the text is searched, which is far quicker and places fewer tools.
 */
export async function locateTools(
  root: string,
  dir: string,
  names: readonly string[],
  { parse = true } = {},
): Promise<Map<string, Position>> {
  if (names.length === 0) return new Map();
  const [top, folder] = [realpathSync(root), realpathSync(dir)];
  const sources = readSources(folder, CODE_FILE);
  const scanned = findDefinitions(sources, new Set(names));
  let places = certainPlaces(scanned);
  // Parsing takes far longer than a text search, so the parser is loaded only for tools that the search did not place.
  const open = names.filter((name) => !places.has(name));
  if (parse && sources.some(({ file, text }) => isScript(file) && open.some((name) => text.includes(name)))) {
    const parsed = (await parsedSites(folder)).filter(({ name }) => names.includes(name));
    places = certainPlaces([...parsed, ...scanned]);
  }
  return new Map(
    [...places].map(([name, { file, line }]) => [name, { file: relativePath(top, join(folder, file)), line }]),
  );
}

function certainPlaces(definitions: Definition[]): Map<string, Definition> {
  const candidates = new Map<string, Definition[]>();
  for (const definition of definitions) append(candidates, definition.name, definition);
  return new Map([...candidates.values()].flatMap((rivals) => onlyBest(rivals) ?? []).map((best) => [best.name, best]));
}

/** A file in the repository that can stand for the server as a whole: its saved list, else its config or manifest. */
export function findHomeFile(root: string, dir: string, savedList?: string): string | undefined {
  const manifests = [dir, root].flatMap((folder) => MANIFESTS.map((name) => resolve(folder, name)));
  const choices = savedList === undefined ? manifests : [resolve(dir, savedList), ...manifests];
  const found = choices.find((path) => isInside(root, path) && existsSync(path));
  return found && relativePath(root, found);
}

async function parsedSites(dir: string): Promise<Definition[]> {
  const { findToolSites } = await import("../../codemods/index.js");
  return findToolSites(dir)
    .map((site): Definition => ({ ...site, file: relativePath(dir, site.file), evidence: "parsed" }))
    .filter(({ file }) => isSourcePath(file));
}

function onlyBest(definitions: Definition[]): Definition | undefined {
  const doubt = ({ file, evidence }: Definition): number =>
    EVIDENCE.indexOf(evidence) + (EXAMPLE.test(file) ? EVIDENCE.length : 0);
  const [best, ...others] = definitions.toSorted((a, b) => doubt(a) - doubt(b));
  if (!best) return undefined;
  const isRival = (other: Definition): boolean =>
    doubt(other) === doubt(best) && (other.file !== best.file || other.line !== best.line);
  return others.some(isRival) ? undefined : best;
}
