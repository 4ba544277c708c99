import { ts } from "ts-morph";
import { readLiteral } from "./central.js";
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
import { addProperties, insertAfter, replace, surround } from "./edit/edits.js";
import { type Literal, printValue, styleOf } from "./edit/style.js";
import { hasOwnType } from "./schemas/sharing.js";
import { listResults } from "./sites/names.js";
import type { Construction, Handler, Sites } from "./sites/sites.js";
import { hasSpread, heldBy, nameOf, propertyOf, unwrap } from "./syntax/nodes.js";
import { DEFAULT_HINTS, type Settings } from "./types.js";

const SET = "`ttlMs` and `cacheScope` are set";

/** The value for each hint: from the settings, else the one already in the source, else the default. */
function hintsFor(settings: Settings, present?: Literal): Record<string, Literal> {
  const pick = (key: keyof typeof DEFAULT_HINTS): Literal =>
    settings["cache-hints"]?.[key] ?? fieldOf(present, key) ?? DEFAULT_HINTS[key];
  return { ttlMs: pick("ttlMs"), cacheScope: pick("cacheScope") };
}

/** Adds the hints that a literal lacks. An existing hint is changed only if the settings give a different value. */
function setHints(literal: ts.ObjectLiteralExpression, settings: Settings): Ruling {
  const hints = Object.entries(hintsFor(settings));
  const missing = hints.filter(([key]) => !propertyOf(literal, key));
  const edits = hints.flatMap(([key, value]) => {
    const property = propertyOf(literal, key);
    const written = property && readLiteral(heldBy(property));
    const isNamed = settings["cache-hints"]?.[key as keyof typeof DEFAULT_HINTS] !== undefined;
    return property && isNamed && written !== undefined && written !== value
      ? [replace(heldBy(property), printValue(value, styleOf(literal)))]
      : [];
  });
  if (missing.length > 0 && hasSpread(literal)) return outside("the hints may come from a spread");
  if (missing.length > 0) edits.push(...addProperties(literal, Object.fromEntries(missing)));
  return edits.length > 0 ? edit(SET, edits) : already("set");
}

/** Sets the option in a literal of options. It goes after the property named `after`, else at the end. */
function setInOptions({ tracer, settings }: Context, literal: ts.ObjectLiteralExpression, after?: string): Ruling {
  const forList = { "tools/list": hintsFor(settings) };
  const property = propertyOf(literal, "cacheHints");
  if (!property) return edit(SET, addProperties(literal, { cacheHints: forList }, after));
  const byMethod = tracer.literal(heldBy(property));
  const entry = byMethod && propertyOf(byMethod, "tools/list");
  if (byMethod && !entry && !hasSpread(byMethod)) return edit(SET, addProperties(byMethod, forList));
  const hints = entry && tracer.literal(heldBy(entry));
  return hints && !hasSpread(hints) ? setHints(hints, settings) : already("`cacheHints` is computed");
}

function setOption(context: Context, { node, kind, isSubclass, framework }: Construction): Ruling {
  if (framework?.name === "mcp-nest") {
    const { options } = framework;
    const [first, second] = options?.properties ?? [];
    // `serverMutator` may be added at the end in the same run.
    return options && first && second && !hasSpread(options)
      ? setInOptions(context, options, nameOf(first))
      : declined("give `cacheHints` to mcp-nest among its options");
  }
  if (!ts.isCallOrNewExpression(node) || kind === "stand-in" || !(framework || ts.isNewExpression(node)))
    return declined("a dependency constructs the server: give `cacheHints` to its constructor");
  // mcp-handler takes the constructor's options in the same position.
  const [info, options] = node.arguments ?? [];
  const forList = { "tools/list": hintsFor(context.settings) };
  const style = styleOf(node);
  if (!info || ts.isSpreadElement(info) || isSubclass)
    return declined("a subclass passes the options: give `cacheHints` to `super`, in its second argument");
  if (!options) return edit(SET, insertAfter(info, [printValue({ cacheHints: forList }, style)]));
  const literal = context.tracer.literal(options);
  if (literal && (propertyOf(literal, "cacheHints") || (literal === unwrap(options) && !hasSpread(literal))))
    return setInOptions(context, literal);
  // `cacheHints` goes before the spread, so that any hints in the user's options override it.
  return edit(
    SET,
    surround(options, `{${style.padding}cacheHints: ${printValue(forList, style)}, ...`, `${style.padding}}`),
  );
}

