import { ts } from "ts-morph";
import { quote, quoteList } from "../src/shared/text/quote.js";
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
import { splice, surround, surroundValue } from "./edit/edits.js";
import { pathOf } from "./project/project.js";
import { listedDefinitions, listedNames, textsOf } from "./sites/names.js";
import { isRuntimeCall, isRuntimeFile, withoutSpotlight } from "./sites/recognise-helper.js";
import type { Registration, Sites } from "./sites/sites.js";
import {
  descendants,
  finalProperty,
  heldBy,
  holderOf,
  isFunction,
  lastName,
  propertyOf,
  returnsOf,
  unwrap,
} from "./syntax/nodes.js";
import { lookUp } from "./syntax/scope.js";
import { isNode, type Value } from "./syntax/tracer.js";

const WRAPPED = "the handler's results and errors are marked as data";

const isInRuntime = (value: Value): boolean =>
  isNode(value) && isRuntimeFile(pathOf(value), value.getSourceFile().text);

/** `execute(args) {}` becomes `execute: spotlight(function (args) {})`. */
function wrapMethod(method: ts.MethodDeclaration, name: string): Ruling {
  if (method.asteriskToken || /\bsuper\b/.test(method.getText()))
    return outside("the `execute` method cannot be turned into a plain function");
  const head = `execute: ${name}(${method.modifiers ? "async " : ""}function `;
  return edit(
    WRAPPED,
    [splice(method, method.getStart(), method.name.end, head), splice(method, method.end, method.end, ")")],
    "spotlight",
  );
}

/** The ruling on a handler, or on the property that holds it. `tool` is its name if it serves just that one. */
function ruleOn(context: Context, place: ts.Node, tool: string | undefined): Ruling & Pick<Verdict, "wrapper"> {
  const isProperty = ts.isObjectLiteralElementLike(place);
  const handler = unwrap(isProperty ? heldBy(place) : place);
  const wrapper = isRuntimeCall(context.tracer, handler, "spotlight") ? handler : undefined;
  const except = context.settings.spotlight?.except ?? [];
  if (tool !== undefined && except.includes(tool)) return { ...declined("exempt"), wrapper };
  if (tool === undefined && except.length > 0)
    return { ...outside("one handler serves both exempt tools and other tools"), wrapper };
  if (wrapper) return { ...already("wrapped"), wrapper };
  const declaration = ts.isIdentifier(handler) ? lookUp(handler.text, handler) : undefined;
  const declared = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  if (declared && isRuntimeCall(context.tracer, declared, "spotlight"))
    return { ...already("wrapped"), wrapper: declared };
  if (context.tracer.trace(handler).some(isInRuntime)) return already("wrapped");
  if (ts.isCallExpression(handler) && /spotlight/i.test(lastName(handler.expression) ?? ""))
    return declined(`the project's own ${quote(lastName(handler.expression) ?? "")} wraps it already`);
  const body = context.tracer.only(handler);
  if (
    body?.getText().includes("spotlight(") &&
    descendants(body, ts.isCallExpression).some((call) => isRuntimeCall(context.tracer, call, "spotlight"))
  )
    return declined("it calls `spotlight` on some results itself: remove those calls, then run this again");
  if (ts.isSpreadElement(place)) return outside("the handler is passed in a spread");
  const name = context.linker.nameFor(place, "spotlight");
  if (ts.isMethodDeclaration(place)) return wrapMethod(place, name);
  return edit(
    WRAPPED,
    isProperty ? surroundValue(place, `${name}(`, ")") : surround(place, `${name}(`, ")"),
    "spotlight",
  );
}

/** Whether a tool can be seen to send `structuredContent`, which no wrapper may alter. */
function isStructured({ flow, tracer }: Context, definitions: Value[], given: ts.Node): boolean {
  const handler = withoutSpotlight(tracer, given);
  const bodies = [
    handler,
    ...flow
      .trace(handler)
      .filter(isNode)
      .filter(isFunction)
      .filter((body) => !isInRuntime(body)),
  ];
  const callees = bodies
    .flatMap((body) => descendants(body, ts.isReturnStatement))
    .flatMap(({ expression }) => (expression ? flow.trace(expression) : []));
  return (
    definitions.some((definition) => isNode(definition) && flow.member(definition, "outputSchema").length > 0) ||
    [...bodies, ...callees.filter(isNode).filter(ts.isObjectLiteralExpression)].some((node) =>
      node.getText().includes("structuredContent"),
    )
  );
}

/**
 * Whether a handler returns `structuredContent` without `content`. SDK v2 then builds the text block itself, after any
 * wrapper has run.
 */
function returnsOnlyStructured({ flow, tracer }: Context, given: ts.Node): boolean {
  const hasContent = (result: ts.ObjectLiteralExpression): boolean =>
    flow.member(result, "content").some((value) => !isNode(value) || value.getText() !== "[]");
  return flow
    .trace(withoutSpotlight(tracer, given))
    .filter(isNode)
    .filter(isFunction)
    .flatMap((body) => returnsOf(body).flatMap((returned) => flow.trace(returned)))
    .filter(isNode)
    .filter(ts.isObjectLiteralExpression)
    .some((result) => propertyOf(result, "structuredContent") && !hasContent(result));
}

