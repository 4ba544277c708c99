// Whether a definition can be edited where it is written without changing anything else.
import { ts } from "ts-morph";
import type { Context } from "../codemod.js";
import { withoutSpotlight } from "../sites/recognise-helper.js";
import { sdkOf } from "../sites/sdk.js";
import type { Sites } from "../sites/sites.js";
import { descendants, hasModifier, holderOf, isFunction, isTypeScript } from "../syntax/nodes.js";
import { referencesTo } from "../syntax/scope.js";
import { isExternal, type Tracer } from "../syntax/tracer.js";

/** Whether a literal is written where `use` is, or is the value of a variable that only `use` reads. */
export function isOnlyFor(literal: ts.Node, use: ts.Node): boolean {
  if (ts.findAncestor(literal, (above) => above === use)) return true;
  const holder = holderOf(literal);
  if (!ts.isVariableDeclaration(holder) || hasModifier(holder, ts.ModifierFlags.Export)) return false;
  const [first, ...others] = referencesTo(holder);
  return first === use && others.length === 0;
}

/** Whether a type of the project's own governs a literal, and might refuse one more key. The SDK's `Tool` does not. */
export function hasOwnType(tracer: Tracer, literal: ts.Node): boolean {
  const isLenient = (type: ts.TypeNode): boolean =>
    descendants(type, ts.isTypeLiteralNode).length === 0 &&
    descendants(type, ts.isTypeReferenceNode).every(
      ({ typeName }) =>
        /^(const|Array|ReadonlyArray|Readonly|Record|Promise)$/.test(typeName.getText()) ||
        tracer.trace(typeName).every((value) => isExternal(value) && sdkOf(tracer, value)),
    );
  for (let node = literal; isTypeScript(literal) && node.parent; node = node.parent) {
    const { type } = node.parent as { type?: ts.TypeNode };
    if (type && !isLenient(type)) return true;
    const call = ts.isCallExpression(node.parent) && !isFunction(node) ? node.parent : undefined;
    if (call?.arguments.includes(node as ts.Expression) && call.expression.getText() !== "Promise.resolve") return true;
    if (isFunction(node.parent) || ts.isVariableDeclaration(node.parent)) break;
  }
  return false;
}

/** Whether type arguments, or a handler declared as `ToolCallback<typeof shape>`, may insist on a raw shape. */
export function isTypedByShape({ project, tracer }: Context, call: ts.CallExpression): boolean {
  const given = call.arguments[2];
  if (!given || !isTypeScript(call)) return false;
  const handler = withoutSpotlight(tracer, given);
  return !!call.typeArguments || (!isFunction(handler) && project.filesWithWord("ToolCallback").length > 0);
}

/** A server that checks calls against its own schemas would start to refuse what it accepts today. */
export function mayValidateWithSchemas({ project }: Tracer, { packages }: Sites): boolean {
  const validates =
    /["'](ajv|jsonschema|@cfworker\/json-schema|@exodus\/schemasafe|@sinclair\/typebox)["'/]|(?<!inputSchema:\s*[\w.]{1,40})\.inputSchema\b|\.additionalProperties\b/;
  return [...project.sources].some(
    ([file, { text }]) =>
      !text.includes("function unspotlight") && validates.test(text) && packages.includes(project.packageOf(file)),
  );
}
