import { ts } from "ts-morph";
import { quoteList } from "../src/shared/text/quote.js";
import {
  already,
  type Codemod,
  type Context,
  declined,
  edit,
  fieldOf,
  gapVerdicts,
  outside,
  type Ruling,
  type Verdict,
} from "./codemod.js";
import { addProperties, splice, surroundValue } from "./edit/edits.js";
import { printValue, styleOf } from "./edit/style.js";
import { freeFormParameters, readSchema, type Schema } from "./schemas/read-schema.js";
import { hasOwnType, isOnlyFor, isTypedByShape, mayValidateWithSchemas } from "./schemas/sharing.js";
import { zodInScope } from "./schemas/zod.js";
import { listResults, namesOfDefinitions, textsOf } from "./sites/names.js";
import type { Handler, Registration } from "./sites/sites.js";
import { elementsOf } from "./syntax/elements.js";
import { finalProperty, hasSpread, heldBy, isFunction, receiverOf, unwrap } from "./syntax/nodes.js";
import { isNode } from "./syntax/tracer.js";

const CLOSED = { additionalProperties: false };
const UNTRACED = outside("the schema is computed at run time");

const isEnforcing = ({ settings }: Context): boolean => settings["close-schemas"]?.enforce === true;

/** The verdict on a schema's root, and one on the parameters that stay open. */
function verdictsFor(
  context: Context,
  site: Pick<Verdict, "node" | "tools" | "inPlaceOnly">,
  schema: Schema,
  rule: () => Ruling,
): Verdict[] {
  if (schema.form === "open")
    return [{ ...site, ...declined(`left open: ${schema.reason}`), except: schema.hidden ? site.tools : [] }];
  const free = freeFormParameters(context.tracer, schema);
  const note = declined(
    `the free-form ${quoteList(free)} ${free.length > 1 ? "stay" : "stays"} open: only the root is closed`,
  );
  return [{ ...site, ...rule() }, ...(free.length > 0 ? [{ ...site, ...note }] : [])];
}

