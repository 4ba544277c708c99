// Runs a project's own formatter on texts. Nothing is written, so a dry run shows the formatted result too.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { own } from "../../src/shared/json.js";
import { LIMITS } from "../../src/shared/limits.js";
import { ancestors, isInside, repositoryRoot } from "../../src/shared/paths.js";
import { declaredRange, findPackage, installedFolder, type Package } from "../project/packages.js";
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

const PRETTIER_SCRIPT = `
const { from, config, texts } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const prettier = require(from);
const format = async ({ file, text }) => {
  if ((await prettier.getFileInfo(file, { ignorePath: ".prettierignore" })).ignored) return text;
  const options = await prettier.resolveConfig(file, { config, editorconfig: true });
  return prettier.format(text, { ...options, filepath: file });
};
Promise.all(texts.map((each) => format(each).catch(() => null))).then((all) => console.log("\\n" + JSON.stringify(all)));
`;

/** A formatter's configuration can be code, so it gets none of our environment, which may hold tokens. */
function runNode(args: string[], cwd: string, input: string): string | undefined {
  const options = { cwd, input, env: {}, timeout: TIMEOUT_MS, maxBuffer: LIMITS.bytes, windowsHide: true };
  const { status, stdout } = spawnSync(process.execPath, args, { ...options, encoding: "utf8" });
  return status === 0 && stdout ? stdout : undefined;
}

function prettier(folder: string, cwd: string, { manifest }: Package): Formatter {
  // A configuration under an unusual name is given in a script.
  const named = /\bprettier\b[^"&|;]* --config[ =]([\w./-]+)/.exec(
    JSON.stringify(manifest.scripts ?? "").replaceAll('\\"', ""),
  )?.[1];
  const config = named && resolve(cwd, named);
  const format = (texts: Text[]): (string | undefined)[] => {
    const output = runNode(
      ["--input-type=commonjs", "-e", PRETTIER_SCRIPT],
      cwd,
      JSON.stringify({ from: folder, config, texts }),
    );
    // A plugin may have printed something first.
    const results: (string | null)[] = JSON.parse(output?.trimEnd().split("\n").at(-1) ?? "[]");
    return texts.map((_text, at) => results[at] ?? undefined);
  };
  return { name: "Prettier", cwd, format };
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
  // Beside Prettier, Biome may be there only to lint.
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

/** The installed formatter that the nearest folder above a file is set up for. */
export function findFormatter(file: string, root: string): Formatter | undefined {
  const top = [repositoryRoot(root), findPackage(root, root).dir].sort((a, b) => a.length - b.length)[0] ?? root;
  for (const dir of ancestors(dirname(file)).filter((above) => isInside(top, above))) {
    const formatter = configuredIn(dir, dirname(file));
    if (formatter) return formatter;
  }
  return undefined;
}
