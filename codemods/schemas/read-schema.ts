import { ts } from "ts-morph";
import { quote } from "../../src/shared/text/quote.js";
import type { Context } from "../codemod.js";
import { booleanOf, hasSpread, heldBy, lastName, nameOf, propertyOf, receiverOf, unwrap } from "../syntax/nodes.js";
import { isExternal, isNode, type Tracer } from "../syntax/tracer.js";
import { OPEN_KEYWORDS } from "./closable.js";
import { shapeMajor, type ZodChain, zodChain } from "./zod.js";

/** What an input schema is, as far as closing it goes. */
export type Schema =
  | { form: "json"; literal: ts.ObjectLiteralExpression; closed: boolean }
  | { form: "shape"; major: number; mayBeEmpty: boolean; fields?: ts.ObjectLiteralExpression }
  | { form: "object"; chain: ZodChain; closed: false | "advertised" | "enforced"; fields?: ts.ObjectLiteralExpression }
  /**
   * `hidden` means that SDK v1 lists the schema without its parameters, so the tool list does not show that it must
   * stay open.
   */
  | { form: "open"; reason: string; hidden?: boolean; onPurpose?: boolean }
  | { form: "converted"; closed: boolean }
  | { form: "unknown" };

const UNKNOWN: Schema = { form: "unknown" };
const KEEPS_OBJECT = /^(describe|meta|extend|safeExtend|pick|omit|partial|required|strict|strip)$/;
const REFINES = /^(refine|superRefine|check)$/;

function readJsonSchema(tracer: Tracer, literal: ts.ObjectLiteralExpression): Schema {
  const keyword = literal.properties.find((property) => OPEN_KEYWORDS.test(nameOf(property) ?? ""));
  if (keyword) return { form: "open", reason: `its root has ${quote(nameOf(keyword) ?? "")}` };
  if (hasSpread(literal)) return UNKNOWN;
  const [properties, required] = ["properties", "required"].map((key) => propertyOf(literal, key));
  const fields = properties && tracer.literal(heldBy(properties));
  const names = required && tracer.only(heldBy(required));
  if (names && ts.isArrayLiteralExpression(names) && (!properties || fields?.properties.every(nameOf))) {
    const missing = names.elements
      .filter(ts.isStringLiteralLike)
      .find(({ text }) => !fields || !propertyOf(fields, text));
    if (missing) return { form: "open", reason: `it requires ${quote(missing.text)} without declaring it` };
  }
  return { form: "json", literal, closed: false };
}

function readZod(tracer: Tracer, chain: ZodChain): Schema {
  const { steps, calls, major } = chain;
  const policy = steps.findLast((step) =>
    /^(strict|strictObject|strip|passthrough|loose|looseObject|catchall|record)$/.test(step),
  );
  if (policy && !policy.startsWith("stri"))
    return { form: "open", reason: `it is open on purpose, by ${quote(`${policy}()`)}` };
  const other = steps.find((step, at) =>
    at === 0 ? !/^(strictO|o)bject$/.test(step) : !KEEPS_OBJECT.test(step) && !(major === 4 && REFINES.test(step)),
  );
  if (other === "merge") return UNKNOWN;
  if (other === "preprocess")
    return {
      form: "open",
      reason: "`preprocess()` may take keys that it does not declare",
      hidden: true,
      onPurpose: true,
    };
  if (other)
    return {
      form: "open",
      reason: `${quote(`${other}()`)} wraps the object, so the schema cannot be closed`,
      hidden: true,
    };
  const advertises = calls.some(
    (call, at) =>
      steps[at] === "meta" &&
      // Other methods make a new schema, which does not inherit it.
      steps.slice(at).every((step) => /^(meta|describe)$/.test(step)) &&
      /additionalProperties["']?:\s*(false|!1)/.test(call.arguments[0]?.getText() ?? ""),
  );
  const closed = policy?.startsWith("strict") ? "enforced" : advertises || major === 3 ? "advertised" : false;
  return { form: "object", chain, closed, fields: tracer.literal(chain.root.arguments[0]) };
}

/** `zodToJsonSchema(schema)` on zod 3 and `z.toJSONSchema(schema)` close every plain object by themselves. */
function readConverter(context: Context, call: ts.CallExpression): Schema | undefined {
  const [callee] = context.tracer.trace(call.expression);
  const [source, options] = call.arguments;
  if (!callee || !isExternal(callee) || !source) return undefined;
  const name = callee.specifier === "zod-to-json-schema" ? "zodToJsonSchema" : callee.path.at(-1);
  if (name !== "zodToJsonSchema" && name !== "toJSONSchema" && name !== "fromJsonSchema") return undefined;
  const inner = readSchema(context, source);
  if (inner.form === "open") return inner.hidden && !inner.onPurpose ? UNKNOWN : inner;
  if (inner.form === "json") return { form: "converted", closed: inner.closed };
  const settings = options && context.tracer.literal(options);
  const keepsClosing = !options || (!!settings && !/\bio\b|[aA]dditional|override|\.\.\./.test(settings.getText()));
  return { form: "converted", closed: name !== "fromJsonSchema" && keepsClosing };
}

function mayBeEmpty(tracer: Tracer, shape: ts.ObjectLiteralExpression, depth = 0): boolean {
  return shape.properties.every((field) => {
    const inner = ts.isSpreadAssignment(field) && depth < 8 && tracer.literal(field.expression);
    return inner
      ? mayBeEmpty(tracer, inner, depth + 1)
      : ts.isSpreadAssignment(field) && !/\.shape$/.test(field.getText());
  });
}

/** The `.shape` of a zod object. */
function readShapeOf(tracer: Tracer, object: ts.Node): Schema {
  const chain = zodChain(tracer, object);
  if (!chain) return UNKNOWN;
  const literal = tracer.literal(chain.root.arguments[0]);
  const isEmpty = !!literal && mayBeEmpty(tracer, literal) && !chain.steps.some((step) => /xtend|merge/.test(step));
  return {
    form: "shape",
    major: chain.major,
    mayBeEmpty: isEmpty,
    fields: chain.steps.length === 1 ? literal : undefined,
  };
}

/** How a schema is closed by the call that it ends in, if that is one which `close-schemas` writes. */
export function closingStep(node: ts.Node): "advertised" | "enforced" | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const [method, argument] = [lastName(node.expression), node.arguments[0]?.getText() ?? ""];
  if (method === "meta" && /^\{\s*additionalProperties: false,?\s*\}$/.test(argument)) return "advertised";
  return method === "strict" ? "enforced" : undefined;
}