/** Rewrites a zod schema where it is given to the SDK, never where it is declared. */
function closeZod(context: Context, property: ts.ObjectLiteralElementLike, schema: Schema): Ruling {
  const enforce = isEnforcing(context);
  const value = heldBy(property);
  const meta = `.meta(${printValue(CLOSED, styleOf(value))})`;
  const reason = enforce ? "unknown arguments are refused" : "the schema is advertised as closed";
  if (schema.form === "shape") {
    const zod = zodInScope(context.tracer, value);
    if (!zod || zod.major !== schema.major) return outside("this file does not import the schema's zod");
    if (schema.fields?.properties.some(ts.isGetAccessor)) return outside("the schema refers to itself");
    const [before, after] = !enforce
      ? ["object(", `)${meta}`]
      : zod.major === 4
        ? ["strictObject(", ")"]
        : ["object(", ").strict()"];
    return edit(reason, surroundValue(property, `${zod.z}.${before}`, after));
  }
  if (schema.form !== "object" || !ts.isLeftHandSideExpression(value)) return UNTRACED;
  const { steps, mini, major, root } = schema.chain;
  const ownMeta = ts.isCallExpression(value) && value.getText().endsWith(meta) ? receiverOf(value) : undefined;
  const earlier = ownMeta ? steps.slice(0, -1) : steps;
  // A copy of a schema with an id, or of one that refers to itself, is listed as a `$ref`. `.strict()` drops a description.
  const isFragile =
    earlier.includes("meta") ||
    /\blazy\(|\bget \w+\(/.test(root.getText()) ||
    (enforce && major === 4 && earlier.some((step) => /describe|[rR]efine|check/.test(step)));
  if (mini || isFragile) return outside("a copy of this schema would be listed differently");
  if (ownMeta) return edit(reason, [splice(value, ownMeta.end, value.end, ".strict()")]);
  return edit(reason, surroundValue(property, "", enforce ? ".strict()" : meta));
}

/** Whether the SDK's own conversion already does what is asked. */
function isClosedAlready(context: Context, schema: Schema, { sdk }: Registration): boolean {
  if (schema.form === "object")
    return schema.closed === "enforced" || (schema.closed === "advertised" && !isEnforcing(context));
  if (schema.form === "converted") return schema.closed;
  if (schema.form !== "shape" || schema.major !== 3 || isEnforcing(context)) return false;
  // From 1.23, an empty shape counts as zod 4's.
  const mayBeEmpty = schema.fields?.properties.every(ts.isSpreadAssignment) ?? false;
  return !mayBeEmpty || (sdk.installed && sdk.minor < 23);
}

function inspectRegisterTool(context: Context, registration: Registration): Verdict[] {
  const { call, names, sdk } = registration;
  const site = { node: call, tools: textsOf(names) };
  const argument = call.arguments[1];
  const config = context.tracer.literal(argument);
  const property = config && finalProperty(config, "inputSchema");
  if (!argument || !config || (!property && hasSpread(config))) return inspectIndirect(context, site, argument);
  // Giving it a schema would move the callback's arguments, and refuse calls that send none.
  if (!property) return [{ ...site, ...outside("a tool has no schema") }];
  const schema = readSchema(context, heldBy(property));
  if (schema.form === "unknown") return inspectIndirect(context, site, argument);
  if (schema.form === "open" && schema.hidden && !schema.onPurpose && sdk.family === "v2")
    return [{ ...site, ...UNTRACED }];
  return verdictsFor(context, site, schema, () => {
    if (isClosedAlready(context, schema, registration)) return already("closed");
    const major = schema.form === "shape" ? schema.major : schema.form === "object" ? schema.chain.major : 0;
    if (major === 0) return UNTRACED;
    if (sdk.family === "v1" && sdk.minor < (major === 4 ? 23 : 22))
      return outside("this SDK version takes only raw shapes");
    if (major === 3 && !isEnforcing(context)) return outside("a tool has no parameters");
    if (schema.form === "shape" && isTypedByShape(context, call))
      return outside("the handler's type names the raw shape");
    const isShared =
      !isOnlyFor(config, argument) || (unwrap(argument) !== config && hasOwnType(context.tracer, config));
    return isShared ? outside("the tool's definition is also used elsewhere") : closeZod(context, property, schema);
  });
}

/** A wrapper or loop registers many schemas. Those that the wire would not show as open are exempted by name. */
function inspectIndirect(
  context: Context,
  site: Pick<Verdict, "node" | "tools">,
  config: ts.Node | undefined,
): Verdict[] {
  const { flow } = context;
  const schemas = (config ? flow.trace(config) : [])
    .flatMap((value) => flow.member(value, "inputSchema"))
    .filter(isNode);
  const open = schemas.flatMap((node): Verdict[] => {
    const schema = readSchema(context, node);
    if (schema.form !== "open") return [];
    const definition = ts.findAncestor(node.parent, ts.isObjectLiteralExpression);
    const tools = definition ? textsOf(namesOfDefinitions(flow, [definition])) : [];
    return verdictsFor(context, { node, tools }, schema, () => UNTRACED);
  });
  return [{ ...site, ...UNTRACED }, ...open];
}

/** `server.tool` takes only raw shapes, and tests that fake it read its arguments by position, so it is never converted. */
function inspectTool(context: Context, registration: Registration): Verdict[] {
  const { call, names } = registration;
  const isAnnotations = (schema: Schema): boolean =>
    schema.form === "shape" &&
    !!schema.fields?.properties.some((field) => /^(true|false|!\d|["'`].*)$/.test(heldBy(field).getText()));
  const schema = call.arguments
    .slice(1, -1)
    .map((argument) => readSchema(context, argument))
    .find((each) => each.form === "shape" && !isAnnotations(each)) ?? { form: "unknown" };
  return verdictsFor(context, { node: call, tools: textsOf(names) }, schema, () =>
    isClosedAlready(context, schema, registration)
      ? already("closed")
      : outside("`server.tool` cannot be given a closed schema"),
  );
}

function inspectFastMcp(context: Context, { call, names }: Registration): Verdict[] {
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
    schema.form === "object" && schema.closed === "enforced" ? already("closed") : closeZod(context, property, schema),
  );
}

function closeJson(
  context: Context,
  property: ts.ObjectLiteralElementLike,
  literal: ts.ObjectLiteralExpression,
): Ruling {
  const value = heldBy(property);
  const isOwn = isOnlyFor(literal, value);
  if (hasOwnType(context.tracer, property.parent) || (isOwn && hasOwnType(context.tracer, literal)))
    return outside("the definition's type may not allow `additionalProperties`");
  const reason = "the schema is advertised as closed";
  if (isOwn) return edit(reason, addProperties(literal, CLOSED, "properties"));
  const { padding } = styleOf(value);
  return edit(reason, surroundValue(property, `{${padding}...`, `, additionalProperties: false${padding}}`));
}

function inspectList(context: Context, list: Handler, mayValidate: boolean): Verdict[] {
  const { tracer, flow } = context;
  const lists = listResults(tracer, list)?.map(({ tools }) => elementsOf(tracer, heldBy(tools)));
  const verdicts = [...new Set(lists?.flatMap(({ values }) => values))].flatMap((definition): Verdict[] => {
    const site = {
      node: isNode(definition) ? definition : list.call,
      tools: textsOf(namesOfDefinitions(flow, [definition])),
    };
    const property = ts.isObjectLiteralExpression(site.node) ? finalProperty(site.node, "inputSchema") : undefined;
    if (!property || isFunction(property)) return [{ ...site, ...UNTRACED }];
    const schema = readSchema(context, heldBy(property));
    return verdictsFor(context, site, schema, () => {
      if (isEnforcing(context)) return outside("a low-level handler does not check arguments");
      if ((schema.form === "json" || schema.form === "converted") && schema.closed) return already("closed");
      if (schema.form !== "json") return UNTRACED;
      return mayValidate
        ? outside("the server may check calls against this schema")
        : closeJson(context, property, schema.literal);
    });
  });
  if (lists?.every(({ complete }) => complete)) return verdicts;
  return [{ node: list.call, tools: [], ...outside("the list is filled at run time") }, ...verdicts];
}

export const closeSchemas: Codemod = {
  option: "closeSchemas",
  canHarden: ({ kind }) => kind !== "fastmcp",
  optionValue(verdicts, settings, present) {
    const kept = (fieldOf(present, "except") ?? []) as string[];
    const except = [...new Set([...kept, ...verdicts.flatMap((verdict) => verdict.except ?? [])])];
    const enforce = settings["close-schemas"]?.enforce ?? fieldOf(present, "enforce");
    return enforce || except.length > 0 ? { ...(enforce && { enforce }), ...(except.length > 0 && { except }) } : true;
  },
  inspect(sites, context) {
    const mayValidate = sites.lists.length > 0 && mayValidateWithSchemas(context.tracer, sites);
    const fastMcp = sites.constructions.filter(({ kind }) => kind === "fastmcp");
    const isAllFastMcp = fastMcp.length > 0 && fastMcp.length === sites.constructions.length;
    return [
      ...gapVerdicts(sites, "lists").map((gap) =>
        isAllFastMcp && !isEnforcing(context) ? { ...gap, ...already("fastmcp closes every schema") } : gap,
      ),
      ...sites.registrations.flatMap((registration) => {
        if (registration.sdk.family === "fastmcp") return inspectFastMcp(context, registration);
        return (registration.method === "tool" ? inspectTool : inspectRegisterTool)(context, registration);
      }),
      ...sites.lists.flatMap((list) => inspectList(context, list, mayValidate)),
    ];
  },
};
