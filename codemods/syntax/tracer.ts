import { ts } from "ts-morph";
import { type Project, pathOf } from "../project/project.js";
import { exportSources, isExportsObject, requiredModule, wholeExports } from "./exports.js";
import { heldBy, isFunction, lastName, nameOf, receiverOf, returnsOf, unwrap } from "./nodes.js";
import { indexOf, lookUp } from "./scope.js";

/** Something reached from a dependency: `new McpServer().tool` has the path `McpServer`, `new`, `tool`. */
export interface External {
  specifier: string;
  /** The file that imports it. */
  file: string;
  path: string[];
}

/** A source file stands for its exports, and a class for its instances. Any other node is where tracing stopped. */
export type Value = ts.Node | External;

export const isExternal = (value: Value): value is External => "specifier" in value;

export const isNode = (value: Value): value is ts.Node => !isExternal(value);

const MAX_DEPTH = 80;
const RETURNS_ITS_ARGUMENT =
  /^(_*(importStar|importDefault|toESM|interop\w+)\d*|freeze|(toolsurfaceH|h)arden|(toolsurfaceS|s)ortTools|(toolsurfaceC|c)loseTools)$/;

export function isNothing(node: ts.Node): boolean {
  if (ts.isIdentifier(node)) return node.text === "undefined";
  return node.kind === ts.SyntaxKind.NullKeyword || ts.isVoidExpression(node);
}

/** Follows an expression through variables, imports, properties and calls to all that it may be. */
export class Tracer {
  readonly #traced = new Map<ts.Node, Value[]>();
  readonly #open = new Set<string>();
  #depth = 0;

  constructor(readonly project: Project) {}

  trace(node: ts.Node): Value[] {
    const known = this.#traced.get(node);
    if (known) return known;
    if (this.#depth > MAX_DEPTH) return [node];
    // A cycle adds nothing to what the other branches find.
    this.#traced.set(node, []);
    this.#depth++;
    const values = [...new Set(this.step(unwrap(node)))];
    this.#depth--;
    this.#traced.set(node, values);
    return values;
  }

  /** The node that an expression always is, if there is just one. */
  only(node: ts.Node | undefined): ts.Node | undefined {
    const [first, ...others] = node ? this.trace(node) : [];
    return first && isNode(first) && others.length === 0 ? first : undefined;
  }

  literal(node: ts.Node | undefined): ts.ObjectLiteralExpression | undefined {
    const value = this.only(node);
    return value && ts.isObjectLiteralExpression(value) ? value : undefined;
  }

  /** The values of a property. Empty if it is not there, or not to be found. */
  member(value: Value, name: string, searched = new Set<Value>()): Value[] {
    if (isExternal(value)) return [name === "default" ? value : { ...value, path: [...value.path, name] }];
    if (ts.isSourceFile(value)) return this.#exported(value, name);
    // Objects can spread each other, as in `state = { ...state, done: true }`.
    if (this.#depth > MAX_DEPTH || searched.has(value)) return [];
    this.#depth++;
    const values = this.#memberOfNode(value, name, searched.add(value));
    this.#depth--;
    return values;
  }

  instances(classes: Value[]): Value[] {
    return classes.map((value) => (isExternal(value) ? { ...value, path: [...value.path, "new"] } : value));
  }

  /** What a class or interface extends. */
  bases({ heritageClauses }: ts.ClassLikeDeclaration | ts.InterfaceDeclaration): Value[] {
    const clause = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
    return clause?.types.flatMap(({ expression }) => this.trace(expression)) ?? [];
  }

  protected all(nodes: readonly (ts.Node | undefined)[]): Value[] {
    return nodes.flatMap((node) => (node ? this.trace(node) : []));
  }

  protected members(values: Value[], name: string, unknown: ts.Node): Value[] {
    return values.flatMap((value) => {
      const found = this.member(value, name);
      return found.length > 0 ? found : [unknown];
    });
  }

  protected step(node: ts.Node): Value[] {
    if (isNothing(node)) return [];
    if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
      return this.#reference(node);
    if (ts.isConditionalExpression(node)) return this.all([node.whenTrue, node.whenFalse]);
    if (ts.isBinaryExpression(node)) return this.#binary(node);
    if (ts.isCallExpression(node)) return this.#call(node);
    if (ts.isNewExpression(node)) return this.instances(this.trace(node.expression));
    if (node.kind === ts.SyntaxKind.ThisKeyword || node.kind === ts.SyntaxKind.SuperKeyword) return this.#self(node);
    if (ts.isVariableDeclaration(node)) return this.#variable(node);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken)
      return this.members(this.trace(node.parent.parent), nameOf({ name: node.propertyName ?? node.name }) ?? "", node);
    if (ts.isPropertyDeclaration(node) || ts.isEnumMember(node)) return this.all([node.initializer]);
    if (ts.isGetAccessor(node) && isFunction(node)) return this.all(returnsOf(node));
    return this.#imported(node) ?? [node];
  }

  #reference(node: ts.Identifier | ts.PropertyAccessExpression | ts.ElementAccessExpression): Value[] {
    const name = lastName(node);
    const declaration = ts.isIdentifier(node) ? lookUp(node.text, node) : undefined;
    if (declaration) return this.trace(declaration);
    if (name === "exports" && isExportsObject(node)) return [node.getSourceFile()];
    return ts.isIdentifier(node) || !name ? [node] : this.members(this.trace(node.expression), name, node);
  }

  #binary(node: ts.BinaryExpression): Value[] {
    const { EqualsToken, AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken } = ts.SyntaxKind;
    const { kind } = node.operatorToken;
    if (kind === EqualsToken || kind === AmpersandAmpersandToken) return this.trace(node.right);
    return kind === BarBarToken || kind === QuestionQuestionToken ? this.all([node.left, node.right]) : [node];
  }

