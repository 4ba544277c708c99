import { ts } from "ts-morph";
import { requiredModule } from "../syntax/exports.js";
import { descendants, isTypeScript, nameOf } from "../syntax/nodes.js";
import type { Edit } from "../types.js";
import { append, endOfLineAfter, splice } from "./edits.js";
import { inBraces, printValue, styleOf } from "./style.js";

function isLoad(statement: ts.Statement): boolean {
  if (ts.isImportDeclaration(statement) || ts.isImportEqualsDeclaration(statement)) return true;
  if (!ts.isVariableStatement(statement) || statement.getWidth() > 1000) return false;
  // A minifier joins other declarations to those that load modules.
  return statement.declarationList.declarations.every((declaration) => {
    const calls = descendants(declaration, ts.isCallOrNewExpression);
    return (
      calls.some(requiredModule) && calls.every((call) => requiredModule(call) || /^_/.test(call.expression.getText()))
    );
  });
}

const isDirective = (statement: ts.Statement): boolean =>
  ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression);

export function usesImports(file: ts.SourceFile, isModulePackage: boolean): boolean {
  if (isTypeScript(file)) return true;
  if (/\.[cm]js$/.test(file.fileName)) return file.fileName.endsWith(".mjs");
  return isModulePackage || ts.isExternalModule(file);
}

/** Built-in modules, packages, aliases, then relative paths from far to near: the order that import sorters share. */
function rankOf(specifier: string): number {
  if (specifier.startsWith(".")) return 100 - (specifier.match(/\.\.(\/|$)/g)?.length ?? 0);
  return specifier.startsWith("node:") ? 0 : /^(@\/|[#~$])/.test(specifier) ? 2 : 1;
}

/** The first of a file's opening imports that a sorter would put after `specifier`. */
function importAfter({ statements }: ts.SourceFile, specifier: string): ts.Statement | undefined {
  const end = statements.findIndex((statement) => !ts.isImportDeclaration(statement));
  return statements.slice(0, end < 0 ? undefined : end).find((statement) => {
    const { importClause, moduleSpecifier } = statement as ts.ImportDeclaration;
    const other = nameOf({ name: moduleSpecifier }) ?? "";
    return importClause && (rankOf(other) - rankOf(specifier) || Number(other.toLowerCase() > specifier)) > 0;
  });
}

export function addImport(file: ts.SourceFile, bindings: string[], specifier: string, asImport: boolean): Edit {
  const style = styleOf(file);
  const [names, from] = [inBraces(bindings.join(", "), style), printValue(specifier, style)];
  const line = asImport ? `import ${names} from ${from}` : `const ${names} = require(${from})`;
  const next = importAfter(file, specifier);
  // A comment above an import may be about that import.
  if (!next || !/^\s*\n$/.test(file.text.slice(next.pos, next.getStart()))) return addLoad(file, line);
  return splice(file, next.getStart(), next.getStart(), line + style.semicolon + style.newline);
}

/** Adds a line after the file's opening imports, and so below any shebang, licence header and "use strict". */
export function addLoad(file: ts.SourceFile, line: string): Edit {
  const [style, asImport] = [styleOf(file), line.startsWith("import")];
  const { statements, text } = file;
  const firstLoad = statements.findIndex(isLoad);
  // A `require` must come before any code that could run the edit. Compiled preambles only declare things.
  const isPreamble = (statement: ts.Statement): boolean =>
    isDirective(statement) ||
    /^(var __|Object\.defineProperty\(exports|exports\.[^(]*void 0)/.test(statement.getText());
  const start = firstLoad >= 0 && (asImport || statements.slice(0, firstLoad).every(isPreamble)) ? firstLoad : 0;
  const stop = statements.findIndex((statement, at) => at >= start && !isLoad(statement) && !isDirective(statement));
  const anchor = stop === 0 ? undefined : statements.at(stop < 0 ? -1 : stop - 1);
  if (!anchor) {
    // Comments that touch the first statement are its own; those set apart from it are the file's.
    const first = statements[0]?.getStart() ?? 0;
    const header = /^[\s\S]*\n[ \t]*\r?\n/.exec(text.slice(0, first))?.[0].length;
    const isOutsideComment = header !== undefined && !/\/\*(?![\s\S]*\*\/)/.test(text.slice(0, header));
    const at = isOutsideComment ? header : first;
    return splice(file, at, at, `${line};`.replace(/;$/, style.semicolon) + style.newline);
  }
  const at = endOfLineAfter(anchor);
  if (at === undefined) return append(anchor, `${text[anchor.end - 1] === ";" ? "" : ";"}${line};`);
  return splice(file, at, at, style.newline + line + style.semicolon);
}

export type Bindings = ts.NamedImports | ts.ObjectBindingPattern;

/** The `{ ... }` of each top-level import or `require`, with the module that it names. */
export function namedImports(file: ts.SourceFile): { bindings: Bindings; specifier: string }[] {
  return file.statements.flatMap((statement): { bindings: Bindings; specifier: string }[] => {
    if (ts.isImportDeclaration(statement) && ts.isStringLiteral(statement.moduleSpecifier)) {
      const bindings = statement.importClause?.namedBindings;
      return bindings && ts.isNamedImports(bindings) ? [{ bindings, specifier: statement.moduleSpecifier.text }] : [];
    }
    const [only, ...others] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    const specifier = only?.initializer && others.length === 0 && requiredModule(only.initializer);
    return specifier && ts.isObjectBindingPattern(only.name) ? [{ bindings: only.name, specifier }] : [];
  });
}

/** Rewrites the `{ ... }` of an import, or removes its line if nothing is left. */
export function setBindings(bindings: Bindings, names: string[]): Edit {
  if (names.length > 0)
    return splice(bindings, bindings.getStart(), bindings.end, inBraces(names.join(", "), styleOf(bindings)));
  const statement = ts.findAncestor(bindings, ts.isStatement) as ts.Statement;
  const lineEnd = /^\r?\n/.exec(statement.getSourceFile().text.slice(statement.end, statement.end + 2))?.[0] ?? "";
  return splice(bindings, statement.getStart(), statement.end + lineEnd.length, "");
}
