// Finds entry points at which a framework constructs the server.
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { ts } from "ts-morph";
import { quote } from "../../src/shared/text/quote.js";
import { installedFolder, packageNameOf } from "../project/packages.js";
import { pathOf, readSource } from "../project/project.js";
import type { FlowTracer } from "../syntax/flow-tracer.js";
import {
  descendants,
  finalProperty,
  hasSpread,
  heldBy,
  isFunction,
  lastName,
  propertyOf,
  receiverOf,
  returnsOf,
} from "../syntax/nodes.js";
import { indexOf } from "../syntax/scope.js";
import { type External, isExternal, isNode, Tracer } from "../syntax/tracer.js";
import { namesOfDefinitions } from "./names.js";
import { isRuntimeCall } from "./recognise-helper.js";
import { type Sdk, sdkOf, serverType } from "./sdk.js";
import type { Construction, Framework, Gap, Sites } from "./sites.js";

type Call = ts.CallExpression | ts.NewExpression;

const MCP_HANDLER = /^(mcp-handler|@vercel\/mcp-adapter)$/;
const MCP_NEST = "@rekog/mcp-nest";
const MAKES_SERVER = /^(create(Sdk)?M[cC][pP](Server|Handler)|M[cC][pP]Server|LiteMCP)$/;

const callsIn = (file: ts.SourceFile): Call[] => [...indexOf(file).calls.values()].flat();

/** Both frameworks moved to SDK v2 with their own version 2. */
function serverOf({ project }: Tracer, { file, specifier, path }: External): External {
  const isV2 = project.dependency(file, specifier).major >= 2 || path[0] === "McpStrategy";
  return { specifier: `@modelcontextprotocol/${isV2 ? "server" : "sdk"}`, file, path: ["McpServer", "new"] };
}

function hasServerMutator(file: string): boolean {
  const folder = installedFolder(file, MCP_NEST);
  const types = folder && join(folder, "dist/mcp/interfaces/mcp-options.interface.d.ts");
  return !types || !existsSync(types) || readSource(types).text.includes("serverMutator");
}

function readNest(tracer: Tracer, call: Call, isAsync: boolean): Framework {
  const given = tracer.literal(call.arguments?.[0]);
  const [factory] = isAsync && given ? tracer.member(given, "useFactory").filter(isNode).filter(isFunction) : [];
  const [returned, ...others] = factory ? returnsOf(factory) : [];
  const options = isAsync ? (others.length === 0 ? tracer.literal(returned) : undefined) : given;
  const mutator = options && finalProperty(options, "serverMutator");
  const mayBeHidden =
    options && !mutator && (propertyOf(options, "serverMutator") || hasSpread(options))
      ? tracer.project.filesWithWord("serverMutator").length > 0
      : false;
  const obstacle =
    !options || mayBeHidden
      ? "mcp-nest's options are not an object literal, so `serverMutator` cannot be set"
      : hasServerMutator(pathOf(call))
        ? undefined
        : "this version of mcp-nest has no `serverMutator` option: upgrade it";
  return { name: "mcp-nest", options, setUp: mutator && heldBy(mutator), obstacle };
}

function readFramework(tracer: Tracer, call: Call, { specifier, path }: External): Framework | undefined {
  const [name, member] = [packageNameOf(specifier), path.join(".")];
  const [setUp] = call.arguments ?? [];
  if (MCP_HANDLER.test(name) && member === "createMcpHandler" && setUp) return { name: "mcp-handler", setUp };
  if (name === MCP_NEST && /^(McpModule\.forRoot(Async)?|McpStrategy)$/.test(member))
    return readNest(tracer, call, member.endsWith("Async"));
  return undefined;
}

/** The names in mcp-nest's `@Tool({ name })` decorators. */
function decoratedNames(tracer: Tracer): ts.StringLiteralLike[] {
  const { project } = tracer;
  const definitions = [...project.sources]
    .filter(([, { text }]) => text.includes("@Tool("))
    .flatMap(([file]) => indexOf(project.parse(file)).calls.get("Tool") ?? [])
    .flatMap((call) => tracer.literal(call.arguments?.[0]) ?? []);
  return namesOfDefinitions(tracer, definitions);
}

