// `mode: publish` reads files that a stranger's code may have written. Renderers escape every string of a report, so
// what is left to check here is its shape, and the few values that go into markers and commands.

import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import * as v from "valibot";
import { FAIL_ON } from "../../analyse/gate.js";
import { reportSchema } from "../../model/report.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Json } from "../../shared/json.js";
import { readJsonFile } from "../../shared/text/json-file.js";
import { quote } from "../../shared/text/quote.js";
import type { Result } from "../runner/result.js";

const MOST_FILES = 20;
const FILE_NAME = /^toolsurface-report.*\.json$/;

const step = v.object({
  key: v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/)),
  name: v.string(),
  directory: v.string(),
  hasPackage: v.boolean(),
});

const gate = v.object({
  failOn: v.array(v.picklist(FAIL_ON)),
  label: v.string(),
  labelled: v.picklist(["now", "earlier", "no"]),
});

const checked = v.object({ ...reportSchema.entries, gate: v.optional(gate), step });
const notChecked = v.object({ version: v.literal(1), notChecked: v.string(), lacksSecrets: v.boolean(), step });

/** The reports in a folder, or in the folders that actions/download-artifact makes in it. Links are not followed. */
export async function readResults(dir: string): Promise<Result[]> {
  const files = findFiles(dir, 2).sort();
  if (files.length === 0)
    throw new ToolsurfaceError(
      "There is no toolsurface-report*.json in `working-directory`. Upload the `report-json` output of `mode: check` as an artifact, and download it before this step.",
    );
  if (files.length > MOST_FILES)
    throw new ToolsurfaceError(
      `There are more than ${MOST_FILES} reports in \`working-directory\`. Split them among several steps with \`mode: publish\`.`,
    );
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
  const where = quote(v.getDotPath(parsed.issues[0]) ?? "the top level");
  throw new ToolsurfaceError(
    `${quote(name)} is not a valid report, so nothing was posted. The problem is at ${where}. Use the same version of toolsurface in both workflows.`,
  );
}