function inspectRegistration(context: Context, { call, method, names, sdk }: Registration): Verdict {
  const { tracer, flow } = context;
  const [first, second] = call.arguments as unknown as [ts.Expression, ts.Expression?];
  const last = call.arguments.at(-1) ?? first;
  const isFastMcp = method === "addTool" || method === "addTools";
  const config = isFastMcp ? first : method === "tool" ? undefined : second;
  const site = {
    node: call,
    tools: textsOf(names),
    partly: isStructured(context, config ? flow.trace(config) : [], last),
  };
  const definition = isFastMcp ? unwrap(first) : undefined;
  const written = definition && ts.isObjectLiteralExpression(definition) ? definition : undefined;
  const nameProperty = written && propertyOf(written, "name");
  const name = tracer.only(isFastMcp ? nameProperty && heldBy(nameProperty) : first);
  const place = isFastMcp ? written && finalProperty(written, "execute") : last;
  // Other code may call a definition's `execute` and parse what it returns.
  if (!place) return { ...site, ...outside("`execute` is defined elsewhere") };
  if (method === "registerToolTask") return { ...site, ...outside("a task's result is sent later") };
  const ruling = ruleOn(context, place, name && ts.isStringLiteralLike(name) ? name.text : undefined);
  if (sdk.family === "v2" && site.partly && ruling.kind !== "declined" && returnsOnlyStructured(context, last))
    return { ...site, ...outside("the SDK makes the text from `structuredContent`"), wrapper: ruling.wrapper };
  const holder = holderOf(call);
  const keepsHandle =
    ts.isVariableDeclaration(holder) ||
    ts.isCallExpression(holder) ||
    ts.isPropertyAssignment(holder) ||
    (ts.isBinaryExpression(holder) && holder.operatorToken.kind === ts.SyntaxKind.EqualsToken);
  if (keepsHandle && ruling.kind !== "declined" && /\.(update|handler|callback)\(/.test(call.getSourceFile().text))
    return {
      ...site,
      ...outside("the registered handler may be called or replaced through its handle"),
      wrapper: ruling.wrapper,
    };
  return { ...site, ...ruling };
}

function inspectCallHandlers(context: Context, sites: Sites): Verdict[] {
  const { flow } = context;
  const all = sites.calls.length > 0 ? listedNames(flow, sites) : [];
  const definitions = sites.lists.flatMap((list) => listedDefinitions(flow, list));

  return sites.calls.flatMap(({ call, handler }) => {
    const ruling = ruleOn(context, handler, undefined);
    // The handler may pass calls on to registered tools, which would then be wrapped twice.
    const final =
      sites.registrations.length > 0
        ? { ...outside("the server has both a call handler and registered tools"), wrapper: ruling.wrapper }
        : ruling;
    const partly = isStructured(context, definitions, handler);
    return [{ node: call, tools: all, partly, ...final }];
  });
}

function noteOwnWrappers({ project, notes }: Context, { packages }: Sites): void {
  const names = [...project.sources]
    .filter(
      ([file, { text }]) =>
        /[sS]potlight/.test(text) && !isRuntimeFile(file, text) && packages.includes(project.packageOf(file)),
    )
    .flatMap(([, { text }]) =>
      [...text.matchAll(/(?:function|const) (\w*[sS]potlight\w*)\s*(?:[(<]|=\s*(?:async|function|[(<]))/g)].map(
        ([, name]) => name as string,
      ),
    );
  if (names.length > 0)
    notes.add(
      `The project has its own ${quoteList([...new Set(names)])}. Text that passes through it gets a second pair of markers, so its calls can now be removed.`,
    );
}

export const spotlight: Codemod = {
  option: "spotlight",
  canHarden: () => true,
  parts: ({ kind }) => [kind === "fastmcp" ? "spotlightFastMcp" : "spotlightCalls"],
  optionValue(_verdicts, settings, present) {
    const except = settings.spotlight?.except ?? (fieldOf(present, "except") as string[] | undefined) ?? [];
    return except.length > 0 ? { except } : true;
  },
  inspect(sites, context) {
    noteOwnWrappers(context, sites);
    const verdicts = [
      ...gapVerdicts(sites, "calls"),
      ...sites.registrations.map((registration) => inspectRegistration(context, registration)),
      ...inspectCallHandlers(context, sites),
    ];
    const except = context.settings.spotlight?.except ?? [];
    // An exempt tool that shares its site is reported by itself.
    return verdicts.flatMap((verdict) => {
      const exempt = verdict.kind === "declined" ? [] : verdict.tools.filter((tool) => except.includes(tool));
      if (exempt.length === 0) return [verdict];
      const tools = verdict.tools.filter((tool) => !exempt.includes(tool));
      return [
        { ...verdict, tools },
        { node: verdict.node, tools: exempt, ...declined("exempt") },
      ];
    });
  },
};
