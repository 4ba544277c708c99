import { json } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cli, tempDir } from "../support/run.js";
import { freePort, listen, reportOf, SDK_V1, SDK_V2 } from "../support/servers.js";

async function started(args, command, user = "") {
  const port = await freePort();
  return cli([...args, `http://${user}127.0.0.1:${port}/mcp`, "--", "node", ...command, port], { cwd: tempDir() });
}

/** A legacy server that leaves the answer to tools/list to `list`. */
const legacy = (list, resume) =>
  listen(async (request, response) => {
    if (request.method === "GET" && resume) return resume(request, response);
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method } = await json(request);
    if (method === "tools/list") return list(response, id);
    if (method !== "initialize") return response.writeHead(id ? 400 : 202).end();
    const result = { protocolVersion: "2025-11-25", capabilities: { tools: {} } };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });
const events = (response) => response.writeHead(200, { "content-type": "text/event-stream" });

test.each([
  ["v1, streamed", [SDK_V1, "http"], "2025-11-25"],
  ["v1, JSON", [SDK_V1, "json"], "2025-11-25"],
  ["v1, old SSE", [SDK_V1, "sse"], "2025-11-25"],
  ["v2, both eras", [SDK_V2, "both"], "2026-07-28"],
  ["v2, modern only", [SDK_V2, "modern"], "2026-07-28"],
])("%s: started twice on one port and listed", async (_, command, protocolVersion) => {
  const report = reportOf(await started(["check", "--format", "json"], command));
  expect(report).toMatchObject({
    protocolVersion,
    counts: { tools: 2, fields: 2, required: 1 },
    cache: { stable: true },
  });
});

test("a URL that answers before its server is started is refused", async () => {
  const url = await listen((_, response) => response.end());
  const { code, stderr } = await cli(["check", url, "--", "node", SDK_V1, "http", "0"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("the tools of another process would be listed")]);
});

test.each(["http", "sse"])("headers are sent over %s, and never shown", async (kind) => {
  const wanted = ["capture", "--env", "WANTED_AUTH=Bearer right-0123456789"];
  expect((await started([...wanted, "--header", "Authorization: Bearer right-0123456789"], [SDK_V1, kind])).code).toBe(
    0,
  );
  const { code, stderr } = await started(
    [...wanted, "--header", "Authorization: Bearer wrong-0123456789"],
    [SDK_V1, kind],
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining("HTTP 401")]);
  expect(stderr).not.toContain("0123456789");
});

test("credentials in the URL become a header", async () => {
  const wanted = ["capture", "--env", `WANTED_AUTH=Basic ${btoa("me:p@ss")}`];
  expect((await started(wanted, [SDK_V1, "http"], "me:p%40ss@")).code).toBe(0);
});

test("index-like keys keep their order", async () => {
  const wire = '{"name":"a","inputSchema":{"properties":{"b":{},"404":{},"2":{}}}}';
  const url = await legacy((response, id) =>
    events(response).end(`data: {"jsonrpc":"2.0","id":${id},"result":{"tools":[${wire}]}}\n\n`),
  );
  expect((await cli(["capture", url])).stdout.replace(/\s/g, "")).toContain(wire);
});

test("a redirect is followed within the origin, and headers never leave it", async () => {
  const seenElsewhere = [];
  const elsewhere = await listen((request, response) => response.end(seenElsewhere.push(request.url) && ""));
  const redirectingTo = (location) =>
    legacy((response, id) => {
      if (response.req.url === "/mcp") return response.writeHead(307, { location }).end();
      events(response).end(`data: {"jsonrpc":"2.0","id":${id},"result":{"tools":[]}}\n\n`);
    });
  expect(await cli(["capture", await redirectingTo("/mcp/")])).toMatchObject({ code: 0, stderr: "" });
  expect((await cli(["capture", await redirectingTo(elsewhere), "--header", "X-Key: mine"])).code).toBe(2);
  expect(seenElsewhere).toEqual([]);
});

test("a stream that can be resumed is resumed", async () => {
  const url = await legacy(
    (response, id) => events(response).end(`id: ${id}\nretry: 10\ndata: \n\n`),
    (request, response) =>
      events(response).end(
        `data: {"jsonrpc":"2.0","id":${request.headers["last-event-id"]},"result":{"tools":[{"name":"a"}]}}\n\n`,
      ),
  );
  expect(JSON.parse((await cli(["capture", url])).stdout).tools).toEqual([{ name: "a" }]);
});

