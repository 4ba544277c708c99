// `mode: publish` reads files that a stranger's code may have written. Renderers escape every string of a report, so
// what is left to check here is its shape, and the few values that go into markers and commands.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import * as v from "valibot";
import { CODEMOD_NAMES, LEVELS } from "../../model/report.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Json } from "../../shared/json.js";
import { LIMITS } from "../../shared/limits.js";
import { readJsonFile } from "../../shared/text/json-file.js";
import { quote } from "../../shared/text/quote.js";
import type { Result } from "../runner/result.js";

const MOST_FILES = 20;
const FILE_NAME = /^toolsurface-report.*\.json$/;
const CAUSES = ["added", "removed", "edited", "reordered", "key-order"] as const;

const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const json = v.custom<Json>(() => true);
const commit = v.pipe(text, v.regex(/^[0-9a-f]{40,64}$/));
const sizes = { fields: count, required: count, nestedFields: count, tokens: count };
const counts = v.object({ tools: count, ...sizes });
const collision = v.object({ a: text, b: text, score: v.number(), reason: text, remedy: text, new: v.boolean() });
const position = v.object({ file: text, line: count });

const finding = v.object({
  rule: v.pipe(text, v.regex(/^[a-z][a-z0-9-]{0,60}$/)),
  level: v.picklist(LEVELS),
  tools: v.array(text),
  message: text,
  new: v.boolean(),
  sites: v.array(v.object({ tool: text, path: text })),
  fix: v.optional(v.picklist(CODEMOD_NAMES)),
});

const change = v.object({
  tool: text,
  kind: v.picklist([...CAUSES, "renamed", "metadata", "server"]),
  path: text,
  breaking: v.boolean(),
  summary: text,
  before: v.optional(json),
  after: v.optional(json),
});

const server = v.object({
  name: text,
  comparison: v.picklist(["compared", "no-base", "not-compared", "added", "removed"]),
  notes: v.array(text),
  protocolVersion: v.nullable(text),
  hash: text,
  ttlMs: json,
  cacheScope: json,
  counts,
  baseCounts: v.nullable(counts),
  tools: v.pipe(v.array(v.object({ name: text, ...sizes, position: v.optional(position) })), v.maxLength(LIMITS.tools)),
  collisions: v.array(collision),
  resolvedCollisions: v.array(collision),
  cache: v.object({
    verdict: v.picklist(["kept", "invalidated", "unknown"]),
    causes: v.array(v.picklist(CAUSES)),
    stable: v.nullable(v.boolean()),
    firstChange: v.nullable(v.object({ position: count, tool: text })),
    tokensRewritten: count,
    extraCostTokens: v.pipe(v.number(), v.finite()),
  }),
  changes: v.array(change),
  findings: v.array(finding),
});

const step = v.object({
  key: v.pipe(text, v.regex(/^[0-9a-f]{12}$/)),
  name: text,
  directory: text,
  hasPackage: v.boolean(),
});

const checked = v.object({
  version: v.literal(1),
  commits: v.object({ base: v.nullable(commit), head: v.nullable(commit), merged: v.optional(commit) }),
  servers: v.pipe(v.array(server), v.minLength(1)),
  step,
});

const notChecked = v.object({ version: v.literal(1), notChecked: text, lacksSecrets: v.boolean(), step });

/** The reports in a folder, or in the folders that actions/download-artifact makes in it. Links are not followed. */
export async function readResults(dir: string): Promise<Result[]> {
  const files = findFiles(dir, 2).sort();
  if (files.length === 0)
    throw new ToolsurfaceError(
      "There is no toolsurface-report*.json in `working-directory`. Upload the `report-json` output of `mode: check` as an artifact, and download it before this step.",
    );
  if (files.length > MOST_FILES)
    throw new ToolsurfaceError(`There are more than ${MOST_FILES} reports. Publish fewer at once.`);
  const results: Result[] = [];
  for (const file of files) results.push(validate(await readJsonFile(file), relative(dir, file)));
  return results;
}

function findFiles(dir: string, depth: number): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return depth > 0 ? findFiles(join(dir, entry.name), depth - 1) : [];
    return entry.isFile() && FILE_NAME.test(entry.name) ? [join(dir, entry.name)] : [];
  });
}

function validate(saved: Json, name: string): Result {
  const schema = v.is(v.object({ notChecked: v.unknown() }), saved) ? notChecked : checked;
  const parsed = v.safeParse(schema, saved, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const where = quote(v.getDotPath(parsed.issues[0]) ?? "the top");
  throw new ToolsurfaceError(
    `${quote(name)} is not a valid report, at ${where}, so nothing was posted. Use the same version of toolsurface in both workflows.`,
  );
}
