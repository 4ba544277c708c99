import { type ClientKind, MODERN_PROTOCOL } from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { isObject, type Json, type JsonObject, own } from "../../shared/json.js";
import { VERSION } from "../../shared/version.js";
import { Refusal, type Rpc, RpcError } from "./rpc.js";

const NEWEST_LEGACY_PROTOCOL = "2025-11-25";
const CLIENT_INFO = { name: "toolsurface", version: VERSION };

/**
 * The capabilities of each kind of client. A snapshot records which kind took it, so a change here could make saved
 * snapshots stop matching their servers.
 */
const CAPABILITIES: Record<ClientKind, JsonObject> = {
  full: { roots: { listChanged: true }, sampling: {}, elicitation: {} },
  bare: {},
};

const UNSUPPORTED_VERSION = -32022;
/** Only a server of 2026-07-28 or later sends these. */
const MODERN_ERRORS: Record<number, string> = {
  [-32020]: "says that the request's headers do not match its body. Check for a proxy that drops or rewrites headers",
  [-32021]:
    "requires a client capability that toolsurface does not have. Let it list its tools without that capability",
  [UNSUPPORTED_VERSION]: `does not speak protocol ${MODERN_PROTOCOL} or any older version. Update toolsurface`,
};
/** Parse error, invalid request and invalid params. */
const NOT_UNDERSTOOD: unknown[] = [-32700, -32600, -32602];

/** What a server says of itself before it is asked for tools. */
export interface Greeting {
  protocolVersion: string;
  client: ClientKind;
  serverInfo: JsonObject | undefined;
  instructions: string | null;
  capabilities: JsonObject;
  /** What each later request must carry. */
  params: JsonObject;
}

/** An open conversation with a server that is ready to list. */
export interface Session {
  rpc: Rpc;
  greeting: Greeting;
  /** Resets the byte count before each list, since the size limit applies to one list at a time. */
  restartCount(): void;
}

/** A modern server refused the probe. The specification forbids trying the old handshake after that. */
export class ModernRefusal extends Refusal {}

/** Throws if a JSON-RPC error comes from a modern server, unless that server offers an older version too. */
export function refuseIfModern(error: Json | undefined, evidence: string): void {
  const code = own(error, "code");
  const fault = typeof code === "number" && MODERN_ERRORS[code];
  const supported = own(own(error, "data"), "supported");
  const offersLegacy =
    Array.isArray(supported) && supported.some((date) => typeof date === "string" && date <= NEWEST_LEGACY_PROTOCOL);
  if (fault && !(code === UNSUPPORTED_VERSION && offersLegacy))
    throw new ModernRefusal(`The server ${fault}.`, evidence);
}

function modernParams(client: ClientKind): JsonObject {
  return {
    _meta: {
      "io.modelcontextprotocol/protocolVersion": MODERN_PROTOCOL,
      "io.modelcontextprotocol/clientCapabilities": CAPABILITIES[client],
      "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
    },
  };
}

function describeServer(result: JsonObject, serverInfo: Json | undefined) {
  return {
    serverInfo: isObject(serverInfo) ? serverInfo : undefined,
    instructions: typeof result.instructions === "string" ? result.instructions : null,
    capabilities: isObject(result.capabilities) ? result.capabilities : {},
  };
}

/** Undefined if the answer shows an older server, some of which answer any method with a result. */
export async function discover(rpc: Rpc, client: ClientKind): Promise<Greeting | undefined> {
  const params = modernParams(client);
  const result = await rpc.request("server/discover", params).catch((error: unknown) => {
    if (error instanceof RpcError) refuseIfModern(error.error, error.evidence);
    throw error;
  });
  if (!Array.isArray(result.supportedVersions) || !result.supportedVersions.includes(MODERN_PROTOCOL)) return undefined;
  const serverInfo = own(result._meta, "io.modelcontextprotocol/serverInfo") ?? result.serverInfo;
  return { protocolVersion: MODERN_PROTOCOL, client, params, ...describeServer(result, serverInfo) };
}

/** A ping in the modern form. It is harmless to an older server, which must accept a ping before the handshake. */
export function modernPing(rpc: Rpc, client: ClientKind): Promise<unknown> {
  return rpc.request("ping", modernParams(client));
}

async function offer(rpc: Rpc, client: ClientKind, offered: string): Promise<Greeting> {
  let result: JsonObject;
  try {
    const capabilities = CAPABILITIES[client];
    result = await rpc.request("initialize", { protocolVersion: offered, capabilities, clientInfo: CLIENT_INFO });
  } catch (error) {
    // A server should answer with a version of its own, but some refuse ours and list theirs.
    const listed = error instanceof ToolsurfaceError ? error.evidence.match(/202[45]-\d\d-\d\d/g) : null;
    const older = listed
      ?.filter((date) => date < offered)
      .sort()
      .at(-1);
    if (older && offered === NEWEST_LEGACY_PROTOCOL) return offer(rpc, client, older);
    // A strict old server refuses capabilities that were added after it was written.
    if (client === "full" && error instanceof RpcError && NOT_UNDERSTOOD.includes(own(error.error, "code")))
      return offer(rpc, "bare", offered);
    throw error;
  }
  const { protocolVersion, serverInfo } = result;
  if (typeof protocolVersion !== "string")
    throw new ToolsurfaceError("The answer to initialize has no protocolVersion. Check that this is an MCP server.");
  return { protocolVersion, client, params: {}, ...describeServer(result, serverInfo) };
}

/** The handshake of 2025-11-25 and older. `onAgreed` is called before anything more is sent. */
export async function initialize(
  rpc: Rpc,
  client: ClientKind,
  onAgreed?: (greeting: Greeting) => void,
): Promise<Greeting> {
  const greeting = await offer(rpc, client, NEWEST_LEGACY_PROTOCOL);
  onAgreed?.(greeting);
  await rpc.notify("notifications/initialized");
  return greeting;
}
