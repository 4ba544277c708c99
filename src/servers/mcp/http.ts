import { unescape as decode } from "node:querystring";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import type { ClientKind, View } from "../../model/snapshot.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { type Json, own } from "../../shared/json.js";
import { restoreIndexKeys } from "../../shared/parse-json.js";
import { within } from "../../shared/process/within.js";
import { addSecret } from "../../shared/secrets/known.js";
import { excerpt } from "../../shared/text/redact.js";
import type { Attempt } from "./attempt.js";
import { discover, type Greeting, initialize, ModernRefusal, refuseIfModern, type Session } from "./handshake.js";
import { HttpError, type Watcher, watchedFetch } from "./http-fetch.js";
import { Refusal, Rpc } from "./rpc.js";

/** How long a probe may go unanswered. The server is already listening, so silence means that it ignores it. */
const SILENCE_MS = 3_000;
/** Time for the SDK to deliver what an ended stream held. */
const DRAIN_MS = 100;

const CUT = "The server's answer ended before it was complete. See the server's log, and any proxy in between.";

/**
 * Moves a URL's credentials into a header, since the SDK would drop them when it follows a redirect or an SSE endpoint.
 */
function moveCredentials(address: URL): { url: URL; headers: Record<string, string> } {
  const url = new URL(address);
  if (!url.username && !url.password) return { url, headers: {} };
  const basic = Buffer.from(`${decode(url.username)}:${decode(url.password)}`).toString("base64");
  addSecret(basic);
  url.username = url.password = "";
  return { url, headers: { Authorization: `Basic ${basic}` } };
}

function explain(error: unknown): ToolsurfaceError {
  if (error instanceof ToolsurfaceError) return error;
  const next = "Check that the URL is the server's MCP endpoint, and see its log.";
  return new ToolsurfaceError(
    `The server's answer is incomplete or not MCP. ${next}`,
    `  | ${excerpt(messageOf(error), 500)}`,
  );
}

async function connect(attempt: Attempt, address: URL, kind: "streamable" | "sse") {
  const { url, headers } = moveCredentials(address);
  /** For each request whose stream can be resumed, the id of its last event. */
  const lastEvents = new Map<Json | undefined, string>();
  let sendsNotifications = false;
  const rpc = new Rpc(async (message) => {
    const sent = message as JSONRPCMessage;
    const options = { onresumptiontoken: (event: string) => lastEvents.set(message.id, event) };
    await (transport instanceof SSEClientTransport ? transport.send(sent) : transport.send(sent, options)).catch(
      (error) => {
        throw explain(error);
      },
    );
  });
  const watcher: Watcher = {
    headers: { ...headers, ...attempt.target.headers },
    lines: new Set(),
    onFailure: (error) => rpc.fail(error),
    onEnd(request) {
      setTimeout(() => {
        if (kind === "sse" && !request) rpc.fail(new ToolsurfaceError(CUT));
        if (kind === "streamable" && !lastEvents.has(request?.id)) rpc.reject(request?.id, new ToolsurfaceError(CUT));
      }, DRAIN_MS).unref();
    },
  };
  const watched = watchedFetch(watcher);
  let refusal: unknown;
  const fetch: typeof watched = async (input, init) => {
    if ((init?.method ?? "GET") !== "GET") return watched(input, init);
    if (kind === "sse")
      return watched(input, init).catch((error) => {
        refusal = error;
        rpc.fail(error);
        throw error;
      });
    // A GET opens the stream of notifications or resumes an answer. The SDK also resumes one that ended in an error.
    const event = new Headers(init?.headers).get("last-event-id");
    const [resumed] = [...lastEvents].findLast(([, last]) => last === event) ?? [];
    const noStream = new Response(null, { status: 405 });
    if (resumed === undefined ? !sendsNotifications : !rpc.isWaitingFor(resumed)) return noStream;
    return watched(input, init).catch(() => {
      rpc.reject(resumed, new ToolsurfaceError(CUT));
      return noStream;
    });
  };
  const transport = new (kind === "sse" ? SSEClientTransport : StreamableHTTPClientTransport)(url, { fetch });
  transport.onmessage = (message) => {
    try {
      rpc.receive(restoreIndexKeys(message as Json, "The server's answer"));
    } catch (error) {
      rpc.fail(explain(error));
    }
  };
  attempt.onClose(async () => {
    if (transport instanceof StreamableHTTPClientTransport)
      await within(
        1_000,
        transport.terminateSession().catch(() => {}),
      );
    await transport.close();
  });
  await transport.start().catch((error) => {
    throw explain(refusal ?? error);
  });
  const restartCount = (): void => {
    for (const lines of watcher.lines) lines.restartCount();
  };
  const legacy = async (client: ClientKind): Promise<Session> => {
    const greeting = await initialize(rpc, client, ({ protocolVersion, capabilities }) => {
      transport.setProtocolVersion(protocolVersion);
      sendsNotifications = own(capabilities.tools, "listChanged") === true;
    });
    return { rpc, greeting, restartCount };
  };
  return { rpc, restartCount, legacy };
}

function rpcErrorIn({ body }: HttpError): Json | undefined {
  try {
    return own(JSON.parse(body), "error");
  } catch {
    return undefined;
  }
}

/** Undefined if the server does not speak 2026-07-28. */
function probeModern(rpc: Rpc, client: ClientKind): Promise<Greeting | undefined> {
  return discover(rpc, client).catch((error: unknown) => {
    if (error instanceof ModernRefusal) throw error;
    if (!(error instanceof HttpError)) return undefined;
    // These statuses say nothing about the protocol version. Falling back on them would randomly lose a modern server's
    // cache hints.
    if ([401, 403, 429, 502, 503, 504].includes(error.status)) throw error;
    refuseIfModern(rpcErrorIn(error), error.evidence);
    return undefined;
  });
}

/** Tries the view's era, then the other era, then the SSE transport of 2024-11-05. */
export async function openHttp(attempt: Attempt, url: URL, { era, client }: View): Promise<Session> {
  const { rpc, restartCount, legacy } = await connect(attempt, url, "streamable");
  const probe = era === "modern" ? probeModern(rpc, client) : undefined;
  const quick = probe && (await within(SILENCE_MS, probe));
  if (quick) return { rpc, restartCount, greeting: quick };
  try {
    const session = await legacy(client);
    return { ...session, greeting: (await Promise.race([probe, undefined])) ?? session.greeting };
  } catch (error) {
    const late = error instanceof Refusal ? await (probe ?? probeModern(rpc, "full")) : undefined;
    if (late) return { rpc, restartCount, greeting: late };
    if (!(error instanceof HttpError && [400, 404, 405].includes(error.status))) throw error;
    const sse = await connect(attempt, url, "sse").catch((sseError: unknown) => {
      throw sseError instanceof HttpError && sseError.status >= 404 && sseError.status <= 406 ? error : sseError;
    });
    return sse.legacy(client);
  }
}
