import { ts } from "ts-morph";
import { quote } from "../../src/shared/text/quote.js";
import { declaredRange, type Package } from "../project/packages.js";
import { pathOf, remember } from "../project/project.js";
import { elementsOf } from "../syntax/elements.js";
import type { FlowTracer } from "../syntax/flow-tracer.js";
import { bindingOf, descendants, holderOf, isFunction, lastName, propertyOf, receiverOf } from "../syntax/nodes.js";
import { indexOf, lookUp } from "../syntax/scope.js";
import { isExternal, isNode } from "../syntax/tracer.js";
import { findEscapes } from "./escapes.js";
import { addForeignServers, findFrameworkServers } from "./frameworks.js";
import { namesOfDefinitions, stringsIn } from "./names.js";
import { aliasOf, isRuntimeCall, isRuntimeFile } from "./recognise-helper.js";
import { factoryHost, isBundledServerClass, serverOnPath, serverType } from "./sdk.js";
import type { Construction, Registration, Sites } from "./sites.js";

const REGISTERING_METHODS: Registration["method"][] = [
  "tool",
  "registerTool",
  "registerToolTask",
  "addTool",
  "addTools",
];
// Only files that hold one of these are parsed from the start.
const MAY_HOLD_SITE =
  /(\.|\[["'])(tool|registerTool(Task)?|addTools?|setRequestHandler)\b|\bnew\s+[\w$.]*(Server|MCP|Mcp)|modelcontextprotocol|fastmcp|mcp-(handler|adapter|nest)|M[cC][pP](Server|Handler)|assertRequestHandlerCapability/;

function emptySites(owner: Package): Sites {
  return { packages: [owner], constructions: [], registrations: [], lists: [], calls: [], gaps: [], foreign: [] };
}

/** The `harden(server, ...)` that follows `const server = VALUE`, before that variable gets another value. */
function hardenedLater(tracer: FlowTracer, value: ts.Node): ts.CallExpression | undefined {
  const binding = bindingOf(value);
  if (!binding) return undefined;
  const { name, statement } = binding;
  const file = statement.getSourceFile();
  return ["harden", aliasOf("harden")]
    .flatMap((callee) => indexOf(file).calls.get(callee) ?? [])
    .filter((call) => isRuntimeCall(tracer, call, "harden"))
    .find(
      (call) =>
        call.arguments[0]?.getText() === name &&
        call.pos >= statement.end &&
        call.end <= statement.parent.end &&
        lookUp(name, call) === lookUp(name, statement) &&
        !file.text.slice(statement.end, call.pos).includes(`${name} = `),
    );
}

function construction(tracer: FlowTracer, made: Omit<Construction, "hardened">): Construction {
  const holder = holderOf(made.node);
  return { ...made, hardened: isRuntimeCall(tracer, holder, "harden") ? holder : hardenedLater(tracer, made.node) };
}

/** The SDK refuses a tool handler on a low-level server that declares no such capability. */
function offersNoTools(tracer: FlowTracer, node: ts.NewExpression): boolean {
  const options = tracer.literal(node.arguments?.[1]);
  const [capabilities] = options ? tracer.member(options, "capabilities").filter(isNode) : [];
  if (!capabilities || !ts.isObjectLiteralExpression(capabilities)) return false;
  return (
    !propertyOf(capabilities, "tools") &&
    !/\.\.\./.test(capabilities.getText()) &&
    !/registerCapabilities|tools\/list|ListTools/.test(node.getSourceFile().text)
  );
}

function addConstructions(tracer: FlowTracer, file: ts.SourceFile, sites: Sites): void {
  for (const node of [...indexOf(file).calls.values()].flat().filter(ts.isNewExpression)) {
    const type = tracer
      .trace(node)
      .map((value) => serverType(tracer, value))
      .find(Boolean);
    if (type && !(type.kind === "low-level" && offersNoTools(tracer, node)))
      sites.constructions.push(construction(tracer, { ...type, node }));
  }
}

function addFactories(tracer: FlowTracer, file: ts.SourceFile, sites: Sites): void {
  if (!/serveStdio|createMcpHandler/.test(file.text)) return;
  for (const call of [...indexOf(file).calls.values()].flat().filter(ts.isCallExpression)) {
    const [factory] = call.arguments;
    const sdk = factory && factoryHost(tracer, call);
    if (!sdk) continue;
    const node = isRuntimeCall(tracer, factory, "harden") ? (factory.arguments[0] ?? factory) : factory;
    sites.constructions.push(construction(tracer, { sdk, kind: "stand-in", node }));
  }
}

/** Returns whether the file holds its own copy of the SDK. */
function addBundledServers(tracer: FlowTracer, file: ts.SourceFile, sites: Sites): boolean {
  if (!file.text.includes("assertRequestHandlerCapability")) return false;
  const superCalls = descendants(file, isBundledServerClass)
    .flatMap(({ members }) => members.filter(ts.isConstructorDeclaration))
    .flatMap((body) => descendants(body, ts.isCallExpression))
    .filter(({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword);
  for (const node of superCalls) {
    const sdk = { family: file.text.includes("cacheHints") ? "v2" : "v1", minor: 0, installed: false } as const;
    sites.constructions.push(construction(tracer, { sdk, kind: "low-level", node, isBundled: true }));
    sites.gaps.push({ node, reason: "the SDK is bundled into this file", names: [], isCertain: true });
  }
  return superCalls.length > 0;
}

function namesGivenTo(tracer: FlowTracer, call: ts.CallExpression, method: string): ts.StringLiteralLike[] {
  const [first] = call.arguments;
  if (!first) return [];
  if (method === "addTools") return namesOfDefinitions(tracer, elementsOf(tracer, first).values);
  return method === "addTool" ? namesOfDefinitions(tracer, tracer.trace(first)) : stringsIn(tracer.trace(first));
}

/** `tools/list` for v2's string and for v1's schema constant. */
function handledMethod(tracer: FlowTracer, argument: ts.Node): string | undefined {
  const [value] = tracer.trace(argument);
  if (value && isNode(value) && ts.isStringLiteralLike(value)) return value.text;
  const name = (value && isExternal(value) ? value.path.at(-1) : lastName(argument)) ?? "";
  if (/^(ListTools|CallTool)RequestSchema$/.test(name)) return name.startsWith("List") ? "tools/list" : "tools/call";
  return /Request(Schema)?$/.test(name) && !/Tool/.test(name) ? name : undefined;
}

function addCall(tracer: FlowTracer, call: ts.CallExpression, method: string, sites: Sites): void {
  const callees = tracer.trace(call.expression);
  const server = callees
    .filter(isExternal)
    .map((callee) => serverOnPath(tracer, callee))
    .find(Boolean);
  const isOwn = callees.some((callee) => isNode(callee) && (isFunction(callee) || ts.isMethodSignature(callee)));
  // A function of the project's own, or of another library, that only shares the name.
  if (!server && (isOwn || !receiverOf(call) || (callees.length > 0 && callees.every(isExternal)))) return;
  const [first, handler] = call.arguments;
  if (!first) return;
  const unsure = `${quote(`${method}()`)} is called on an object that could not be traced to the SDK`;
  if (method !== "setRequestHandler") {
    const names = namesGivenTo(tracer, call, method);
    if (server && !isOwn)
      sites.registrations.push({ call, sdk: server.sdk, method: method as Registration["method"], names });
    else if (server || handler || ts.isSpreadElement(first) || method.startsWith("add"))
      sites.gaps.push({ node: call, reason: unsure, names });
    return;
  }
  const handled = handledMethod(tracer, first);
  if (handled !== undefined && handled !== "tools/list" && handled !== "tools/call") return;
  if (server && handled && handler && call.arguments.length === 2)
    sites[handled === "tools/list" ? "lists" : "calls"].push({ call, sdk: server.sdk, handler });
  else
    sites.gaps.push({
      node: call,
      reason: server ? "the source does not show which request this handles" : unsure,
      names: [],
    });
}

/**
 * Groups a package that constructs no server with the packages that depend on it, so that no tool is wrapped in both.
 */
function joinLibraries(all: Sites[]): Sites[] {
  const groups = new Map(all.map((sites) => [sites, sites]));
  for (const library of all.filter(({ constructions }) => constructions.every(({ kind }) => kind === "stand-in")))
    for (const user of all) {
      const name = String(library.packages[0]?.manifest.name);
      const [from, into] = [groups.get(library) as Sites, groups.get(user) as Sites];
      if (from === into || !declaredRange(user.packages[0] as Package, name)) continue;
      for (const key of Object.keys(from) as (keyof Sites)[]) (into[key] as unknown[]).push(...from[key]);
      for (const [member, group] of groups) if (group === from) groups.set(member, into);
    }
  return [...new Set(groups.values())];
}

/**
 * A transport or factory stands in for a server only if that server comes from a dependency. The other stand-ins are
 * dropped.
 */
function dropSpareStandIns(sites: Sites, all: Sites[]): void {
  const isServer = ({ kind }: Construction): boolean => kind !== "stand-in";
  const usesOwnServer = all.some(
    (other) =>
      other.constructions.some(isServer) &&
      (other === sites ||
        other.packages.some(({ manifest }) => sites.packages.some((own) => declaredRange(own, String(manifest.name))))),
  );
  // A transport that is given to `serveStdio` carries results that the factory's edit has wrapped already.
  const isOption = ({ node }: Construction): boolean =>
    sites.constructions.some(
      (other) =>
        !ts.isNewExpression(other.node) &&
        other.node !== node &&
        pathOf(other.node) === pathOf(node) &&
        /\btransport\b/.test(holderOf(other.hardened ?? other.node).getText()),
    );
  sites.constructions = sites.constructions.filter(
    (each) => isServer(each) || (!usesOwnServer && !(ts.isNewExpression(each.node) && isOption(each))),
  );
}

function addMissingHandlers(sites: Sites): void {
  if (sites.gaps.length > 0) return;
  for (const { node, kind } of sites.constructions) {
    const missing = (["lists", "calls"] as const).filter((key) => kind === "stand-in" || sites[key].length === 0);
    if (missing.length === 0 || (kind !== "stand-in" && kind !== "low-level" && sites.registrations.length > 0))
      continue;
    const only = missing.length === 1 ? missing[0] : undefined;
    const reason = only
      ? `its ${only === "lists" ? "list" : "call"} handler was not found in the source`
      : "its tools are registered outside the source, such as by a dependency";
    sites.gaps.push({ node, reason, names: [], only, isCertain: true });
  }
}

export function findSites(tracer: FlowTracer): Sites[] {
  const { project } = tracer;
  const byPackage = new Map<Package, Sites>();
  const sitesOf = (path: string): Sites =>
    remember(byPackage, project.packageOf(path), () => emptySites(project.packageOf(path)));
  // This comes first, since it tells the tracer which parameters hold a server.
  for (const { construction, gap } of findFrameworkServers(tracer)) {
    const sites = sitesOf(pathOf(construction.node));
    sites.constructions.push(construction);
    if (gap) sites.gaps.push(gap);
  }
  for (const [path, { text }] of project.sources) {
    if (!MAY_HOLD_SITE.test(text) || isRuntimeFile(path, text)) continue;
    const [file, sites] = [project.parse(path), sitesOf(path)];
    if (addBundledServers(tracer, file, sites) && !/(from|require\()\s*["']@modelcontextprotocol/.test(text)) continue;
    addConstructions(tracer, file, sites);
    addFactories(tracer, file, sites);
    addForeignServers(tracer, file, sites);
    for (const method of [...REGISTERING_METHODS, "setRequestHandler"])
      for (const call of indexOf(file).calls.get(method) ?? [])
        if (ts.isCallExpression(call)) addCall(tracer, call, method, sites);
  }
  const groups = joinLibraries([...byPackage.values()]);
  for (const sites of groups) {
    dropSpareStandIns(sites, groups);
    // A stand-in reaches the servers that are connected to it.
    if (sites.constructions.some(({ kind }) => kind === "stand-in"))
      sites.foreign = sites.foreign.filter(
        ({ node }) => lastName((node as ts.CallExpression).expression) !== "connect",
      );
    const files = [...project.sources.keys()].filter((path) => sites.packages.includes(project.packageOf(path)));
    sites.gaps.push(
      ...findEscapes(
        tracer,
        sites,
        files.filter((path) => !isRuntimeFile(path, project.textOf(path))),
      ),
    );
    addMissingHandlers(sites);
    sites.registrations.sort(({ call: a }, { call: b }) => (pathOf(a) === pathOf(b) ? a.pos - b.pos : 0));
  }
  return groups.filter((sites) =>
    [sites.constructions, sites.registrations, sites.lists, sites.calls, sites.foreign].some(
      (found) => found.length > 0,
    ),
  );
}