test.each([
  [
    "a stream that is cut",
    (response) => events(response).write('data: {"jsonrpc":"2.0","res', () => response.destroy()),
    "ended before it was complete",
  ],
  ["a stream that ends early", (response) => events(response).end(": nothing\n\n"), "ended before it was complete"],
  [
    "a stream that cannot be resumed",
    (response) => events(response).end("id: 1\nretry: 10\ndata: \n\n"),
    "ended before it was complete",
  ],
  [
    "half a JSON body",
    (response) => response.setHeader("content-type", "application/json").end('{"jsonrpc":'),
    "incomplete",
  ],
  ["a web page", (response) => response.setHeader("content-type", "text/html").end("<p>Hello</p>"), "not MCP"],
  ["a server error", (response) => response.writeHead(500).end("database is down"), "database is down"],
])("%s is a failure", async (_, list, message) => {
  const { code, stdout, stderr } = await cli(["check", await legacy(list)]);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});

test("all pages are read", async () => {
  let page = 0;
  const url = await legacy((response, id) => {
    const result = { tools: [{ name: `t${page}` }], nextCursor: ++page < 40 ? String(page) : null };
    events(response).end(`data: ${JSON.stringify({ jsonrpc: "2.0", id, result })}\n\n`);
  });
  const { stdout, stderr } = await cli(["capture", url]);
  expect([JSON.parse(stdout).tools.length, stderr]).toEqual([40, ""]);
});

test("an endless body is refused", async () => {
  const megabyte = Buffer.alloc(1 << 20, "x");
  const url = await legacy((response) => {
    events(response).write("data: ");
    for (let sent = 0; sent < 70; sent++) response.write(megabyte);
  });
  expect((await cli(["capture", url])).stderr).toContain("64 MB");
});

test("a wrong path and a closed port are named", async () => {
  const url = await listen((_, response) => response.writeHead(404).end());
  expect((await cli(["check", url])).stderr).toContain("HTTP 404. Check the URL's path");
  expect((await cli(["check", `http://127.0.0.1:${await freePort()}/mcp`])).stderr).toContain("ECONNREFUSED");
});

test("a server that exits before it listens is a failure with its output", async () => {
  const { code, stderr } = await started(["check"], ["-e", "console.log('no database'); process.exit(3)"]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/code 3[\s\S]*\| no database/)]);
});

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
])("an answer compressed with %s is read", async (encoding, compress) => {
  const url = await legacy((response, id) =>
    response
      .writeHead(200, { "content-type": "application/json", "content-encoding": encoding })
      .end(compress(JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [{ name: "a" }] } }))),
  );
  expect(JSON.parse((await cli(["capture", url])).stdout).tools).toEqual([{ name: "a" }]);
});

test("a probe that is refused in an event with an id does not fail a slow list", async () => {
  const url = await listen(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method } = await json(request);
    if (id === undefined) return response.writeHead(202).end();
    const results = { initialize: { protocolVersion: "2025-11-25", capabilities: {} }, "tools/list": { tools: [] } };
    const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: "Unknown" } };
    const event = `id: e${id}\nretry: 10\ndata: ${JSON.stringify({ jsonrpc: "2.0", id, ...answer })}\n\n`;
    setTimeout(() => events(response).end(event), method === "tools/list" ? 500 : 0);
  });
  expect(await cli(["capture", url])).toMatchObject({ code: 0, stderr: "" });
});

test.each([
  [["2027-12-01"], 2, ["server/discover"]],
  [["2027-12-01", "2025-11-25"], 2, ["server/discover", "initialize"]],
])(
  "a modern server that supports %j is asked for the old handshake only if it offers it",
  async (supported, code, asked) => {
    const methods = [];
    const url = await listen(async (request, response) => {
      const { id, method } = await json(request);
      methods.push(method);
      const error = { code: -32022, message: "Unsupported protocol version", data: { supported } };
      response.writeHead(method === "initialize" ? 500 : 400).end(JSON.stringify({ jsonrpc: "2.0", id, error }));
    });
    const result = await cli(["capture", url]);
    expect([result.code, methods]).toEqual([code, asked]);
    expect(result.stderr).toContain(asked.length > 1 ? "HTTP 500" : "does not speak protocol 2026-07-28");
  },
);

test("the advice on a 401 is whole", async () => {
  const url = await listen((_, response) => response.writeHead(401).end());
  expect((await cli(["capture", url])).stderr).toContain("in an `Authorization` header, with `--header` or `headers`.");
});
