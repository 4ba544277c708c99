// Runs a project's own formatter on texts. Nothing is written, so a dry run shows the formatted result too.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { own } from "../../src/shared/json.js";
import { LIMITS } from "../../src/shared/limits.js";
import { ancestors, isInside, repositoryRoot } from "../../src/shared/paths.js";
import { declaredRange, findDependency, findPackage, installedFolder, type Package } from "../project/packages.js";
import { readSource } from "../project/project.js";

export interface Text {
  file: string;
  text: string;
}

export interface Formatter {
  name: string;
  /** The folder of its configuration. */
  cwd: string;
  /** Gives each text formatted, or undefined where the formatter failed. A file that it ignores is unchanged. */
  format(texts: Text[]): (string | undefined)[];
}

const TIMEOUT_MS = 120_000;

/** A script for a child process. `setUp` defines `format(text)`, from the `library` at `from` and its `config`. */
const batchScript = (setUp: string): string => `
const { from, config, texts } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const library = require(from);
${setUp}
Promise.all(texts.map((each) => format(each).catch(() => null))).then((all) => console.log("\\n" + JSON.stringify(all)));
`;

const PRETTIER_SCRIPT = batchScript(`
const format = async ({ file, text }) => {
  if ((await library.getFileInfo(file, { ignorePath: ".prettierignore" })).ignored) return text;
  const options = await library.resolveConfig(file, { config, editorconfig: true });
  return library.format(text, { ...options, filepath: file });
};`);

// Only core and stylistic rules run. Their fixes keep the meaning, and need no type information, which a new file
// lacks.
const ESLINT_SCRIPT = batchScript(`
const eslint = new library.ESLint({
  fix: ({ severity }) => severity === 2,
  fixTypes: ["layout", "suggestion"],
  ruleFilter: ({ ruleId }) => !ruleId.includes("/") || /^@?styl/.test(ruleId),
  overrideConfig: { languageOptions: { parserOptions: { project: false, projectService: false } } },
});
const format = async ({ file, text }) => (await eslint.lintText(text, { filePath: file }))[0]?.output ?? text;`);

/** A formatter's configuration can be code, so it gets none of our environment, which may hold tokens. */
function runNode(args: string[], cwd: string, input: string): string | undefined {
  const options = { cwd, input, env: {}, timeout: TIMEOUT_MS, maxBuffer: LIMITS.bytes, windowsHide: true };
  const { status, stdout } = spawnSync(process.execPath, args, { ...options, encoding: "utf8" });
  return status === 0 && stdout ? stdout : undefined;
}

function runBatch(
  script: string,
  cwd: string,
  input: { from: string; config?: string; texts: Text[] },
): (string | undefined)[] {
  const output = runNode(["--input-type=commonjs", "-e", script], cwd, JSON.stringify(input));
  // A plugin may have printed something first.
  const results: (string | null)[] = JSON.parse(
    /^\[.*\]$/m.exec(output?.trimEnd().split("\n").at(-1) ?? "")?.[0] ?? "[]",
  );
  return input.texts.map((_text, at) => results[at] ?? undefined);
}

function prettier(folder: string, cwd: string, { manifest }: Package): Formatter {
  // A configuration under an unusual name is given in a script.
  const named = /\bprettier\b[^"&|;]* --config[ =]([\w./-]+)/.exec(
    JSON.stringify(manifest.scripts ?? "").replaceAll('\\"', ""),
  )?.[1];
  const config = named && resolve(cwd, named);
  return { name: "Prettier", cwd, format: (texts) => runBatch(PRETTIER_SCRIPT, cwd, { from: folder, config, texts }) };
}

/** A formatter that reads one file from its standard input. */
function filter(name: string, folder: string, cwd: string, argsFor: (file: string) => string[]): Formatter {
  const [bin = ""] = Object.values(own(findPackage(folder, folder).manifest, "bin") ?? {});
  const format = (texts: Text[]): (string | undefined)[] =>
    texts.map(({ file, text }) => runNode([join(folder, String(bin)), ...argsFor(file)], cwd, text));
  return { name, cwd, format };
}

function configuredIn(dir: string, from: string): Formatter | undefined {
  const names = readdirSync(dir);
  const hasPrettierConfig = names.some((name) => /^(\.prettierrc|prettier\.config\.)/.test(name));
  const owner = existsSync(join(dir, "package.json")) ? findPackage(dir, dir) : { dir, manifest: {} };
  const [biome, oxfmt, installedPrettier] = ["@biomejs/biome", "oxfmt", "prettier"].map((name) =>
    installedFolder(from, name),
  );
  const usesPrettier = declaredRange(owner, "prettier") || own(owner.manifest, "prettier");
  const scripts = JSON.stringify(owner.manifest.scripts ?? "");
  const biomeConfig = names.find((name) => /^\.?biome\.jsonc?$/.test(name));
  // In a project that also has Prettier, Biome may be there only to lint.
  const onlyLints = (config: string): boolean =>
    /"formatter":\s*\{\s*"enabled":\s*false/.test(readSource(join(dir, config)).text) ||
    (/\bprettier\b/.test(scripts) && !/\bbiome (check|format|ci)\b/.test(scripts));
  if (biome && biomeConfig && !(installedPrettier && usesPrettier && onlyLints(biomeConfig)))
    // `check` also sorts imports.
    return filter("Biome", biome, dir, (file) => [
      "check",
      "--write",
      "--linter-enabled=false",
      `--stdin-file-path=${file}`,
    ]);
  if (oxfmt && declaredRange(owner, "oxfmt"))
    return filter("oxfmt", oxfmt, dir, (file) => [`--stdin-filepath=${file}`]);
  if (installedPrettier && (usesPrettier || hasPrettierConfig)) return prettier(installedPrettier, dir, owner);
  return undefined;
}

function eslintIn(dir: string, from: string): Formatter | undefined {
  const isConfigured = readdirSync(dir).some((name) => name.startsWith("eslint.config."));
  const folder = isConfigured ? installedFolder(from, "eslint") : undefined;
  // Earlier versions cannot run only some of the rules.
  if (!folder || findDependency({ dir: from, manifest: {} }, "eslint").major < 9) return undefined;
  const main = join(folder, "lib/api.js");
  return { name: "ESLint", cwd: dir, format: (texts) => runBatch(ESLINT_SCRIPT, dir, { from: main, texts }) };
}

/**
 * The installed formatters that are configured nearest above a file, in the order to run them. ESLint is included if
 * there is no other formatter, and always for the helper file, since it may require braces that no formatter adds.
 */
export function findFormatters(file: string, root: string, isHelper: boolean): Formatter[] {
  const top = [repositoryRoot(root), findPackage(root, root).dir].sort((a, b) => a.length - b.length)[0] ?? root;
  const folders = ancestors(dirname(file)).filter((above) => isInside(top, above));
  const nearest = (find: typeof configuredIn): Formatter[] =>
    folders.flatMap((dir) => find(dir, dirname(file)) ?? []).slice(0, 1);
  const formatters = nearest(configuredIn);
  return [...(isHelper || formatters.length === 0 ? nearest(eslintIn) : []), ...formatters];
}
