import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ignore from "ignore";
import { ts } from "ts-morph";
import { ToolsurfaceError } from "../../src/shared/errors.js";
import { LIMITS } from "../../src/shared/limits.js";
import { ancestors, isInside, relativePath } from "../../src/shared/paths.js";
import { decodeText } from "../../src/shared/text/decode.js";
import type { FileChange } from "../types.js";
import { type Dependency, findDependency, findPackage, type Package, packageNameOf } from "./packages.js";
import { isVendoredBundle, listSourceFiles, listTestFiles } from "./source-files.js";

export type Source = { text: string } & Pick<FileChange, "encoding">;

/** A file as text that turns back into the very same bytes, byte-order mark included. */
export function readSource(file: string): Source {
  if (statSync(file).size > LIMITS.bytes)
    throw new ToolsurfaceError(
      `${file} is over the limit of ${LIMITS.bytes / 2 ** 20} MB. Add it to .gitignore, or name the source folder with --path.`,
    );
  const bytes = readFileSync(file);
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  return { text: bytes.toString(encoding), encoding };
}

export function remember<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

export const pathOf = (node: ts.Node): string => resolve(node.getSourceFile().fileName);

const readConfigText = (file: string): string | undefined =>
  existsSync(file) ? decodeText(readFileSync(file)) : undefined;

/** The files under a folder. Each is parsed only when something leads to it. */
export class Project {
  readonly sources = new Map<string, Source>();
  readonly isExcluded: (file: string) => boolean;
  readonly #tests = new Map<string, string[]>();
  readonly #trees = new Map<string, ts.SourceFile>();
  readonly #packages = new Map<string, Package>();
  readonly #dependencies = new Map<string, Dependency>();
  readonly #compilerOptions = new Map<string, ts.CompilerOptions>();
  readonly #modules = new Map<string, string | undefined>();
  #filesByWord: Map<string, string[]> | undefined;

  /** Everything under `root` is read, and only what is under `target` is edited. */
  constructor(
    readonly root: string,
    readonly target: string,
    /** Patterns as in .gitignore, relative to toolsurface.json. */
    exclude: string[] = [],
  ) {
    const base =
      ancestors(root).find((dir) => existsSync(join(dir, "toolsurface.json"))) ?? findPackage(root, root).dir;
    const excluded = ignore().add(exclude);
    this.isExcluded = (file) => exclude.length > 0 && excluded.ignores(relativePath(base, file));
    for (const file of listSourceFiles(root)) {
      if (this.isExcluded(file)) continue;
      const source = readSource(file);
      if (!isVendoredBundle(root, file, source.text)) this.sources.set(file, source);
    }
    if (statSync(target).isFile()) this.sources.set(target, readSource(target));
  }

  /** The text of a package's tests, which are never edited but tell which edits would break them. */
  testsOf({ dir }: Package): string[] {
    return remember(this.#tests, dir, () => listTestFiles(dir).map((file) => readSource(file).text));
  }

  textOf(file: string): string {
    return this.sources.get(file)?.text ?? "";
  }

  parse(file: string): ts.SourceFile {
    const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    return remember(this.#trees, file, () => ts.createSourceFile(file, this.textOf(file), options, true));
  }

  /** Why a node's file must stay as it is, if it must. */
  whyFrozen(node: ts.Node): string | undefined {
    if (!isInside(this.target, pathOf(node))) return "the edit would be outside the given path";
    const { parseDiagnostics } = node.getSourceFile() as { parseDiagnostics?: unknown[] };
    return parseDiagnostics?.length ? "the file has a syntax error" : undefined;
  }

  filesWithWord(word: string): string[] {
    if (!this.#filesByWord) {
      this.#filesByWord = new Map();
      for (const [file, { text }] of this.sources)
        for (const each of new Set(text.match(/[\w$]+/g))) remember(this.#filesByWord, each, () => []).push(file);
    }
    return this.#filesByWord.get(word) ?? [];
  }

  packageOf(file: string): Package {
    return remember(this.#packages, dirname(file), () => {
      const found = findPackage(dirname(file), this.root);
      return remember(this.#packages, `${found.dir}\0`, () => found);
    });
  }

  dependency(file: string, specifier: string): Dependency {
    const [from, name] = [this.packageOf(file), packageNameOf(specifier)];
    return remember(this.#dependencies, `${from.dir}\0${name}`, () => findDependency(from, name));
  }

  compilerOptions(file: string): ts.CompilerOptions {
    const { dir } = this.packageOf(file);
    return remember(this.#compilerOptions, dir, () => {
      const config = ancestors(dir)
        .map((above) => join(above, "tsconfig.json"))
        .find((path) => existsSync(path));
      const host = {
        useCaseSensitiveFileNames: true,
        getCurrentDirectory: () => dir,
        fileExists: existsSync,
        readFile: readConfigText,
        readDirectory: () => [],
        onUnRecoverableConfigFileDiagnostic: () => {},
      };
      return (config && ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options) || {};
    });
  }

  /** The project's file that an import names, by the compiler's rules, `paths` included. */
  resolveModule(specifier: string, from: string): ts.SourceFile | undefined {
    const file = remember(this.#modules, `${dirname(from)}\0${specifier}`, () => {
      const exact = resolve(dirname(from), specifier);
      if (specifier.startsWith(".") && this.sources.has(exact)) return exact;
      const options = { ...this.compilerOptions(from), moduleResolution: ts.ModuleResolutionKind.Bundler };
      const fileExists = (path: string): boolean =>
        this.sources.has(resolve(path)) || (specifier.startsWith("#") && path.endsWith(".json") && existsSync(path));
      const found = ts.resolveModuleName(specifier, from, options, { fileExists, readFile: readConfigText });
      return found.resolvedModule && resolve(found.resolvedModule.resolvedFileName);
    });
    return file && this.sources.has(file) ? this.parse(file) : undefined;
  }
}
