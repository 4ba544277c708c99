import { ts } from "ts-morph";
import { hasModifier, heldBy, isFunction, lastName, nameOf, propertyOf, returnsOf, unwrap } from "./nodes.js";
import { indexOf, lookUp } from "./scope.js";

/** Where an export comes from: a node of the same file, or another module, whole or by one of its names. */
export type ExportSource = ts.Node | { specifier: string; name?: string };

export function isExportsObject(node: ts.Node): boolean {
  return node.getWidth() <= 14 && /^(module\.)?exports$/.test(node.getText());
}

/** `x` of `require("x")` and `import("x")` */
export function requiredModule(node: ts.Node): string | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const [argument] = node.arguments;
  const loads =
    node.expression.kind === ts.SyntaxKind.ImportKeyword || /^_*require\d*$/.test(lastName(node.expression) ?? "");
  return loads && argument && ts.isStringLiteralLike(argument) ? argument.text : undefined;
}

/** The values given to `module.exports` as a whole. */
export function wholeExports(file: ts.SourceFile): ts.Node[] {
  const assignments = indexOf(file).assignments.get("exports") ?? [];
  return assignments.filter(({ left }) => isExportsObject(left)).map(({ right }) => right);
}

function moduleExports(file: ts.SourceFile, name: string): ExportSource[] {
  const declared = lookUp(name, file);
  if (
    declared &&
    hasModifier(
      ts.isBindingElement(declared) ? ts.walkUpBindingElementsAndPatterns(declared) : declared,
      ts.ModifierFlags.Export,
    )
  )
    return [declared];
  const stars: ExportSource[] = [];
  for (const statement of file.statements) {
    if (name === "default" && ts.isExportAssignment(statement)) return [statement.expression];
    if (name === "default" && hasModifier(statement, ts.ModifierFlags.Default)) return [statement];
    if (!ts.isExportDeclaration(statement)) continue;
    const { exportClause: clause, moduleSpecifier } = statement;
    const specifier = moduleSpecifier && ts.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : "";
    if (!clause) stars.push({ specifier, name });
    else if (ts.isNamespaceExport(clause)) {
      if (clause.name.text === name) return [{ specifier }];
    } else {
      const element = clause.elements.find((each) => nameOf(each) === name);
      const local = element?.propertyName ?? element?.name;
      if (local) return [specifier ? { specifier, name: local.text } : local];
    }
  }
  return stars;
}

/** The names of the values that an ES module exports, and the modules that it exports everything from. */
export function exportedValues(file: ts.SourceFile): { names: string[]; stars: string[] } {
  const [names, stars]: [string[], string[]] = [[], []];
  for (const statement of file.statements) {
    if (ts.isExportAssignment(statement) || hasModifier(statement, ts.ModifierFlags.Default)) names.push("default");
    else if (ts.isExportDeclaration(statement)) {
      const { exportClause: clause, isTypeOnly, moduleSpecifier } = statement;
      if (isTypeOnly) continue;
      if (!clause) stars.push(nameOf({ name: moduleSpecifier }) ?? "");
      else if (ts.isNamespaceExport(clause)) names.push(clause.name.text);
      else names.push(...clause.elements.filter((each) => !each.isTypeOnly).map(({ name }) => name.text));
    } else if (hasModifier(statement, ts.ModifierFlags.Export)) {
      const isType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
      const declared = ts.isVariableStatement(statement)
        ? statement.declarationList.declarations
        : isType
          ? []
          : [statement];
      for (const each of declared) {
        const name = nameOf(each as ts.NamedDeclaration);
        // Destructured names are not followed, so they count as a module that cannot be read.
        if (name) names.push(name);
        else stars.push("");
      }
    }
  }
  return { names, stars };
}

function commonJsExports(file: ts.SourceFile, name: string): ExportSource[] {
  const { assignments, calls } = indexOf(file);
  const assigned = (assignments.get(name) ?? [])
    .filter(({ left }) => ts.isPropertyAccessExpression(left) && isExportsObject(left.expression))
    .map(({ right }) => right);
  const getters = (calls.get("defineProperty") ?? []).flatMap((call) => {
    const [target, key, descriptor] = call.arguments ?? [];
    if (!target || !isExportsObject(target) || nameOf({ name: key }) !== name) return [];
    const getter = descriptor && ts.isObjectLiteralExpression(descriptor) ? propertyOf(descriptor, "get") : undefined;
    const body = getter && unwrap(heldBy(getter));
    return body && isFunction(body) ? returnsOf(body) : [];
  });
  if (assigned.length + getters.length > 0) return [...assigned, ...getters];
  return (calls.get("__exportStar") ?? []).flatMap((call) => {
    const specifier = call.arguments?.[0] && requiredModule(call.arguments[0]);
    return specifier ? [{ specifier, name }] : [];
  });
}

export function exportSources(file: ts.SourceFile, name: string): ExportSource[] {
  return ts.isExternalModule(file) ? moduleExports(file, name) : commonJsExports(file, name);
}
