// `close-schemas` for tools that are registered with `McpServer` or fastmcp.
import { ts } from "ts-morph";
import { quoteList } from "../../src/shared/text/quote.js";
import { already, type Context, declined, outside, type Ruling, type Verdict } from "../codemod.js";
import { addProperties, replace } from "../edit/edits.js";
import { Code, inBraces, styleOf } from "../edit/style.js";
import { pathOf } from "../project/project.js";
import { lacksKey, namesOfDefinitions, textsOf } from "../sites/names.js";
import { withoutSpotlight } from "../sites/recognise-helper.js";
import type { Registration } from "../sites/sites.js";
import { finalProperty, hasSpread, heldBy, isFunction, propertyOf, unwrap } from "../syntax/nodes.js";
import { isNode } from "../syntax/tracer.js";
import { COMPUTED, closeProperty, closerFor, closingEdit, isEnforcing } from "./close-zod.js";
import { convertTool, readToolArguments, whyNotConvert } from "./convert-tool.js";
import { freeFormParameters, readEverySchema, readSchema, type Schema } from "./read-schema.js";
import { hasOwnType, isOnlyFor, whyTestsForbid, whyTypesForbid } from "./sharing.js";

type Site = Pick<Verdict, "node" | "tools" | "inPlaceOnly">;

/** The verdict on a schema's root, and one on the parameters that stay open. */
export function verdictsFor(context: Context, site: Site, schema: Schema, rule: () => Ruling): Verdict[] {
  if (schema.form === "open")
    return [{ ...site, ...declined(`left open: ${schema.reason}`), except: schema.hidden ? site.tools : [] }];
  const free = freeFormParameters(context.tracer, schema);
  const note = declined(
    `the free-form ${quoteList(free)} ${free.length > 1 ? "stay" : "stays"} open: only the root is closed`,
  );
  return [{ ...site, ...rule() }, ...(free.length > 0 ? [{ ...site, ...note }] : [])];
}

/** Whether the SDK's own conversion already does what is asked. */
function isClosedAlready(context: Context, schema: Schema, { sdk }: Registration): boolean {
  if (schema.form === "object")
    return schema.closed === "enforced" || (schema.closed === "advertised" && !isEnforcing(context));
  if (schema.form === "converted") return schema.closed;
  if (schema.form !== "shape" || schema.major !== 3 || isEnforcing(context)) return false;
  // From SDK 1.23 on, an empty shape is treated as zod 4, and so is listed as open.
  return !schema.mayBeEmpty || (sdk.installed && sdk.minor < 23);
}

/** Why this SDK version would not take a zod object for these schemas, if so. */
function whyTooOld({ sdk }: Registration, schemas: Schema[]): string | undefined {
  const isZod3 = schemas.every(
    (each) => (each.form === "object" ? each.chain : (each as { major?: number })).major === 3,
  );
  return sdk.family === "v1" && sdk.minor < (isZod3 ? 22 : 23) ? "this SDK version takes only raw shapes" : undefined;
}

/** The ruling on all the schemas that pass through one registration, given how to close them there. */
function ruleOnSchemas(context: Context, registration: Registration, schemas: Schema[], close: () => Ruling): Ruling {
  const open = schemas.filter((schema) => !isClosedAlready(context, schema, registration));
  if (schemas.length > 0 && open.length === 0) return already("closed");
  if (open.every(({ form }) => form === "unknown" || form === "open"))
    return { ...COMPUTED, isGuess: true, isUnread: true };
  if (open.some(({ form }) => form === "unknown")) return { ...COMPUTED, isUnread: true };
  const reason =
    whyTooOld(registration, schemas) ??
    whyTypesForbid(context, registration.call, schemas) ??
    whyTestsForbid(context, registration.call);
  const isEmpty = schemas.every((schema) => schema.form === "shape" && schema.fields?.properties.length === 0);
  return { ...(reason ? outside(reason) : close()), isEmpty };
}

/**
 * Gives a tool without a schema an empty one, where that is safe. A schema shifts the callback's arguments, and up to
 * SDK 1.30 it makes calls without arguments fail.
 */
function addEmptySchema(context: Context, registration: Registration, add: (schemas: Schema[]) => Ruling): Ruling {
  const { call, sdk } = registration;
  const callback = context.tracer.only(withoutSpotlight(context.tracer, call.arguments.at(-1) ?? call));
  const takesNothing =
    !!callback && isFunction(callback) && callback.parameters.length === 0 && !/\barguments\b/.test(callback.getText());
  if (!takesNothing || (sdk.family === "v1" && sdk.minor < 31))
    return { ...outside("a tool has no schema"), isEmpty: true };
  const { major } = context.project.dependency(pathOf(call), "zod");
  return { ...add([{ form: "shape", major, mayBeEmpty: true }]), isEmpty: true };
}

/**
 * The schemas that pass through a wrapper or loop and must stay open. Those that would not look open in the list are
 * exempted by name.
 */
function openDefinitions(context: Context, config: ts.Node): Verdict[] {
  const { flow } = context;
  const schemas = flow.trace(config).flatMap((value) => flow.member(value, "inputSchema"));
  return schemas.filter(isNode).flatMap((node) => {
    const schema = readSchema(context, node);
    if (schema.form !== "open") return [];
    const definition = ts.findAncestor(node.parent, ts.isObjectLiteralExpression);
    const tools = definition ? textsOf(namesOfDefinitions(flow, [definition])) : [];
    return verdictsFor(context, { node, tools }, schema, () => COMPUTED);
  });
}