  #call(call: ts.CallExpression): Value[] {
    const specifier = requiredModule(call);
    if (specifier) return this.#module(specifier, call);
    const name = lastName(call.expression) ?? "";
    if (RETURNS_ITS_ARGUMENT.test(name)) return this.all([call.arguments[0]]);
    if (name === "bind") return this.all([receiverOf(call)]);
    return this.trace(call.expression).flatMap((callee) => {
      if (isExternal(callee) || !isFunction(callee)) return [call];
      return returnsOf(callee).flatMap((returned) => {
        // `defineTool(x)` is this call's `x`, not that of every other call.
        const value = unwrap(returned);
        const declaration = ts.isIdentifier(value) ? lookUp(value.text, value) : undefined;
        return this.trace(
          call.arguments[callee.parameters.indexOf(declaration as ts.ParameterDeclaration)] ?? returned,
        );
      });
    });
  }

  #self(node: ts.Node): Value[] {
    const owner = ts.findAncestor(
      node,
      (above) => ts.isClassLike(above) || (isFunction(above) && !ts.isArrowFunction(above)),
    );
    const holder = owner && (ts.isClassLike(owner) ? owner : owner.parent);
    if (holder && ts.isClassLike(holder))
      return node.kind === ts.SyntaxKind.SuperKeyword ? this.instances(this.bases(holder)) : [holder];
    return holder && ts.isObjectLiteralExpression(holder) ? [holder] : [node];
  }

  #variable(declaration: ts.VariableDeclaration): Value[] {
    const name = nameOf(declaration) ?? "";
    const isConstant = (declaration.parent.flags & ts.NodeFlags.Const) !== 0;
    const { pos, end } = declaration.parent.parent.parent;
    const assigned = (isConstant ? [] : (indexOf(declaration.getSourceFile()).assignments.get(name) ?? []))
      .filter(({ left }) => ts.isIdentifier(left) && left.pos >= pos && left.end <= end)
      .filter(({ left }) => lookUp(name, left) === declaration)
      .map(({ right }) => right);
    return declaration.initializer || assigned.length > 0
      ? this.all([declaration.initializer, ...assigned])
      : [declaration];
  }

  #module(specifier: string, from: ts.Node): Value[] {
    const file = pathOf(from);
    const module = this.project.resolveModule(specifier, file);
    if (!module) return [specifier.startsWith(".") ? from : { specifier, file, path: [] }];
    return ts.isExternalModule(module) || wholeExports(module).length === 0 ? [module] : this.all(wholeExports(module));
  }

  #imported(node: ts.Node): Value[] | undefined {
    if (ts.isImportEqualsDeclaration(node) && ts.isExternalModuleReference(node.moduleReference))
      return this.#module(nameOf({ name: node.moduleReference.expression }) ?? "", node);
    if (!ts.isImportSpecifier(node) && !ts.isImportClause(node) && !ts.isNamespaceImport(node)) return undefined;
    const statement = ts.findAncestor(node, ts.isImportDeclaration);
    const modules = this.#module(nameOf({ name: statement?.moduleSpecifier }) ?? "", node);
    if (ts.isImportSpecifier(node)) return this.members(modules, (node.propertyName ?? node.name).text, node);
    if (ts.isNamespaceImport(node)) return modules;
    return modules.flatMap((module) =>
      isNode(module) && ts.isSourceFile(module) ? this.members([module], "default", module) : module,
    );
  }

  #exported(file: ts.SourceFile, name: string): Value[] {
    // Two files may `export *` from each other.
    const key = `${file.fileName}\0${name}`;
    if (this.#open.has(key)) return [];
    this.#open.add(key);
    const values = exportSources(file, name).flatMap((source) => {
      if (!("specifier" in source)) return this.trace(source);
      const modules = this.#module(source.specifier, file);
      return source.name ? modules.flatMap((module) => this.member(module, source.name as string)) : modules;
    });
    this.#open.delete(key);
    // `export *` from a dependency offers every name.
    return values.some(isNode) ? values.filter(isNode) : values;
  }

  #memberOfNode(node: ts.Node, name: string, searched: Set<Value>): Value[] {
    if (ts.isObjectLiteralExpression(node)) {
      const values: Value[] = [];
      for (const property of node.properties.toReversed()) {
        if (nameOf(property) === name) return [...values, ...this.trace(heldBy(property))];
        if (ts.isSpreadAssignment(property))
          values.push(...this.trace(property.expression).flatMap((spread) => this.member(spread, name, searched)));
      }
      return values;
    }
    if (ts.isEnumDeclaration(node) || ts.isTypeLiteralNode(node))
      return this.all([...node.members].filter((member) => nameOf(member) === name));
    if (!ts.isClassLike(node) && !ts.isInterfaceDeclaration(node)) return [];
    const declared = [...node.members]
      .flatMap((member): ts.NamedDeclaration[] =>
        ts.isConstructorDeclaration(member) ? member.parameters.filter((each) => each.modifiers) : [member],
      )
      .filter((member) => nameOf(member) === name);
    const assigned = (indexOf(node.getSourceFile()).assignments.get(name) ?? [])
      .filter(({ left }) => left.pos >= node.pos && left.end <= node.end && /^this\.[^.]+$/.test(left.getText()))
      .map(({ right }) => right);
    if (declared.length + assigned.length > 0) return this.all([...declared, ...assigned]);
    return this.instances(this.bases(node)).flatMap((base) => this.member(base, name, searched));
  }
}
