// Whether a definition can be edited where it is written without changing anything else.
import { ts } from "ts-morph";
import type { Context } from "../codemod.js";
import { pathOf } from "../project/project.js";
import { isRuntimeFile, withoutSpotlight } from "../sites/recognise-helper.js";
import { sdkOf } from "../sites/sdk.js";
import type { Sites } from "../sites/sites.js";
import { descendants, enclosingFunction, hasModifier, holderOf, isFunction, isTypeScript } from "../syntax/nodes.js";
import { referencesTo } from "../syntax/scope.js";
import { isExternal, type Tracer } from "../syntax/tracer.js";
import type { Schema } from "./read-schema.js";

/** Whether a literal is written where `use` is, or is the value of a variable that only `use` reads. */
export function isOnlyFor(literal: ts.Node, use: ts.Node): boolean {
  if (ts.findAncestor(literal, (above) => above === use)) return true;
  const holder = holderOf(literal);
  if (!ts.isVariableDeclaration(holder) || hasModifier(holder, ts.ModifierFlags.Export)) return false;
  const [first, ...others] = referencesTo(holder);
  return first === use && others.length === 0;
}

/**
 * Whether a literal is checked against one of the project's own types, which might reject an extra key. The SDK's
 * `Tool` type accepts it.
 */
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

/** Why the types around a registration may insist on the schema as it is now, if so. */
export function whyTypesForbid(
  { project, tracer }: Context,
  call: ts.CallExpression,
  schemas: Schema[],
): string | undefined {
  const given = call.arguments.at(-1);
  if (!given || !isTypeScript(call)) return undefined;
  const handler = withoutSpotlight(tracer, given);
  const isUntyped = /\bas (any|never)$/.test(handler.getText());
  const isInWrapper =
    schemas.length > 1 || enclosingFunction(call)?.parameters.some((each) => /zod|shape|schema/i.test(each.getText()));
  const isGeneric =
    !!isInWrapper && !!ts.findAncestor(call, (above) => "typeParameters" in above && !!above.typeParameters);
  if (schemas.every(({ form }) => form === "object")) {
    // Without a zod type, `.meta` would not compile.
    const hidesType =
      !!isInWrapper &&
      project.filesWithWord("AnySchema").length + project.filesWithWord("StandardSchemaWithJSON").length > 0;
    return hidesType || (isGeneric && !isUntyped) ? "the wrapper's types do not allow the edit" : undefined;
  }
  if (call.typeArguments) return "the call's type arguments name the raw shape";
  if (isUntyped) return undefined;
  const namesCallbackType =
    project.filesWithWord("ToolCallback").length > 0 || /Parameters</.test(call.getSourceFile().text);
  return isGeneric || (!isFunction(handler) && namesCallbackType)
    ? "the handler's type names the raw shape"
    : undefined;
}

/** Tests that fake `registerTool` and read the schema that it is given expect that schema as it is now. */
export function whyTestsForbid({ project }: Context, call: ts.CallExpression): string | undefined {
  const fakes = /registerTool["']?\s*[:=)]|\.registerTool\.mock|^\s*registerTool\(.*\{$/m;
  const reads = /\binputSchema\b[!?]?([.[:]|\s+as\b|\)(?!\.toBeDefined))/;
  const tests = project.testsOf(project.packageOf(pathOf(call)));
  return tests.some((text) => fakes.test(text) && reads.test(text))
    ? "the tests read the schema that `registerTool` is given"
    : undefined;
}

const COMPARES = String.raw`\)\.(toEqual|toStrictEqual|to\.(deep\.equal|eql)|toMatch(Inline)?Snapshot)\(`;

/** Whether a test compares a schema with one that it spells out, and so would fail if that schema were edited. */
export function testsSpellOutSchemas({ project }: Context, site: ts.Node): boolean {
  const spellsOut = new RegExp(String.raw`inputSchema${COMPARES}|${COMPARES}[\s[]*\{[^;]{0,600}\binputSchema: \{`);
  return project.testsOf(project.packageOf(pathOf(site))).some((text) => spellsOut.test(text));
}

/** Whether a test takes the list handler from a fake server and compares all that it returns. */
export function testsCompareList({ project }: Context, site: ts.Node): boolean {
  const compares = new RegExp(
    String.raw`\btools${COMPARES}(?!\[\]|expect\.)|\btools\)\.toBe\(|${COMPARES}\s*\{\s*tools\b(?!: (\[\]|expect\.|\{))`,
  );
  return project
    .testsOf(project.packageOf(pathOf(site)))
    .some((text) => text.includes("setRequestHandler") && compares.test(text));
}

/** A server that checks calls against its own schemas would start to refuse what it accepts today. */
export function mayValidateWithSchemas({ project }: Tracer, { packages }: Sites): boolean {
  const validates =
    /["'](ajv|jsonschema|@cfworker\/json-schema|@exodus\/schemasafe|@sinclair\/typebox)["'/]|(?<!inputSchema:\s*[\w.]{1,40})\.inputSchema\b|\.additionalProperties\b/;
  return [...project.sources].some(
    ([file, { text }]) =>
      !isRuntimeFile(file, text) && validates.test(text) && packages.includes(project.packageOf(file)),
  );
}
