import { lstatSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import type { ts } from "ts-morph";
import { ancestors, isInside, relativePath } from "../../src/shared/paths.js";
import { addImport, namedImports, setBindings, usesImports } from "../edit/imports.js";
import { styleOf } from "../edit/style.js";
import { type Project, pathOf, remember } from "../project/project.js";
import { aliasOf, isRuntimeFile, type RuntimeExport } from "../sites/recognise-helper.js";
import type { Sites } from "../sites/sites.js";
import { isTypeScript, nameOf } from "../syntax/nodes.js";
import { referencesTo } from "../syntax/scope.js";
import { type Edit, type FileChange, RUNTIME_NAME } from "../types.js";
import { type Flavour, renderRuntime } from "./render.js";

/** Gives edits the names to call the helper by, and then makes the imports and the helper's file that they need. */
export class RuntimeLinker {
  readonly #needed = new Map<ts.SourceFile, Set<RuntimeExport>>();
  readonly #dropped = new Set<ts.Node>();
  readonly #siteFiles: string[];
  readonly #serverFiles: string[];
  readonly #existing: string[];
  readonly #homes = new Map<string, string>();
  /** The helper files to write, and a file that imports each. */
  readonly created = new Map<string, { change: FileChange; importer: string }>();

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

  /** Returns whether the node's file imports it already. */
  need(node: ts.Node, name: RuntimeExport): boolean {
    remember(this.#needed, node.getSourceFile(), () => new Set()).add(name);
    const imported = this.#importIn(node.getSourceFile())?.elements;
    return !!imported?.some((each) => each.name.getText() === this.nameFor(node, name));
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
      const all = [...new Set([...kept.map((element) => element.getText()), ...wanted])];
      return all.length === kept.length && kept.length === bindings.elements.length ? [] : [setBindings(bindings, all)];
    });
  }

  #importIn(file: ts.SourceFile) {
    return namedImports(file).find(({ specifier }) => {
      const module = this.#existing.length > 0 && this.project.resolveModule(specifier, pathOf(file));
      return module && this.#existing.includes(pathOf(module));
    })?.bindings;
  }

  #isModulePackage(file: ts.SourceFile): boolean {
    return this.project.packageOf(pathOf(file)).manifest.type === "module";
  }

  #flavourOf(file: ts.SourceFile): Flavour {
    if (isTypeScript(file)) return "typescript";
    return usesImports(file, this.#isModulePackage(file)) ? "module" : "commonjs";
  }

  /** Beside the server, and in the importer's top folder, which a compiler's `rootDir` and a package's `files` name. */
  #homeOf(file: ts.SourceFile): string {
    const path = pathOf(file);
    const { dir } = this.project.packageOf(path);
    const top = ancestors(dirname(path)).find((above) => dirname(above) === dir && above !== dir) ?? dir;
    return remember(this.#homes, `${top}\0${extname(path)}`, () => {
      const isServerAtRoot = this.#serverFiles.some(
        (other) => dirname(other) === dir && extname(other) === extname(path),
      );
      const peers = isServerAtRoot || top === dir ? [dir] : this.#siteFiles.filter((other) => isInside(top, other));
      const home = ancestors(dirname(path)).find((above) => peers.every((peer) => isInside(above, peer))) ?? dir;
      return isInside(this.project.root, home) ? home : this.project.root;
    });
  }

  #runtimeFor(file: ts.SourceFile): string {
    const [path, home, flavour] = [pathOf(file), this.#homeOf(file), this.#flavourOf(file)];
    // The importer's own extension gives the same module system, unless it only repeats what the package says.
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
      if (this.created.has(target)) return target;
      // A file with the other language's extension would shadow it, or be overwritten by the compiler.
      const twins = [target, stem + extension.replace(/[jt]s$/, (ending) => (ending === "js" ? "ts" : "js"))];
      if (twins.some((twin) => lstatSync(twin, { throwIfNoEntry: false }) || this.created.has(twin))) continue;
      const after = renderRuntime(flavour, styleOf(file), this.#hasNodeTypes(path));
      this.created.set(target, {
        change: { file: target, before: null, after, encoding: "utf8", edits: [] },
        importer: path,
      });
      return target;
    }
  }

  #hasNodeTypes(path: string): boolean {
    const { types } = this.project.compilerOptions(path);
    if (types) return types.includes("node");
    return (
      this.project.dependency(path, "@types/node").major > 0 && this.project.dependency(path, "typescript").major < 6
    );
  }

  /** With the extension that the file's neighbours use. */
  #specifierFor(file: ts.SourceFile): string {
    const path = pathOf(file);
    const specifier = relativePath(dirname(path), this.#runtimeFor(file)).replace(/^(?!\.\.\/)/, "./");
    const relativeImport = /(?:from\s*|require\()["'](\.\.?\/[^"'.]+(?:\.[cm]?[jt]sx?)?)["']/;
    const neighbours = [
      path,
      ...this.#siteFiles.filter(
        (other) => extname(other) === extname(path) && this.project.packageOf(other) === this.project.packageOf(path),
      ),
    ];
    const model = relativeImport.exec(
      this.project.textOf(neighbours.find((other) => relativeImport.test(this.project.textOf(other))) ?? path),
    )?.[1];
    const ending = model === undefined ? ".js" : extname(model);
    if (ending === "" && this.#flavourOf(file) !== "module" && /\.[jt]s$/.test(specifier))
      return specifier.slice(0, -3);
    return /tsx?$/.test(ending) ? specifier : specifier.replace(/ts$/, "js");
  }
}