/** Every schema that an expression may be, also through a wrapper's callers and a loop's elements. */
export function readEverySchema(context: Context, expression: ts.Node): Schema[] {
  const { every, tracer } = context;
  const direct = readSchema(context, expression);
  if (direct.form !== "unknown") return [direct];
  const call = unwrap(expression);
  const closed = closingStep(call);
  const receiver = closed && receiverOf(call as ts.CallExpression);
  if (receiver) {
    return readEverySchema(context, receiver).map((schema) =>
      schema.form === "object" ? { ...schema, closed } : schema,
    );
  }
  return every.trace(expression).flatMap((value): Schema[] => {
    if (!isNode(value)) return [UNKNOWN];
    if (!ts.isPropertyAccessExpression(value) || value.name.text !== "shape") return [readSchema(context, value)];
    return every.trace(value.expression).map((object) => (isNode(object) ? readShapeOf(tracer, object) : UNKNOWN));
  });
}

export function readSchema(context: Context, expression: ts.Node): Schema {
  const { tracer } = context;
  const node = tracer.only(expression);
  if (!node) return UNKNOWN;
  if (ts.isObjectLiteralExpression(node)) {
    // A raw shape may well have a parameter named `type`, but not one that is a string.
    const explicit = propertyOf(node, "additionalProperties");
    if (explicit && booleanOf(heldBy(explicit)) === false) return { form: "json", literal: node, closed: true };
    const type = propertyOf(node, "type");
    const value = type && tracer.only(heldBy(type));
    if (value && ts.isStringLiteralLike(value)) return value.text === "object" ? readJsonSchema(tracer, node) : UNKNOWN;
    return { form: "shape", major: shapeMajor(context, node), mayBeEmpty: mayBeEmpty(tracer, node), fields: node };
  }
  if (ts.isPropertyAccessExpression(node) && node.name.text === "shape") return readShapeOf(tracer, node.expression);
  if (!ts.isCallExpression(node)) return UNKNOWN;
  const converted = readConverter(context, node);
  const chain = converted ? undefined : zodChain(tracer, node);
  return converted ?? (chain ? readZod(tracer, chain) : UNKNOWN);
}

/** The parameters that take any keys. Only the root is closed, so they stay as they are. */
export function freeFormParameters(tracer: Tracer, schema: Schema): string[] {
  const listed = schema.form === "json" ? propertyOf(schema.literal, "properties") : undefined;
  const fields = listed ? tracer.literal(heldBy(listed)) : "fields" in schema ? schema.fields : undefined;
  const isFreeForm = (field: ts.Node): boolean => {
    const literal = tracer.literal(field);
    if (!literal)
      return !!zodChain(tracer, field)?.steps.some((step) => /^(record|passthrough|looseObject|catchall)$/.test(step));
    const type = propertyOf(literal, "type");
    return !!type && /^.object./.test(heldBy(type).getText()) && !propertyOf(literal, "properties");
  };
  return (
    fields?.properties
      .filter((field) => isFreeForm(heldBy(field)))
      .map((field) => nameOf(field) ?? lastName(field) ?? "") ?? []
  );
}