/** For a definition that is not written in the call: gives the SDK a copy whose schema is closed. */
function closeCopy(context: Context, config: ts.Expression, schemas: Schema[]): Ruling {
  const isName = ts.isIdentifier(config) || (ts.isPropertyAccessExpression(config) && !/[(?]/.test(config.getText()));
  const closer = isName ? closerFor(context, config, schemas) : "the tool's definition is made elsewhere";
  if (typeof closer === "string") return outside(closer);
  const name = config.getText();
  const copy = inBraces(`...${name}, inputSchema: ${closer.before}${name}.inputSchema${closer.after}`, styleOf(config));
  return closingEdit(context, closer, [replace(config, copy)], true);
}

export function inspectRegisterTool(context: Context, registration: Registration): Verdict[] {
  const { tracer, every } = context;
  const { call, names, sdk } = registration;
  const site = { node: call, tools: textsOf(names) };
  const argument = call.arguments[1];
  if (!argument) return [{ ...site, ...COMPUTED, isUnread: true }];
  const config = tracer.literal(argument);
  const property = config && (finalProperty(config, "inputSchema") ?? propertyBeforeSpreads(context, config));
  const isOwn = !!config && isOnlyFor(config, argument) && (unwrap(argument) === config || !hasOwnType(tracer, config));

  if (config && !property && !hasSpread(config)) {
    const add = (schemas: Schema[]): Ruling => {
      const closer = isOwn ? closerFor(context, config, schemas) : "a tool has no schema";
      if (typeof closer === "string") return outside(closer);
      const edits = addProperties(
        config,
        { inputSchema: new Code(`${closer.before}{}${closer.after}`) },
        "description",
      );
      return closingEdit(context, closer, edits);
    };
    return [{ ...site, ...addEmptySchema(context, registration, add) }];
  }

  const definitions = every.trace(argument);
  const lacksSchema = definitions.some(
    (each) =>
      isNode(each) && ts.isObjectLiteralExpression(each) && !hasSpread(each) && !finalProperty(each, "inputSchema"),
  );
  const schemas = property
    ? readEverySchema(context, heldBy(property))
    : definitions.flatMap((definition): Schema[] => {
        const values = every.member(definition, "inputSchema");
        return values.length > 0
          ? values.flatMap((value) => (isNode(value) ? readEverySchema(context, value) : { form: "unknown" }))
          : [{ form: "unknown" }];
      });
  const rule = (): Ruling =>
    lacksSchema
      ? { ...outside("a tool has no schema"), isUnread: true }
      : ruleOnSchemas(context, registration, schemas, () =>
          property && isOwn ? closeProperty(context, property, schemas) : closeCopy(context, argument, schemas),
        );
  const [schema, ...others] = schemas;
  if (!schema || others.length > 0 || schema.form === "unknown") {
    const open = openDefinitions(context, argument);
    const isSettled =
      open.length > 0 && schemas.every((each) => each.form === "open" || isClosedAlready(context, each, registration));
    const tools = site.tools.filter((tool) => !open.some((verdict) => verdict.tools.includes(tool)));
    return [{ ...site, tools, ...(isSettled ? already("closed") : rule()) }, ...open];
  }
  // SDK v2 lists the parameters of a refined schema, so the list can be closed.
  if (schema.form === "open" && schema.hidden && !schema.onPurpose && sdk.family === "v2")
    return [{ ...site, ...COMPUTED }];
  return verdictsFor(context, site, schema, rule);
}

/** `inputSchema`, if the spreads after it only add other keys, as `...(meta && { _meta: meta })` does. */
function propertyBeforeSpreads(
  { tracer }: Context,
  config: ts.ObjectLiteralExpression,
): ts.ObjectLiteralElementLike | undefined {
  const property = propertyOf(config, "inputSchema");
  const later = config.properties.filter(ts.isSpreadAssignment).filter(({ pos }) => !!property && pos > property.pos);
  return later.every(({ expression }) => lacksKey(tracer, expression, "inputSchema")) ? property : undefined;
}

export function inspectTool(context: Context, registration: Registration): Verdict[] {
  const { call, names } = registration;
  const site = { node: call, tools: textsOf(names) };
  const given = readToolArguments(context, call);
  if (!given) return [{ ...site, ...COMPUTED, isGuess: true }];
  const convert = (schemas: Schema[]): Ruling => {
    const closer = whyNotConvert(context, call) ?? closerFor(context, call, schemas);
    if (typeof closer === "string") return outside(closer);
    if (!closer.before) return outside("`server.tool` is given a zod object, but takes only raw shapes");
    return closingEdit(context, closer, convertTool(call, given, closer), true);
  };
  if (!given.inputSchema) return [{ ...site, ...addEmptySchema(context, registration, convert) }];
  const schemas = readEverySchema(context, given.inputSchema);
  // `server.tool` takes no refined schema, so there is nothing that the list could hide.
  const rule = (): Ruling => ({
    ...ruleOnSchemas(context, registration, schemas, () => convert(schemas)),
    isUnread: false,
  });
  const [schema] = schemas;
  return schema && schemas.length === 1 ? verdictsFor(context, site, schema, rule) : [{ ...site, ...rule() }];
}

export function inspectFastMcp(context: Context, { call, names }: Registration): Verdict[] {
  const site = { node: call, tools: textsOf(names), inPlaceOnly: true };
  const definition = context.tracer.literal(call.arguments[0]);
  const property = definition && finalProperty(definition, "parameters");
  if (!isEnforcing(context)) return [{ ...site, ...already("fastmcp closes every schema") }];
  if (!property)
    return [
      { ...site, ...declined("fastmcp checks arguments only against a zod object that is given as `parameters` here") },
    ];
  const schema = readSchema(context, heldBy(property));
  return verdictsFor(context, site, schema, () =>
    schema.form === "object" && schema.closed === "enforced"
      ? already("closed")
      : closeProperty(context, property, [schema]),
  );
}
