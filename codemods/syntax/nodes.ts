import { ts } from "ts-morph";

export type FunctionNode = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

/** Visits a node and all inside it in source order, without recursion: minified code nests deep. */
export function walk(root: ts.Node, visit: (node: ts.Node) => unknown): void {
  const stack = [root];
  const children: ts.Node[] = [];
  const collect = (child: ts.Node): void => void children.push(child);
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (visit(node) === "skip") continue;
    ts.forEachChild(node, collect);
    for (let child = children.pop(); child; child = children.pop()) stack.push(child);
  }
}

export function descendants<T extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is T): T[] {
  const found: T[] = [];
  walk(root, (node) => test(node) && found.push(node));
  return found;
}

type Wrapper = ts.Node & { expression: ts.Expression };

function isWrapper(node: ts.Node): node is Wrapper {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isAwaitExpression(node)
  );
}

/** An expression without brackets, type assertions, `await` and the `(0, f)` of compiled code. */
export function unwrap(node: ts.Node): ts.Node {
  if (isWrapper(node)) return unwrap(node.expression);
  const isComma = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.CommaToken;
  return isComma ? unwrap(node.right) : node;
}

/** What holds an expression, past brackets, type assertions and `await`. */
export function holderOf(node: ts.Node): ts.Node {
  return isWrapper(node.parent) ? holderOf(node.parent) : node.parent;
}

/** For `const x = VALUE;` or `this.x = VALUE;` in a block, the statement and the name that it gives the value. */
export function bindingOf(value: ts.Node): { statement: ts.Statement; name: string } | undefined {
  const holder = holderOf(value);
  const isAssignment = ts.isBinaryExpression(holder) && holder.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  const isDeclaration =
    ts.isVariableDeclaration(holder) && (holder.parent as ts.VariableDeclarationList).declarations?.length === 1;
  if (!isAssignment && !isDeclaration) return undefined;
  const [target, statement] = isAssignment
    ? [holder.left, holder.parent]
    : [(holder as ts.VariableDeclaration).name, holder.parent.parent];
  const isStatement = ts.isExpressionStatement(statement) || ts.isVariableStatement(statement);
  const isInBlock = isStatement && (ts.isBlock(statement.parent) || ts.isSourceFile(statement.parent));
  return isInBlock && /^[\w$#.]+$/.test(target.getText()) ? { statement, name: target.getText() } : undefined;
}

/** `c` of `c`, `a.b.c` and `a["c"]` */
export function lastName(expression: ts.Node): string | undefined {
  const node = unwrap(expression);
  if (ts.isMemberName(node)) return node.text;
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
    return node.argumentExpression.text;
  return undefined;
}

/** `a` of `a.b(c)` */
export function receiverOf(call: ts.CallExpression): ts.Expression | undefined {
  const callee = unwrap(call.expression);
  return ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
}

export function nameOf({ name }: { name?: ts.Node }): string | undefined {
  return name && (ts.isMemberName(name) || ts.isStringLiteralLike(name)) ? name.text : undefined;
}

export function propertyOf(literal: ts.ObjectLiteralExpression, name: string): ts.ObjectLiteralElementLike | undefined {
  return literal.properties.findLast((property) => nameOf(property) === name);
}

/** A property that no later spread may replace. */
export function finalProperty(
  literal: ts.ObjectLiteralExpression,
  name: string,
): ts.ObjectLiteralElementLike | undefined {
  const last = literal.properties.findLast((property) => nameOf(property) === name || ts.isSpreadAssignment(property));
  return last && !ts.isSpreadAssignment(last) ? last : undefined;
}

/** The expression that a property holds, or the method that it is. */
export function heldBy(property: ts.ObjectLiteralElementLike): ts.Node {
  if (ts.isPropertyAssignment(property)) return property.initializer;
  return ts.isShorthandPropertyAssignment(property) ? property.name : property;
}

export function hasSpread(literal: ts.ObjectLiteralExpression): boolean {
  return literal.properties.some(ts.isSpreadAssignment);
}

/** `true` and `false`, also as a minifier writes them. */
export function booleanOf(node: ts.Node): boolean | undefined {
  const text = unwrap(node).getText();
  return text === "true" || text === "!0" ? true : text === "false" || text === "!1" ? false : undefined;
}

export function returnsOf({ body }: FunctionNode): ts.Expression[] {
  if (!ts.isBlock(body)) return [body];
  const found: ts.Expression[] = [];
  walk(body, (node) => {
    if (ts.isReturnStatement(node) && node.expression) found.push(node.expression);
    return ts.isExpression(node) || ts.isFunctionLike(node) || ts.isClassLike(node) ? "skip" : undefined;
  });
  return found;
}

export function enclosingFunction(node: ts.Node): FunctionNode | undefined {
  return ts.findAncestor(node.parent, isFunction);
}

/** The function that returns an expression. */
export function returnerOf(node: ts.Node): FunctionNode | undefined {
  const holder = holderOf(node);
  return ts.isReturnStatement(holder) || ts.isArrowFunction(holder) ? enclosingFunction(node) : undefined;
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

export function isTypeScript(node: ts.Node): boolean {
  return /\.[cm]?tsx?$/.test(node.getSourceFile().fileName);
}

export function hasModifier(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}
