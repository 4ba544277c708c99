import { isBuiltin } from "node:module";
import { ts } from "ts-morph";
import { quote } from "../../src/shared/text/quote.js";
import { pathOf } from "../project/project.js";
import type { FlowTracer } from "../syntax/flow-tracer.js";
import {
  enclosingFunction,
  heldBy,
  holderOf,
  isFunction,
  lastName,
  nameOf,
  propertyOf,
  receiverOf,
  unwrap,
  walk,
} from "../syntax/nodes.js";
import { indexOf, lookUp } from "../syntax/scope.js";
import { isExternal } from "../syntax/tracer.js";
import { isRuntimeCall } from "./recognise-helper.js";
import { sdkOf, serverOnPath, serverType } from "./sdk.js";
import type { Gap, Sites } from "./sites.js";

type Call = ts.CallExpression | ts.NewExpression;

const REGISTERS = /^(tool|registerTool|addTools?|setRequestHandler)$/;
const PRIVATE_REGISTRY = /^(_registeredTools|_requestHandlers|fallbackRequestHandler)$/;
const MAY_GO_AROUND =
  /_registeredTools|_requestHandlers|fallbackRequestHandler|[."'](tool|registerTool|addTools?|setRequestHandler)\b(?!\()/;
const MAY_PASS_SERVER = /server|mcp|\.update\(/i;
const ONLY_KEEPS = /^(get|has|set|add|push|delete|resolve|log|debug|info|error)$/;

/** The names that the project gives its high-level servers. Tracing every argument of every call would be slow. */
function serverNames({ constructions, registrations }: Sites): Set<string> {
  const made = constructions
    .filter(({ kind }) => kind === "high-level" || kind === "fastmcp")
    .map(({ node, hardened }) => holderOf(hardened ?? node))
    .map((holder) => (ts.isBinaryExpression(holder) ? lastName(holder.left) : nameOf(holder as ts.NamedDeclaration)));
  const used = registrations.map(({ call }) => lastName(receiverOf(call) ?? call));
  return new Set(
    made.length + used.length > 0 ? ["server", ...made, ...used].filter((name) => name !== undefined) : [],
  );
}

/** Whether a call is straight to something that a file loads from a dependency, other than the SDK and zod. */
function callsDependency(tracer: FlowTracer, { expression }: Call): boolean {
  let root = unwrap(expression);
  while (ts.isPropertyAccessExpression(root)) root = root.expression;
  const declaration = ts.isIdentifier(root) ? lookUp(root.text, root) : undefined;
  if (!declaration || enclosingFunction(declaration)) return false;
  return tracer
    .trace(declaration)
    .some(
      (value) =>
        isExternal(value) && !/^zod\b/.test(value.specifier) && !isBuiltin(value.specifier) && !sdkOf(tracer, value),
    );
}

/**
 * Places where a server is passed to code that we cannot read, or where its tool registry is used without the public
 * API.
 */
export function findEscapes(tracer: FlowTracer, sites: Sites, files: string[]): Gap[] {
  const names = serverNames(sites);
  const gaps: Gap[] = [];
  const addGap = (node: ts.Node, reason: string): void => void gaps.push({ node, reason, names: [] });

  const holdsServer = (argument: ts.Node, byAnyName: boolean): boolean => {
    const node = unwrap(argument);
    if (ts.isArrayLiteralExpression(node)) return node.elements.some((each) => holdsServer(each, byAnyName));
    if (ts.isObjectLiteralExpression(node)) return node.properties.some((each) => holdsServer(heldBy(each), byAnyName));
    if (!byAnyName && !names.has(lastName(node) ?? "")) return false;
    return tracer.trace(node).some((value) => /high-level|fastmcp/.test(serverType(tracer, value)?.kind ?? ""));
  };

  const isInSight = (call: Call): boolean =>
    ONLY_KEEPS.test(lastName(call.expression) ?? "") ||
    tracer
      .trace(call.expression)
      .every((callee) =>
        isExternal(callee)
          ? isBuiltin(callee.specifier) || sdkOf(tracer, callee)
          : isFunction(callee) || ts.isClassLike(callee),
      );

  const updatesTool = (call: Call): boolean => {
    const changes = lastName(call.expression) === "update" && tracer.literal(call.arguments?.[0]);
    return (
      !!changes &&
      sites.registrations.length > 0 &&
      ["callback", "paramsSchema"].some((key) => propertyOf(changes, key))
    );
  };

  const checkCall = (call: Call): void => {
    const callee = unwrap(call.expression);
    if (updatesTool(call)) addGap(call, "a tool is changed after its registration");
    if (ts.isElementAccessExpression(callee) && !lastName(callee) && holdsServer(callee.expression, false))
      addGap(call, "the server's method is chosen at run time");
    const isDependency = callsDependency(tracer, call);
    if (!call.arguments?.some((argument) => holdsServer(argument, isDependency))) return;
    if (isRuntimeCall(tracer, call, "harden") || (!isDependency && isInSight(call))) return;
    addGap(call, `the server is passed to ${quote(call.expression.getText(), 40)}, which may add tools`);
  };

  const checkAccess = (node: ts.Node): void => {
    const name =
      (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) ? lastName(node) : "") ?? "";
    if (PRIVATE_REGISTRY.test(name)) addGap(node, `${quote(name)} is used directly, which may add or change tools`);
    if (!REGISTERS.test(name)) return;
    const holder = holderOf(node);
    if (ts.isCallExpression(holder) && unwrap(holder.expression) === node) return;
    if (tracer.trace(node).some((value) => isExternal(value) && serverOnPath(tracer, value)))
      addGap(node, `${quote(name)} is replaced or called indirectly`);
  };

  const bundles = sites.constructions.filter(({ isBundled }) => isBundled).map(({ node }) => pathOf(node));
  for (const file of files.filter((path) => !bundles.includes(path))) {
    const text = tracer.project.textOf(file);
    if (names.size > 0 && (MAY_PASS_SERVER.test(text) || [...names].some((name) => text.includes(name))))
      for (const calls of indexOf(tracer.project.parse(file)).calls.values()) calls.forEach(checkCall);
    if (MAY_GO_AROUND.test(text)) walk(tracer.project.parse(file), checkAccess);
  }
  return gaps;
}
