import type { IncomingMessage } from "node:http";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { ToolsurfaceError } from "../../shared/errors.js";
import { type JsonObject, own } from "../../shared/json.js";
import { markIndexKeys } from "../../shared/parse-json.js";
import { excerpt } from "../../shared/text/redact.js";
import { VERSION } from "../../shared/version.js";
import { LineBuffer } from "./lines.js";
import { Refusal } from "./rpc.js";

/** Statuses whose body we do not need. That body is drained, so that the connection can be used again. */
const UNREAD = [204, 205, 301, 302, 303, 304, 307, 308];

export class HttpError extends Refusal {
  constructor(
    readonly status: number,
    readonly body: string,
  ) {
    const next =
      status === 401 || status === 403
        ? "Pass its credentials in an `Authorization` header, with `--header` or `headers`."
        : status < 500
          ? "Check the URL's path, which often ends in /mcp or /sse."
          : "See the server's log.";
    super(`The server answered HTTP ${status}. ${next}`, body.trim() && `  | ${excerpt(body)}`);
    this.isOutage = status === 429 || status >= 500;
  }
}

export interface Watcher {
  headers: Record<string, string>;
  lines: Set<LineBuffer>;
  /** A body has ended or was cut. `request` is the message that it answered, if any. */
  onEnd(request: JsonObject | undefined): void;
  onFailure(error: Error): void;
}

/** An empty chunk would stall the stream. */
function marked(lines: string): Uint8Array[] {
  return lines ? [Buffer.from(markIndexKeys(lines))] : [];
}

/**
 * Uses node:http, because Node's `fetch` compiles a parser on first use, which takes longer than the rest of a capture.
 */
function send(url: URL, { method, body, signal }: RequestInit, headers: Headers): Promise<IncomingMessage> {
  const request = url.protocol === "https:" ? httpsRequest : httpRequest;
  const sent = { "user-agent": `toolsurface/${VERSION}`, ...Object.fromEntries(headers) };
  return new Promise((resolve, reject) => {
    // We abort by hand, because Node's `signal` option raises an unhandled error on a pooled socket.
    const abort = (): void => void outgoing.destroy();
    signal?.addEventListener("abort", abort);
    const outgoing = request(url, { method, headers: sent }, resolve)
      .on("close", () => signal?.removeEventListener("abort", abort))
      .on("error", ({ code, message }: NodeJS.ErrnoException) => {
        const next = "Check the URL and that the server is running, or give its command too.";
        reject(new ToolsurfaceError(`The URL could not be reached (${code}). ${next}`, message && `  | ${message}`));
      })
      .end(body ?? undefined);
  });
}

function decompressed(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"] ?? "";
  if (!/gzip|deflate|br/i.test(encoding)) return response;
  // A failure reaches whoever reads the result.
  return pipeline(response, /br/i.test(encoding) ? createBrotliDecompress() : createUnzip(), () => {});
}

/** The `fetch` under the SDK's transports. It adds headers, bounds each body, keeps key order and reports its end. */
export function watchedFetch(watcher: Watcher): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return async (url, init = {}) => {
    const request: JsonObject | undefined = typeof init.body === "string" ? JSON.parse(init.body) : undefined;
    const headers = new Headers(init.headers);
    for (const [name, value] of Object.entries(watcher.headers)) headers.set(name, value);
    const modernVersion = own(own(request?.params, "_meta"), "io.modelcontextprotocol/protocolVersion");
    if (modernVersion) {
      headers.set("MCP-Protocol-Version", String(modernVersion));
      headers.set("Mcp-Method", String(request?.method));
    }
    const source = await send(new URL(url), init, headers);
    const status = source.statusCode ?? 0;
    const head = { status, headers: Object.entries(source.headers).map(([name, value]) => [name, String(value)]) };
    if (UNREAD.includes(status)) {
      source.resume();
      return new Response(null, head);
    }

    const lines = new LineBuffer();
    watcher.lines.add(lines);
    async function* read(): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of decompressed(source)) yield* marked(lines.push(chunk));
        yield* marked(lines.flush());
      } catch (error) {
        if (error instanceof ToolsurfaceError) watcher.onFailure(error);
      }
      if (status < 300) watcher.onEnd(request);
    }
    if (status >= 400) throw new HttpError(status, await new Response(read()).text());
    return new Response(read(), head);
  };
}
