import { lstatSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { ts } from "ts-morph";
import { ancestors, isInside, relativePath } from "../../src/shared/paths.js";
import { applyEdits } from "../edit/edits.js";
import { addImport, type Bindings, namedImports, setBindings, usesImports } from "../edit/imports.js";
import { licenceHeaderOf, styleOf } from "../edit/style.js";
import { type Project, pathOf, remember, type Source } from "../project/project.js";
import { aliasOf, isRuntimeFile, type RuntimeExport } from "../sites/recognise-helper.js";
import type { Sites } from "../sites/sites.js";
import { isTypeScript, nameOf } from "../syntax/nodes.js";
import { referencesTo } from "../syntax/scope.js";
import { type Edit, type FileChange, RUNTIME_NAME } from "../types.js";
import { addParts, HELPER_EXPORTS, missingParts, newHelper, type Part } from "./parts.js";
import { type Flavour, renderTemplate } from "./render.js";

interface Helper {
  /** A file that imports it. */
  importer: ts.SourceFile;
  parts: Set<Part>;
}

/**
 * Tells edits what name to call the helper by, and afterwards creates the imports and the helper file that they need.
 */
export class RuntimeLinker {
  readonly #needed = new Map<ts.SourceFile, Set<RuntimeExport>>();
  readonly #dropped = new Set<ts.Node>();
  readonly #siteFiles: string[];
  readonly #serverFiles: string[];
  readonly #existing: string[];
  readonly #homes = new Map<string, string>();
  readonly #helpers = new Map<string, Helper>();
  readonly #mainFolders = new Map<string, string | undefined>();
  readonly #helperPaths = new Map<ts.SourceFile, string>();
  readonly #missing = new Map<string, Part[]>();
  readonly #templates = new Map<string, ts.SourceFile>();

  constructor(
    readonly project: Project,
    groups: Sites[],
  ) {
    const calls = groups.flatMap(({ registrations, lists, calls }) => [...registrations, ...lists, ...calls]);
    this.#serverFiles = groups.flatMap(({ constructions }) => constructions.map(({ node }) => pathOf(node)));
    this.#siteFiles = [...new Set([...this.#serverFiles, ...calls.map(({ call }) => pathOf(call))])];
    this.#existing = [...project.sources].filter(([path, { text }]) => isRuntimeFile(path, text)).map(([path]) => path);
  }

  /** The name that calls an export of the helper in a node's file. */
  nameFor(node: ts.Node, name: RuntimeExport): string {
    const file = node.getSourceFile();
    const imported = this.#importIn(file)?.elements.find(
      (each) => nameOf({ name: each.propertyName ?? each.name }) === name,
    );
    if (imported) return imported.name.getText();
    return new RegExp(
      `(?<![\\w$.'"\`-])${name}(?![\\w$'"\`-]| [a-z])|(const|let|var|function|import|as) ${name}\\b`,
    ).test(file.text)
      ? aliasOf(name)
      : name;
  }

  /** Notes that a node's file will call an export. Returns whether that already works without another edit. */
  need(node: ts.Node, name: RuntimeExport, parts: Part[] = []): boolean {
    const file = node.getSourceFile();
    remember(this.#needed, file, () => new Set()).add(name);
    const isComplete = !this.extend(this.#helperFor(file), file, [name, ...parts]);
    return (
      isComplete && !!this.#importIn(file)?.elements.some((each) => each.name.getText() === this.nameFor(node, name))
    );
  }

  /** Notes that a helper file must hold `parts`. Returns whether it lacks any. */
  extend(path: string, importer: ts.SourceFile, parts: Part[]): boolean {
    const missing = this.#missingIn(path, importer, parts);
    const helper = remember(this.#helpers, path, () => ({ importer, parts: new Set<Part>() }));
    for (const part of missing) helper.parts.add(part);
    return missing.length > 0;
  }

  /** Why `parts` cannot be added to a helper that is already there, if so. */
  whyNotExtend(path: string, importer: ts.SourceFile, parts: Part[]): string | undefined {
    const missing = this.#missingIn(path, importer, parts);
    if (missing.length === 0) return undefined;
    if (!this.#existing.includes(path)) return "the helper was bundled into this file: fix the source and build again";
    return addParts(this.project.parse(path), this.#templateFor(path, importer), new Set(missing))
      ? undefined
      : `${basename(path)} was edited so that nothing can be added to \`harden\`: delete the file and run this again`;
  }

  /** The new helper files, and the additions to existing ones. Each comes with a file that imports it. */
  helperChanges(): { change: FileChange; importer: string }[] {
    return [...this.#helpers]
      .filter(([, { parts }]) => parts.size > 0)
      .map(([file, { importer, parts }]) => {
        const template = this.#templateFor(file, importer);
        const { text: before = null, encoding = (this.project.sources.get(pathOf(importer)) as Source).encoding } =
          this.project.sources.get(file) ?? {};
        const ranges = (before !== null && addParts(this.project.parse(file), template, parts)) || [];
        const after =
          before === null
            ? licenceHeaderOf(importer) + newHelper(template, parts, styleOf(importer).newline)
            : applyEdits(before, ranges);
        const isExport = (part: Part): boolean => HELPER_EXPORTS.some((name) => name === part);
        const helperExports = [...new Set([...parts].map((part) => (isExport(part) ? part : "harden")))];
        const edits = ranges.map((range) => ({ ...range, file }));
        return { change: { file, before, after, encoding, edits, helperExports }, importer: pathOf(importer) };
      });
  }

  #missingIn(path: string, importer: ts.SourceFile, parts: Part[]): Part[] {
    if (!this.project.sources.has(path)) return parts;
    return remember(this.#missing, `${path}\0${parts}`, () =>
      missingParts(this.project.parse(path), this.#templateFor(path, importer), parts),
    );
  }

  #templateFor(path: string, importer: ts.SourceFile): ts.SourceFile {
    const { project } = this;
    return remember(this.#templates, path, () =>
      renderTemplate({
        flavour: this.#flavourOf(project.sources.has(path) ? project.parse(path) : importer),
        style: styleOf(importer),
        hasNodeTypes: this.#hasNodeTypes(path),
        checksJs: project.compilerOptions(path).checkJs === true,
        zod: project.dependency(path, "zod").major === 3 ? "zod/v4" : "zod",
      }),
    );
  }

  /** Notes that a call of the helper is being removed. */
  drop(call: ts.CallExpression): void {
    this.#dropped.add(call.expression);
    remember(this.#needed, call.getSourceFile(), () => new Set());
  }

  importEdits(): Edit[] {
    return [...this.#needed].flatMap(([file, names]) => {
      const asImport = this.#flavourOf(file) !== "commonjs";
      const wanted = [...names].sort().map((name) => {
        const local = this.nameFor(file, name);
        return local === name ? name : `${name}${asImport ? " as" : ":"} ${local}`;
      });
      const bindings = this.#importIn(file);
      if (!bindings) return wanted.length > 0 ? [addImport(file, wanted, this.#specifierFor(file), asImport)] : [];
      const kept = [...bindings.elements].filter((element) => {
        const uses = referencesTo(element).filter((use) => use.parent !== element);
        return uses.length === 0 || !uses.every((use) => this.#dropped.has(use));
      });
      const all = [...new Set([...kept.map((element) => element.getText()), ...wanted])].sort();
      return all.length === kept.length && kept.length === bindings.elements.length ? [] : [setBindings(bindings, all)];
    });
  }

  #helperImport(file: ts.SourceFile): { bindings: Bindings; path: string } | undefined {
    for (const { bindings, specifier } of this.#existing.length > 0 ? namedImports(file) : []) {
      const module = this.project.resolveModule(specifier, pathOf(file));
      if (module && this.#existing.includes(pathOf(module))) return { bindings, path: pathOf(module) };
    }
    return undefined;
  }

  #importIn(file: ts.SourceFile): Bindings | undefined {
    return this.#helperImport(file)?.bindings;
  }

  #helperFor(file: ts.SourceFile): string {
    return remember(this.#helperPaths, file, () => this.#helperImport(file)?.path ?? this.#placeHelper(file));
  }

  #isModulePackage(file: ts.SourceFile): boolean {
    return this.project.packageOf(pathOf(file)).manifest.type === "module";
  }

  #flavourOf(file: ts.SourceFile): Flavour {
    if (isTypeScript(file)) return "typescript";
    return usesImports(file, this.#isModulePackage(file)) ? "module" : "commonjs";
  }

  /**
   * The folder for the helper: near the server, and inside the importer's top-level folder, so that a compiler's
   * `rootDir` and a package's `files` cover it.
   */
  #homeOf(file: ts.SourceFile): string {
    const path = pathOf(file);
    const { dir } = this.project.packageOf(path);
    const top = this.#topOf(path);
    return remember(this.#homes, `${top}\0${extname(path)}`, () => {
      const isServerAtRoot = this.#serverFiles.some(
        (other) => dirname(other) === dir && extname(other) === extname(path),
      );
      const peers = isServerAtRoot || top === dir ? [dir] : this.#siteFiles.filter((other) => isInside(top, other));
      const home = ancestors(dirname(path)).find((above) => peers.every((peer) => isInside(above, peer))) ?? dir;
      // Vercel and Next.js would serve a file in these folders as a route.
      const routes =
        file.text.includes("createMcpHandler") && /^(src\/)?(api|pages)(?=\/|$)/.exec(relativePath(dir, home));
      const safe = routes ? dirname(join(dir, routes[0])) : home;
      return isInside(this.project.root, safe) ? safe : this.project.root;
    });
  }

  /** The folder directly inside a file's package that holds the file, or the package's folder if the file is there. */
  #topOf(path: string): string {
    const { dir } = this.project.packageOf(path);
    return ancestors(dirname(path)).find((above) => dirname(above) === dir && above !== dir) ?? dir;
  }

  /** An entry point that imports from the package's largest source folder shares the helper there. */
  #fileInMainFolder(file: ts.SourceFile): ts.SourceFile {
    const { project } = this;
    const path = pathOf(file);
    const owner = project.packageOf(path);
    const main = remember(this.#mainFolders, owner.dir, () => {
      const tops = this.#siteFiles
        .filter((other) => project.packageOf(other) === owner)
        .map((other) => this.#topOf(other));
      const size = (top: string): number => [...project.sources.keys()].filter((other) => isInside(top, other)).length;
      return [...new Set(tops)].filter((top) => top !== owner.dir).sort((a, b) => size(b) - size(a))[0];
    });
    if (!main || [main, owner.dir].includes(this.#topOf(path))) return file;
    const imported = namedImports(file).map(({ specifier }) => project.resolveModule(specifier, path));
    const isPeer = (other: string): boolean => isInside(main, other) && extname(other) === extname(path);
    return imported.find((module) => module && isPeer(pathOf(module))) ?? file;
  }

  #placeHelper(importer: ts.SourceFile): string {
    const file = this.#fileInMainFolder(importer);
    const [path, home, flavour] = [pathOf(file), this.#homeOf(file), this.#flavourOf(file)];
    // Using the importer's extension keeps its module system. An `.mjs` or `.cjs` that only repeats the package's
    // `type` is dropped.
    const usual = this.#isModulePackage(file) ? /\.m(?=[jt]s$)/ : /\.c(?=[jt]s$)/;
    const extension = extname(path).replace(/x$/, "").replace(usual, ".") || ".js";
    const isOursFor = (other: string): boolean =>
      extname(other) === extension &&
      this.project.packageOf(other) === this.project.packageOf(path) &&
      (isInside(dirname(other), path) || isInside(home, other)) &&
      this.#flavourOf(this.project.parse(other)) === flavour;
    const existing = this.#existing.find(isOursFor);
    if (existing) return existing;
    for (let count = 1; ; count++) {
      const stem = join(home, count === 1 ? RUNTIME_NAME : `${RUNTIME_NAME}-${count}`);
      const target = stem + extension;
      if (this.#helpers.has(target) && !this.#existing.includes(target)) return target;
      // A file with the other language's extension would shadow it, or be overwritten by the compiler.
      const twins = [target, stem + extension.replace(/[jt]s$/, (ending) => (ending === "js" ? "ts" : "js"))];
      if (!twins.some((twin) => lstatSync(twin, { throwIfNoEntry: false }) || this.#helpers.has(twin))) return target;
    }
  }

  #hasNodeTypes(path: string): boolean {
    const { types } = this.project.compilerOptions(path);
    if (types) return types.includes("node");
    return (
      this.project.dependency(path, "@types/node").major > 0 && this.project.dependency(path, "typescript").major < 6
    );
  }

  /** The specifier by which a file imports the helper, with the extension that its neighbours' imports use. */
  #specifierFor(file: ts.SourceFile): string {
    const path = pathOf(file);
    const specifier = relativePath(dirname(path), this.#helperFor(file)).replace(/^(?!\.\.\/)/, "./");
    const relativeImport = /(?:from\s*|require\()["'](\.\.?\/[^"'.]+(?:\.[cm]?[jt]sx?)?)["']/;
    const isNeighbour = (other: string): boolean =>
      extname(other) === extname(path) &&
      this.project.packageOf(other) === this.project.packageOf(path) &&
      relativeImport.test(this.project.textOf(other));
    const neighbour =
      [path, ...this.#siteFiles].find(isNeighbour) ?? [...this.project.sources.keys()].find(isNeighbour);
    const model = relativeImport.exec(this.project.textOf(neighbour ?? path))?.[1];
    // Where only a bundler reads the source, as in Next.js, `.js` may not find a `.ts` file.
    const { noEmit, moduleResolution } = this.project.compilerOptions(path);
    const usual = noEmit && moduleResolution === ts.ModuleResolutionKind.Bundler ? "" : ".js";
    const ending = model === undefined ? usual : extname(model);
    if (ending === "" && this.#flavourOf(file) !== "module" && /\.[jt]s$/.test(specifier))
      return specifier.slice(0, -3);
    return /tsx?$/.test(ending) ? specifier : specifier.replace(/ts$/, "js");
  }
}
