import { MODERN_PROTOCOL } from "../../model/snapshot.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { isObject, type Json, type JsonObject, own } from "../../shared/json.js";
import { VERSION } from "../../shared/version.js";
import type { Rpc } from "./rpc.js";

const NEWEST_LEGACY_PROTOCOL = "2025-11-25";
const CLIENT_INFO = { name: "toolsurface", version: VERSION };

const MODERN_PARAMS = {
  _meta: {
    "io.modelcontextprotocol/protocolVersion": MODERN_PROTOCOL,
    "io.modelcontextprotocol/clientCapabilities": {},
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
  },
};

/** What a server says of itself before it is asked for tools. */
export interface Greeting {
  protocolVersion: string;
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
  /** Called before each list, since the limit on bytes is for one. */
  restartCount(): void;
}

function greet(
  result: JsonObject,
  protocolVersion: string,
  serverInfo: Json | undefined,
  params: JsonObject,
): Greeting {
  return {
    protocolVersion,
    serverInfo: isObject(serverInfo) ? serverInfo : undefined,
    instructions: typeof result.instructions === "string" ? result.instructions : null,
    capabilities: isObject(result.capabilities) ? result.capabilities : {},
    params,
  };
}

/** Undefined if the answer shows an older server, some of which answer any method with a result. */
export async function discover(rpc: Rpc): Promise<Greeting | undefined> {
  const result = await rpc.request("server/discover", MODERN_PARAMS);
  if (!Array.isArray(result.supportedVersions) || !result.supportedVersions.includes(MODERN_PROTOCOL)) return undefined;
  const serverInfo = own(result._meta, "io.modelcontextprotocol/serverInfo") ?? result.serverInfo;
  return greet(result, MODERN_PROTOCOL, serverInfo, MODERN_PARAMS);
}

/** Harmless to an older server, which must take a ping before the handshake. */
export function modernPing(rpc: Rpc): Promise<unknown> {
  return rpc.request("ping", MODERN_PARAMS);
}

/** The handshake of 2025-11-25 and older. `agreed` hears the version before anything more is sent. */
export async function initialize(rpc: Rpc, agreed?: (protocolVersion: string) => void): Promise<Greeting> {
  const offer = { protocolVersion: NEWEST_LEGACY_PROTOCOL, capabilities: {}, clientInfo: CLIENT_INFO };
  const result = await rpc.request("initialize", offer).catch((error: unknown) => {
    // A server should answer with a version of its own, but some refuse and list theirs.
    const listed = error instanceof ToolsurfaceError ? error.evidence.match(/202[45]-\d\d-\d\d/g) : null;
    const protocolVersion = listed
      ?.filter((date) => date < NEWEST_LEGACY_PROTOCOL)
      .sort()
      .at(-1);
    if (!protocolVersion) throw error;
    return rpc.request("initialize", { ...offer, protocolVersion });
  });
  if (typeof result.protocolVersion !== "string")
    throw new ToolsurfaceError("The answer to initialize has no protocolVersion. Check that this is an MCP server.");
  agreed?.(result.protocolVersion);
  await rpc.notify("notifications/initialized");
  return greet(result, result.protocolVersion, result.serverInfo, {});
}
