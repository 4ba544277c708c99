import { ts } from "ts-morph";
import type { FlowTracer } from "../syntax/flow-tracer.js";
import {
  descendants,
  enclosingFunction,
  isFunction,
  isTypeScript,
  lastName,
  nameOf,
  receiverOf,
  unwrap,
  walk,
} from "../syntax/nodes.js";
import { lookUp } from "../syntax/scope.js";
import { isNode } from "../syntax/tracer.js";
import type { Registration, Sites } from "./sites.js";

const MUTATES = /^(push|unshift|splice|pop|shift|set|add|delete|clear|assign)$/;

export interface RegistryLoop {
  list: ts.Expression;
  /** What leads from an element to its tool's name: `.name`, `[0]` or nothing. */
  key: string;
}

/** The variable that an expression reads, and the way from that variable to the expression. */
function pathFromVariable(node: ts.Node): { variable: ts.Node; key: string } | undefined {
  if (ts.isPropertyAccessExpression(node)) {
    const inner = pathFromVariable(unwrap(node.expression));
    return inner && { ...inner, key: `${inner.key}.${node.name.text}` };
  }
  const declaration = ts.isIdentifier(node) ? lookUp(node.text, node) : undefined;
  if (!declaration || !ts.isBindingElement(declaration)) return declaration && { variable: declaration, key: "" };
  const { parent: pattern, propertyName, name } = declaration;
  if (declaration.dotDotDotToken || declaration.initializer) return undefined;
  const key = ts.isArrayBindingPattern(pattern)
    ? `[${pattern.elements.indexOf(declaration)}]`
    : `.${nameOf({ name: propertyName ?? name })}`;
  return /^[\w$.[\]]+$/.test(key) ? { variable: pattern.parent, key } : undefined;
}

function isArray(tracer: FlowTracer, list: ts.Node): boolean {
  const node = tracer.only(list);
  if (!node || !ts.isCallExpression(node)) return !!node && ts.isArrayLiteralExpression(node);
  return /^(Object\.(values|entries|keys)|Array\.from)$|\.(filter|map|concat|sort)$/.test(node.expression.getText());
}

/** The list that a variable takes each element of, if a sorted array can stand in for it. */
function listBehind(tracer: FlowTracer, variable: ts.Node): { list: ts.Expression; loop: ts.Node } | undefined {
  const loop = variable.parent.parent;
  if (ts.isVariableDeclaration(variable) && ts.isForOfStatement(loop))
    return loop.awaitModifier ? undefined : { list: loop.expression, loop };
  if (!ts.isParameter(variable) || variable.parent.parameters.length > 1) return undefined;
  const list =
    ts.isCallExpression(loop) &&
    lastName(loop.expression) === "forEach" &&
    !loop.expression.getText().includes("?.") &&
    receiverOf(loop);
  // An async callback registers its tools in the order in which its awaits finish, so sorting the list would not help.
  const isAsync = variable.parent.getText().startsWith("async");
  return list && !isAsync && isArray(tracer, list) ? { list, loop } : undefined;
}

/** Whether sorting could change what a loop does, because it stops early, counts, or writes to something. */
function dependsOnOrder(tracer: FlowTracer, loop: ts.Node): boolean {
  const body = ts.isCallExpression(loop) ? loop.arguments[0] : loop;
  let depends = writes(tracer, ts.isForOfStatement(loop) ? loop.statement : (body ?? loop));
  walk(body ?? loop, (node) => {
    if (node !== body && isFunction(node)) return "skip";
    depends ||=
      ts.isBreakStatement(node) ||
      (ts.isReturnStatement(node) && body === loop) ||
      ((ts.isPostfixUnaryExpression(node) || ts.isPrefixUnaryExpression(node)) &&
        /^(\+\+|--)|(\+\+|--)$/.test(node.getText()));
    return undefined;
  });
  return depends;
}

/** Whether code, or a function that it calls, writes to anything: that may be an entry's name, or the list itself. */
function writes(tracer: FlowTracer, code: ts.Node, seen = new Set<ts.Node>()): boolean {
  if (seen.has(code)) return false;
  seen.add(code);
  let found = false;
  walk(code, (node) => {
    if (found || (node !== code && isFunction(node))) return "skip";
    if (ts.isBinaryExpression(node)) {
      const { kind } = node.operatorToken;
      found = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
    } else if (ts.isCallExpression(node)) {
      const method = lastName(node.expression) ?? "";
      const run = [node.expression, ...(/^(forEach|map)$/.test(method) ? node.arguments : [])];
      const functions = run
        .flatMap((each) => tracer.trace(each))
        .filter(isNode)
        .filter(isFunction);
      found = MUTATES.test(method) || functions.some((each) => writes(tracer, each, seen));
    }
    return undefined;
  });
  return found;
}

/** Whether a node runs once for each server that `construction` makes. */
function runsOnce(tracer: FlowTracer, node: ts.Node, construction: ts.Node, depth = 0): boolean {
  const around = ts.findAncestor(node.parent, (above) => isFunction(above) || ts.isIterationStatement(above, false));
  if (around === enclosingFunction(construction)) return true;
  if (!around || !isFunction(around) || depth > 4) return false;
  const [caller, ...others] = tracer.callersOf(around);
  return !!caller && others.length === 0 && runsOnce(tracer, caller, construction, depth + 1);
}

/** The registry that all of a server's tools are registered from, in one loop. */
export function registryLoop(
  tracer: FlowTracer,
  sites: Sites,
  { call, method }: Registration,
): RegistryLoop | undefined {
  const [construction, ...others] = sites.constructions;
  const [first] = call.arguments;
  if (!first || !construction || others.length > 0 || sites.registrations.length > 1) return undefined;
  // Behind a sort, definitions that are written in the call would lose their contextual types.
  if (method === "addTools" && isTypeScript(call) && descendants(first, ts.isObjectLiteralExpression).length > 0)
    return undefined;
  if (method === "addTools")
    return runsOnce(tracer, call, construction.node) ? { list: first, key: ".name" } : undefined;
  const path = pathFromVariable(unwrap(first));
  const found = path && listBehind(tracer, path.variable);
  // A callback inside the loop may run later, and in any order.
  const body = found && (ts.isCallExpression(found.loop) ? found.loop.arguments[0] : enclosingFunction(found.loop));
  if (enclosingFunction(call) !== body) return undefined;
  if (!found || dependsOnOrder(tracer, found.loop) || !runsOnce(tracer, found.loop, construction.node))
    return undefined;
  return { list: found.list, key: method === "addTool" ? `${path.key}.name` : path.key };
}
