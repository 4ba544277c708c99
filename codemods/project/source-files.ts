import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { ancestors, relativePath } from "../../src/shared/paths.js";
import { decodeText } from "../../src/shared/text/decode.js";
import { findPackage, installedFolder } from "./packages.js";

const SOURCE_FILE = /(?<!\.d|\.test|\.spec)\.[cm]?[jt]sx?$/;
const NEVER_ENTERED = /^(\..*|node_modules)$/;
const TEST_SUPPORT_FOLDER = /^__(tests|mocks|fixtures)__$/;
const TEST_PATH = /(^|\/)(tests?(-\w+)?|e2e|__(tests|mocks|fixtures)__)\/|[._-](test|spec)\.|(mock|fake|stub)[^/]*$/i;
// Deeper down, a folder named `test` may well hold tools.
const TEST_FOLDER = /^(tests?|e2e|coverage)$/;
const TEST_PACKAGE = /(^|-)(tests|e2e)$|^test-(utils|helpers)$/;
const BUILD_FOLDER = /^(dist|build|out)$/;
const MAY_HOLD_BUILD = /^(dist|build|out|lib|bin|bundle)$/;
const VENDOR_FOLDER = /^(vendor|vendored|third[-_]party)$/;

interface IgnoreFile {
  dir: string;
  rules: Ignore;
}

function readIgnoreFile(dir: string): IgnoreFile[] {
  const file = join(dir, ".gitignore");
  return existsSync(file) ? [{ dir, rules: ignore().add(decodeText(readFileSync(file))) }] : [];
}

/** `files` is ordered nearest first, and the nearest rule wins. */
function isIgnored(files: IgnoreFile[], path: string, isFolder: boolean): boolean {
  for (const { dir, rules } of files) {
    const { ignored, unignored } = rules.test(relativePath(dir, path) + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

function inheritedIgnoreFiles(root: string): IgnoreFile[] {
  const above = ancestors(root);
  const top = above.findIndex((dir) => existsSync(join(dir, ".git")));
  const files = above.slice(1, top + 1).flatMap(readIgnoreFile);
  // An ignored folder is read when the user names it.
  return isIgnored(files, root, true) ? [] : files;
}

function canBeBuilt(dir: string): boolean {
  const needed = ["typescript", ...Object.keys(findPackage(dir, dir).manifest.devDependencies ?? {})];
  return needed.every((name) => installedFolder(dir, name));
}

/** Huge, minified, or with a bundler's helpers or a copy of the SDK in it. */
export function isBundle(file: string, text: string): boolean {
  if (text.length < 50_000 || !/\.[cm]?js$/.test(file)) return false;
  const isGenerated = text.length > 2 ** 20 || text.split("\n").length * 200 < text.length;
  return (
    isGenerated ||
    /\b__(commonJS|toESM|toCommonJS|export|esm|webpack_require__)\b|assertRequestHandlerCapability/.test(text)
  );
}

/** Whether a file is another project's bundle: one that is neither at the top, in the build, nor named by package.json. */
export function isVendoredBundle(root: string, file: string, text: string): boolean {
  if (!isBundle(file, text)) return false;
  const { dir, manifest } = findPackage(root, root);
  const [top = "", ...below] = relativePath(root, file).split("/");
  const [topInPackage = ""] = relativePath(dir, file).split("/");
  if (below.length === 0 || [top, topInPackage, basename(root)].some((name) => MAY_HOLD_BUILD.test(name))) return false;
  const published = JSON.stringify([manifest.bin, manifest.main, manifest.exports, manifest.files]);
  return !published.split(/["/]/).includes(topInPackage);
}

/** The JavaScript and TypeScript under a folder, or the `wanted` names, in a fixed order. Links are not followed. */
export function listSourceFiles(root: string, wanted = SOURCE_FILE, withTests = false): string[] {
  const found: string[] = [];
  const visit = (dir: string, inherited: IgnoreFile[]): void => {
    const entries = readdirSync(dir, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    // A copy of an Action, as with `uses: ./folder`.
    if (dir !== root && (has("action.yml") || has("action.yaml")) && has("dist")) return;
    const ignoreFiles = has(".gitignore") ? [...readIgnoreFile(dir), ...inherited] : inherited;
    const isPackage = has("package.json");
    if (isPackage && dir !== root && !withTests && TEST_PACKAGE.test(basename(dir))) return;
    // A published package often has only its build output, so that is read. In a checkout it is skipped, since it is
    // rebuilt from the source.
    const isCheckout =
      isPackage && has("src") && (ignoreFiles.length > 0 || has(".git") || (has("tsconfig.json") && canBeBuilt(dir)));
    for (const entry of entries) {
      const path = join(dir, entry.name);
      if (entry.isFile()) {
        if (wanted.test(entry.name) && !isIgnored(ignoreFiles, path, false)) found.push(path);
      } else if (entry.isDirectory() && !NEVER_ENTERED.test(entry.name)) {
        if ((isPackage || has(".git")) && VENDOR_FOLDER.test(entry.name)) continue;
        const holdsTests = TEST_SUPPORT_FOLDER.test(entry.name) || (isPackage && TEST_FOLDER.test(entry.name));
        if ((holdsTests && !withTests) || (isCheckout && BUILD_FOLDER.test(entry.name))) continue;
        if (!isIgnored(ignoreFiles, path, true)) visit(path, ignoreFiles);
      }
    }
  };
  visit(root, inheritedIgnoreFiles(root));
  return found;
}

export const isTestFile = (root: string, file: string): boolean => TEST_PATH.test(relativePath(root, file));

export function listTestFiles(root: string): string[] {
  return listSourceFiles(root, /\.[cm]?[jt]sx?$/, true).filter((file) => isTestFile(root, file));
}