/** The servers of Vercel's mcp-handler and of mcp-nest. Tells `flow` which parameters receive them. */
export function findFrameworkServers(flow: FlowTracer): { construction: Construction; gap?: Gap }[] {
  const { project } = flow;
  // The flow tracer must not cache anything before it knows those parameters.
  const tracer = new Tracer(project);
  const calls = [...project.sources]
    .filter(([, { text }]) => /mcp-(handler|adapter|nest)|createMcpHandler/.test(text))
    .flatMap(([file]) => callsIn(project.parse(file)));
  return calls.flatMap((node) => {
    const callee = tracer.trace(node.expression).find(isExternal);
    const framework = callee && readFramework(tracer, node, callee);
    if (!framework) return [];
    const server = serverOf(tracer, callee);
    const callbacks = framework.setUp ? tracer.trace(framework.setUp).filter(isNode).filter(isFunction) : [];
    for (const { parameters } of callbacks) if (parameters[0]) flow.givenByDependency.set(parameters[0], server);
    const hardened = callbacks
      .flatMap((callback) => descendants(callback, ts.isCallExpression))
      .find((call) => /harden$/i.test(lastName(call.expression) ?? "") && isRuntimeCall(tracer, call, "harden"));
    const construction: Construction = {
      sdk: sdkOf(tracer, server) as Sdk,
      kind: "high-level",
      node,
      framework,
      hardened,
    };
    if (framework.name === "mcp-handler" && callbacks.length > 0) return [{ construction }];
    const isNest = framework.name === "mcp-nest";
    const reason = isNest ? "mcp-nest registers the tools" : "the function that registers the tools was not found";
    return [{ construction, gap: { node, reason, names: isNest ? decoratedNames(tracer) : [], isCertain: true } }];
  });
}

/** The dependency that an expression comes from, unless the codemods know it or it is one of the project's packages. */
function foreignOrigin(tracer: FlowTracer, expression: ts.Node): External | undefined {
  const { project } = tracer;
  const origin = tracer.trace(expression).find(isExternal);
  const name = origin && packageNameOf(origin.specifier);
  if (!origin || !name || sdkOf(tracer, origin) || isBuiltin(name) || MCP_HANDLER.test(name) || name === MCP_NEST)
    return undefined;
  return [...project.sources.keys()].some((file) => project.packageOf(file).manifest.name === name)
    ? undefined
    : origin;
}

/** Records servers that unknown libraries construct, so that they are reported as not fixed. */
export function addForeignServers(tracer: FlowTracer, file: ts.SourceFile, sites: Sites): void {
  // A library that is given one of the project's own servers, or a function that makes one, only hosts it.
  const isGivenServer = (call: Call): boolean =>
    [...(call.arguments ?? [])]
      .flatMap((argument) => tracer.trace(argument))
      .flatMap((value) =>
        isNode(value) && isFunction(value) ? returnsOf(value).flatMap((each) => tracer.trace(each)) : value,
      )
      .some((value) => serverType(tracer, value));
  const add = (node: Call, { specifier }: External): void => {
    const reason = `${quote(packageNameOf(specifier))} constructs this server, so the codemods cannot edit it`;
    sites.foreign.push({ node, reason });
  };
  for (const [name, calls] of indexOf(file).calls)
    for (const call of MAKES_SERVER.test(name) || name === "connect" ? calls : []) {
      const receiver = name === "connect" && ts.isCallExpression(call) ? receiverOf(call) : undefined;
      if (name !== "connect") {
        const origin = foreignOrigin(tracer, call.expression);
        if (origin && !isGivenServer(call)) add(call, origin);
      } else if (receiver && isGivenServer(call)) {
        const made = tracer.only(receiver);
        const maker = made && ts.isCallExpression(made) ? made : undefined;
        const origin = foreignOrigin(tracer, maker?.expression ?? receiver);
        const isNoted = origin?.path.some((step) => MAKES_SERVER.test(step));
        if (origin && !isNoted && !(maker && isGivenServer(maker))) add(call, origin);
      }
    }
}
