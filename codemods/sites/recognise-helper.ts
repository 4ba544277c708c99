import { basename } from "node:path";
import { ts } from "ts-morph";
import { pathOf } from "../project/project.js";
import { lastName } from "../syntax/nodes.js";
import { lookUp } from "../syntax/scope.js";
import { isNode, type Tracer } from "../syntax/tracer.js";
import { RUNTIME_NAME } from "../types.js";

export type RuntimeExport = "harden" | "spotlight" | "sortTools" | "closeTools" | "closedObject";

/** Whether a file is the run-time helper, also after it was edited, renamed or compiled. */
export function isRuntimeFile(path: string, text: string): boolean {
  const looksLikeIt =
    basename(path).startsWith(RUNTIME_NAME) || /written by `toolsurface fix`/i.test(text.slice(0, 4000));
  return looksLikeIt && /function (harden|unspotlight|sortTools|closeTools|closedObject)\b/.test(text);
}

/** The name that an export is imported under where its own is taken. */
export function aliasOf(name: RuntimeExport): string {
  return `toolsurface${name.charAt(0).toUpperCase()}${name.slice(1)}`;
}

/** A bundle keeps the helper's functions, but not its file name or header. */
function isBundledHelper(callee: ts.FunctionDeclaration): boolean {
  return ["hardenTransport", "closeListed", "onConnect", "markError", "requiresUndeclaredKey"].some((name) =>
    lookUp(name, callee),
  );
}

export function isRuntimeCall(tracer: Tracer, node: ts.Node, name: RuntimeExport): node is ts.CallExpression {
  if (!ts.isCallExpression(node) || node.arguments.length === 0) return false;
  const isOurs = (callee: ts.Node): boolean => {
    // The helper may be outside the folder that was read.
    const loader = ts.findAncestor(callee, (above) => ts.isImportDeclaration(above) || ts.isVariableStatement(above));
    if (!ts.isFunctionDeclaration(callee))
      return (
        [name, aliasOf(name)].includes(lastName(node.expression) ?? "") && !!loader?.getText().includes(RUNTIME_NAME)
      );
    const { text } = callee.getSourceFile();
    const declared = callee.name?.text === "markValue" ? "spotlight" : callee.name?.text;
    return declared === name && (isRuntimeFile(pathOf(callee), text) || isBundledHelper(callee));
  };
  return tracer.trace(node.expression).filter(isNode).some(isOurs);
}

/** A handler as it was before an earlier run wrapped it. */
export function withoutSpotlight(tracer: Tracer, handler: ts.Node): ts.Node {
  return isRuntimeCall(tracer, handler, "spotlight") ? (handler.arguments[0] ?? handler) : handler;
}
