import { ts } from "ts-morph";
import {
  already,
  type Codemod,
  type Context,
  declined,
  edit,
  gapVerdicts,
  outside,
  type Ruling,
  type Verdict,
} from "./codemod.js";
import { surround, surroundValue } from "./edit/edits.js";
import { type ListResult, listedNames, listResults, textsOf } from "./sites/names.js";
import { isRuntimeCall } from "./sites/recognise-helper.js";
import { type RegistryLoop, registryLoop } from "./sites/registry-loop.js";
import type { Handler, Sites } from "./sites/sites.js";
import { elementsOf, mayGrow } from "./syntax/elements.js";
import {
  descendants,
  heldBy,
  isFunction,
  isTypeScript,
  lastName,
  propertyOf,
  receiverOf,
  returnsOf,
  unwrap,
} from "./syntax/nodes.js";
import { isNode, type Tracer } from "./syntax/tracer.js";

const SORTED = "a sorted copy is used";

const PAGED = declined("the list is sent in pages: sort it before it is split into pages");

const isPage = (result: ts.Node): boolean => result.getText().includes("nextCursor");

const sortCall = (key: string): string => `.sort((a, b) => (a${key} < b${key} ? -1 : a${key} > b${key} ? 1 : 0))`;

/** Whether a list ends in a sort that gives code-unit order of `key`. */
function isSorted(tracer: Tracer, list: ts.Node, key: string, names: string[]): boolean {
  if (isRuntimeCall(tracer, unwrap(list), "sortTools")) return true;
  const closing = unwrap(list);
  if (isRuntimeCall(tracer, closing, "closeTools"))
    return isSorted(tracer, closing.arguments[0] ?? closing, key, names);
  const call = tracer.only(list);
  if (!call || !ts.isCallExpression(call) || (call !== unwrap(list) && mayGrow(tracer, call))) return false;
  const method = lastName(call.expression) ?? "";
  const receiver = receiverOf(call);
  if (receiver && /^(filter|slice)$/.test(method)) return isSorted(tracer, receiver, key, names);
  const comparator = /^(sort|toSorted)$/.test(method) ? tracer.only(call.arguments[0])?.getText() : undefined;
  const [, a, b, body = ""] = /^[^(]*\((\w+)[^,]*,(\w+)[^)]*\)(.*)$/.exec(comparator?.replace(/\s/g, "") ?? "") ?? [];
  // Only what is compared first decides the order.
  const first = body.replace(/^(:number)?(=>)?\{?(return|if)?\(*/, "");
  if (["?-1", ")return-1", "){return-1"].some((then) => first.startsWith(`${a}${key}<${b}${key}${then}`))) return true;
  // `localeCompare` is as good for names of lower-case letters and one kind of separator.
  const isPlain =
    names.length > 0 && [/^[a-z_]+$/, /^[a-z-]+$/].some((letters) => names.every((name) => letters.test(name)));
  return isPlain && first.startsWith(`${a}${key}.localeCompare(${b}${key}`);
}

function sortResult(context: Context, { literal, tools }: ListResult, names: string[]): Ruling {
  const { tracer, linker } = context;
  const value = heldBy(tools);
  const bare = unwrap(value);
  if (ts.isArrayLiteralExpression(bare) && bare.elements.length === 0) return already("empty");
  if (isSorted(context.tracer, value, ".name", names)) return already("sorted");
  const helper = `${linker.nameFor(value, "sortTools")}(`;
  if (isPage(literal)) {
    const page = tracer.only(value);
    const whole = page && ts.isCallExpression(page) && lastName(page.expression) === "slice" && receiverOf(page);
    if (whole && isSorted(tracer, whole, ".name", names)) return already("sorted");
    return whole
      ? edit(
          "sorted before it is cut into pages",
          surround(whole, `${linker.nameFor(whole, "sortTools")}(`, ")"),
          "sortTools",
        )
      : PAGED;
  }
  if (isTypeScript(value)) {
    // An inline sort would strip literals of their contextual type, and compiles only if `name` is known to exist. In
    // those cases the helper sorts instead.
    const { values, complete } = elementsOf(tracer, value);
    const isPlain =
      complete &&
      values.every((each) => isNode(each) && ts.isObjectLiteralExpression(each) && propertyOf(each, "name"));
    if (!isPlain || descendants(value, ts.isObjectLiteralExpression).length > 0)
      return edit(SORTED, surroundValue(tools, helper, ")"), "sortTools");
  }
  const isFresh = ts.isArrayLiteralExpression(value);
  return edit(SORTED, surroundValue(tools, isFresh ? "" : "[...", `${isFresh ? "" : "]"}${sortCall(".name")}`));
}

function sendsPages({ flow }: Context, { handler }: Handler): boolean {
  const bodies = flow.trace(handler).filter(isNode).filter(isFunction);
  const results = bodies.flatMap(returnsOf).flatMap((returned) => flow.trace(returned));
  return [...bodies, ...results.filter(isNode)].some(isPage);
}

function inspectList(context: Context, list: Handler): Verdict[] {
  const tools = listedNames(context.flow, { lists: [list] });
  const results = listResults(context.tracer, list);
  if (!results) {
    const ruling = sendsPages(context, list) ? PAGED : outside("the result of the list handler is built elsewhere");
    return [{ node: list.call, tools, ...ruling }];
  }
  // `harden` sees one page at a time.
  const inPlaceOnly = results.some(({ literal }) => isPage(literal));
  return results.map((result) => ({ node: result.tools, tools, inPlaceOnly, ...sortResult(context, result, tools) }));
}

function sortLoop(context: Context, { list, key }: RegistryLoop, names: string[]): Ruling {
  if (isSorted(context.tracer, list, key, names)) return already("sorted");
  const before = list.getSourceFile().text.slice(0, list.pos).trimEnd();
  // Without semicolons, a line that starts with `[` would continue the one before.
  const startsStatement = ts.findAncestor(list, ts.isExpressionStatement)?.getStart() === list.getStart();
  const [open, close] = startsStatement && !/[;{]$/.test(before) ? ["Array.from(", ")"] : ["[...", "]"];
  return edit(SORTED, surround(list, open, close + sortCall(key)));
}

function inspectRegistrations(context: Context, sites: Sites): Verdict[] {
  return sites.registrations.map((registration) => {
    const tools = textsOf(registration.names);
    // The SDK keeps tools in an object, which lists names that are numbers first.
    const loop = tools.some((name) => /^\d+$/.test(name)) ? undefined : registryLoop(context.flow, sites, registration);
    const ruling = loop
      ? sortLoop(context, loop, tools)
      : outside("tools are listed in the order of their registration");
    return { node: loop?.list ?? registration.call, tools, ...ruling };
  });
}

export const sortTools: Codemod = {
  option: "sort",
  canHarden: () => true,
  parts: ({ kind }) => [kind === "fastmcp" ? "sortFastMcp" : "sortListed"],
  optionValue: () => true,
  inspect: (sites, context) => [
    ...gapVerdicts(sites, "lists"),
    ...inspectRegistrations(context, sites),
    ...sites.lists.flatMap((list) => inspectList(context, list)),
  ],
};
