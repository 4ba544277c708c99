// `close-schemas` for the list that a low-level handler returns.
import { ts } from "ts-morph";
import { already, type Context, edit, outside, type Ruling, type Verdict } from "../codemod.js";
import { addProperties, surroundValue } from "../edit/edits.js";
import { styleOf } from "../edit/style.js";
import { type ListResult, listedNames, listResults, namesOfDefinitions, textsOf } from "../sites/names.js";
import { isRuntimeCall } from "../sites/recognise-helper.js";
import type { Handler } from "../sites/sites.js";
import { elementsOf } from "../syntax/elements.js";
import { finalProperty, heldBy, isFunction, lastName, propertyOf, receiverOf } from "../syntax/nodes.js";
import { isNode, type Tracer, type Value } from "../syntax/tracer.js";
import { ADVERTISED, COMPUTED, isEnforcing } from "./close-zod.js";
import { readSchema } from "./read-schema.js";
import { verdictsFor } from "./registered.js";
import { hasOwnType, isOnlyFor, testsCompareList, testsSpellOutSchemas } from "./sharing.js";

function closeJson(
  context: Context,
  property: ts.ObjectLiteralElementLike,
  literal: ts.ObjectLiteralExpression,
): Ruling {
  const value = heldBy(property);
  const isOwn = isOnlyFor(literal, value);
  if (hasOwnType(context.tracer, property.parent) || (isOwn && hasOwnType(context.tracer, literal)))
    return outside("the definition's type might not allow `additionalProperties`");
  // Some clients refuse a closed object that has no `properties`.
  const hasProperties = !!propertyOf(literal, "properties");
  if (isOwn)
    return edit(
      ADVERTISED,
      addProperties(literal, { ...(!hasProperties && { properties: {} }), additionalProperties: false }, "properties"),
    );
  const { padding } = styleOf(value);
  const added = `${hasProperties ? "" : ", properties: {}"}, additionalProperties: false`;
  return edit(ADVERTISED, surroundValue(property, `{${padding}...`, `${added}${padding}}`));
}

function inspectDefinition(
  context: Context,
  definition: Value,
  list: Handler,
  whyNotEdit: string | undefined,
): Verdict[] {
  const site = {
    node: isNode(definition) ? definition : list.call,
    tools: textsOf(namesOfDefinitions(context.flow, [definition])),
  };
  const property = ts.isObjectLiteralExpression(site.node) ? finalProperty(site.node, "inputSchema") : undefined;
  if (!property || isFunction(property)) return [{ ...site, ...COMPUTED, isGuess: true }];
  const schema = readSchema(context, heldBy(property));
  return verdictsFor(context, site, schema, () => {
    if (isEnforcing(context)) return outside("a low-level handler does not check arguments");
    if ((schema.form === "json" || schema.form === "converted") && schema.closed) return already("closed");
    if (schema.form !== "json") return { ...COMPUTED, isGuess: schema.form === "unknown" };
    return whyNotEdit ? outside(whyNotEdit) : closeJson(context, property, schema.literal);
  });
}

/** Whether a list has been through `closeTools`, also if it was sorted since. */
function isClosedByHelper(tracer: Tracer, list: ts.Node | undefined): boolean {
  if (!list) return false;
  if (ts.isArrayLiteralExpression(list)) {
    const [only, ...others] = list.elements;
    return !!only && others.length === 0 && ts.isSpreadElement(only) && isClosedByHelper(tracer, only.expression);
  }
  if (!ts.isCallExpression(list)) return false;
  const inner =
    lastName(list.expression) === "sort"
      ? receiverOf(list)
      : isRuntimeCall(tracer, list, "sortTools")
        ? list.arguments[0]
        : undefined;
  return isRuntimeCall(tracer, list, "closeTools") || isClosedByHelper(tracer, inner);
}

function closeWholeList(context: Context, { tools: property }: ListResult, tools: string[], cause: Verdict): Verdict {
  const edits = surroundValue(property, `${context.linker.nameFor(property, "closeTools")}(`, ")");
  return {
    node: property,
    tools,
    ...edit(`the list is closed as it is returned, since ${cause.reason}`, edits, "closeTools"),
  };
}

/** Edits each schema if all can be, and otherwise the list as a whole. */
export function inspectList(context: Context, list: Handler, mayValidate: boolean): Verdict[] {
  const { tracer, flow } = context;
  const results = listResults(tracer, list);
  const names = listedNames(flow, { lists: [list] });
  if (!results)
    return [{ node: list.call, tools: names, ...outside("the result of the list handler is built elsewhere") }];
  const whyNotEdit = mayValidate
    ? "the server might validate calls against this schema"
    : testsSpellOutSchemas(context, list.call)
      ? "a test compares a schema with its own copy of it"
      : undefined;
  const lists = results.map(({ tools }) => elementsOf(tracer, heldBy(tools)));
  const verdicts = [...new Set(lists.flatMap(({ values }) => values))].flatMap((definition) =>
    inspectDefinition(context, definition, list, whyNotEdit),
  );
  if (!lists.every(({ complete }) => complete))
    verdicts.unshift({ node: list.call, tools: [], ...outside("the list is filled at run time"), isGuess: true });

  if (verdicts.length === 0) return [{ node: list.call, tools: [], ...already("the list is empty") }];

  const stayOpen = verdicts.filter(({ kind }) => kind === "declined");
  const isWanted = verdicts.filter(({ kind }) => kind === "outside" || kind === "edit");
  const cause = isWanted.find(({ kind }) => kind === "outside");
  const unclosed = results.filter(({ tools }) => !isClosedByHelper(tracer, heldBy(tools)));
  // `closeTools` cannot refuse calls, nor exempt a tool by name.
  if (isEnforcing(context) || stayOpen.some(({ except }) => except?.length)) return verdicts;
  const isLeftOut = (name: string): boolean =>
    verdicts.some(({ tools }) => tools.includes(name)) && !isWanted.some(({ tools }) => tools.includes(name));
  const tools = names.filter((name) => !isLeftOut(name));
  if (unclosed.length === 0) return [{ node: list.call, tools, ...already("closed") }, ...stayOpen];
  // Plain `fix` does not act on a guess when every schema that it can read is closed.
  const isOnlyGuess = isWanted.every(({ isGuess }) => isGuess) && verdicts.some(({ kind }) => kind === "already");
  if (!cause || (context.byDefault && isOnlyGuess)) return verdicts;
  if (testsCompareList(context, list.call)) return verdicts;
  return [
    ...unclosed.map((result) => closeWholeList(context, result, tools, cause)),
    ...verdicts.filter((verdict) => !isWanted.includes(verdict)),
  ];
}
