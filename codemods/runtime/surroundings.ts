// What a new helper file means for the configuration around the source.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ts } from "ts-morph";
import { isInside, relativePath } from "../../src/shared/paths.js";
import { applyEdits, insertAfter } from "../edit/edits.js";
import type { Package } from "../project/packages.js";
import { type Project, readSource } from "../project/project.js";
import { heldBy, nameOf, propertyOf } from "../syntax/nodes.js";
import type { FileChange } from "../types.js";

const JEST_CONFIGS = ["js", "cjs", "mjs", "ts", "json"].map((extension) => `jest.config.${extension}`);
const mapsFilesOneByOne = new WeakMap<Package, boolean>();

/** Why the project's tests would fail to load a file that imports the helper, or undefined if they would not. */
export function whyNoImports(project: Project, file: string): string | undefined {
  const owner = project.packageOf(file);
  if (!mapsFilesOneByOne.has(owner)) {
    const configs = JEST_CONFIGS.map((name) => join(owner.dir, name)).filter((path) => existsSync(path));
    const text = JSON.stringify(owner.manifest.jest ?? "") + configs.map((path) => readFileSync(path, "utf8")).join();
    mapsFilesOneByOne.set(owner, /\w\\\\\.js\$/.test(text) && !/[)*+]\\\\\.[^"']*js/.test(text));
  }
  return mapsFilesOneByOne.get(owner)
    ? "Jest's `moduleNameMapper` lists files one by one and would not find the helper"
    : undefined;
}

/** Adds the helper to `files` in package.json, if the package publishes the importer and would leave the helper out. */
export function publishHelper(project: Project, helper: string, importer: string): FileChange[] {
  const { dir, manifest } = project.packageOf(importer);
  const file = join(dir, "package.json");
  if (!Array.isArray(manifest.files) || /ts$/.test(helper) || !isInside(project.target, file)) return [];
  const covers = (path: string): boolean =>
    (manifest.files as unknown[]).some((entry) =>
      isInside(join(dir, posix.normalize(String(entry).replace(/\/?\*.*|\/$/, "") || ".")), path),
    );
  const isEntryPoint = JSON.stringify([manifest.bin, manifest.main]).includes(relativePath(dir, importer));
  if (covers(helper) || !(covers(importer) || isEntryPoint)) return [];
  const { text, encoding } = readSource(file);
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.JSON, true, ts.ScriptKind.JSON);
  const root = (tree.statements[0] as ts.ExpressionStatement).expression as ts.ObjectLiteralExpression;
  const last = (heldBy(propertyOf(root, "files") as ts.PropertyAssignment) as ts.ArrayLiteralExpression).elements.at(
    -1,
  );
  if (!last || !nameOf({ name: last })) return [];
  const edits = insertAfter(last, [JSON.stringify(relativePath(dir, helper))]);
  return [{ file, before: text, after: applyEdits(text, edits), encoding, edits }];
}