function inspectList({ tracer, settings }: Context, list: Handler): Verdict[] {
  const results = listResults(tracer, list);
  if (!results)
    return [{ node: list.call, tools: [], ...outside("the result of the list handler is built elsewhere") }];
  return results.map(({ literal }) => {
    const isRefused = !propertyOf(literal, "ttlMs") && hasOwnType(tracer, literal);
    const ruling = isRefused ? outside("the result's type might not allow the hints") : setHints(literal, settings);
    return { node: literal, tools: [], ...ruling };
  });
}

function mentions({ project }: Context, { packages }: Sites, pattern: RegExp): boolean {
  return [...project.sources].some(
    ([file, { text }]) => pattern.test(text) && packages.includes(project.packageOf(file)),
  );
}

function inspectV2(context: Context, sites: Sites, servers: Construction[]): Verdict[] {
  const isModern =
    mentions(context, sites, /\b(serveStdio|createMcpHandler|McpStrategy)\b/) ||
    !mentions(context, sites, /\.connect\(/);
  const inHandlers = sites.lists.flatMap((list) => inspectList(context, list));
  const isAllInHandlers =
    inHandlers.length > 0 && sites.registrations.length === 0 && inHandlers.every(({ kind }) => kind !== "outside");
  const hasOption = servers.some(({ node }) => node.getText().includes("cacheHints"));
  if (isAllInHandlers && !(isModern && (hasOption || context.settings.central))) return inHandlers;
  const tooOld = declined(
    "`server.connect(transport)` speaks only older protocols, which have no cache hints: start the server with `serveStdio(factory)` or `createMcpHandler(factory)`, then run this again",
  );
  return servers.map((server) => ({
    node: server.node,
    tools: [],
    ...(isModern ? setOption(context, server) : tooOld),
  }));
}

export const cacheHints: Codemod = {
  option: "cacheHints",
  // `harden` cannot do this on SDK v2, which fills in its own defaults before `harden` sees the list.
  canHarden: ({ sdk }) => sdk.family === "v1",
  parts: () => ["addCacheHints"],
  optionValue: (_verdicts, settings, present) => hintsFor(settings, present),
  inspect(sites, context) {
    const of = (family: string): Construction[] => sites.constructions.filter(({ sdk }) => sdk.family === family);
    if (mentions(context, sites, /\.sendToolListChanged\(|listChanged: true/))
      context.notes.add(
        "This server's tools can change while it runs. A client may go on using the old list until `ttlMs` has passed.",
      );
    const v1Lists = sites.lists.filter(({ sdk }) => sdk.family === "v1" || of("v2").length === 0);
    const v1Tools = sites.registrations.filter(({ sdk }) => sdk.family === "v1").slice(0, 1);
    if (of("v1").length > 0)
      context.notes.add(
        "SDK v1 speaks only protocols from before 2026-07-28, in which the hints are extra keys that clients may ignore. To have them honoured, move to SDK v2 (`@modelcontextprotocol/server`) and start with `serveStdio` or `createMcpHandler`.",
      );
    const noFastMcp = declined(
      "fastmcp cannot send cache hints: they need SDK v2 (`@modelcontextprotocol/server`) and its `cacheHints` option",
    );
    return [
      ...(of("v1").length > 0 ? gapVerdicts(sites, "lists") : []),
      ...v1Tools.map(({ call }) => ({
        node: call,
        tools: [],
        ...outside("SDK v1's `McpServer` has no option for cache hints"),
      })),
      ...v1Lists.flatMap((list) => inspectList(context, list)),
      ...(of("v2").length > 0
        ? inspectV2(context, sites, of("v2")).map((verdict) => ({ ...verdict, inPlaceOnly: true }))
        : []),
      ...of("fastmcp").map(({ node }) => ({ node, tools: [], ...noFastMcp })),
    ];
  },
};
