// A stateful stand-in for GitHub on loopback. This file is the HTTP side: routing, schemas, tokens, paging and faults.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { Ajv } from "ajv";
import { ApiError, FakeRepository } from "./fake-repository.js";

export const TOKEN = "ghs_0123456789abcdefghijklmnopqrstuvwxyz";
export const ACTIONS_BOT = { login: "github-actions[bot]", type: "Bot" };

const { operations } = JSON.parse(readFileSync(new URL("rest-schemas.json", import.meta.url), "utf8"));
const ajv = new Ajv({ strict: false, validateFormats: false });
const coercingAjv = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

/** GitHub ignores unknown keys. We refuse them, so that a misspelt one fails a test. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.type === "object" && value.properties ? { ...value, additionalProperties: false } : value,
  );

const ROUTES = Object.entries(operations).map(([id, { method, path, query, body }]) => ({
  id,
  method,
  pattern: new RegExp(
    `^${path
      .replaceAll(".", "\\.")
      .replace("{ref}", "(?<ref>.+)")
      .replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`,
  ),
  validQuery: coercingAjv.compile(closed({ type: "object", properties: query })),
  validBody: ajv.compile(closed(body ?? {})),
}));

/** Serves the bare repository at `gitDir`, whose name must be `repo.git`, as `owner/repo`. */
export async function startFakeGitHub(gitDir) {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const github = Object.assign(new FakeRepository(gitDir, url), {
    url,
    // Under a path, as on GitHub Enterprise Server.
    apiUrl: `${url}/api/v3`,
    /** Whose token TOKEN is. */
    user: ACTIONS_BOT,
    permissions: { contents: "write", "pull-requests": "write" },
    requests: [],
    /** Requests that GitHub's description does not allow. */
    violations: [],
    /** Each `{ operation, status, message, headers, afterEffect }` answers one request. */
    faults: [],
    /** By operation: a function that is awaited before a request is answered. */
    before: {},
    writes: () => github.requests.filter(({ method }) => method !== "GET").map(({ operation }) => operation),
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  });

  server.on("request", async (request, response) => {
    const body = await buffer(request);
    const address = new URL(request.url, url);
    if (address.pathname.startsWith("/owner/repo.git/")) return serveGit(gitDir, request, address, body, response);
    let answer: { status: number; data?: unknown; headers?: object };
    try {
      answer = await answerApi(github, request, address, body.length ? JSON.parse(body) : undefined);
    } catch (error) {
      if (!(error instanceof ApiError)) github.violations.push(error.stack);
      answer = { status: error.status ?? 400, data: { message: error.message }, headers: error.headers };
    }
    response.writeHead(answer.status, { "content-type": "application/json; charset=utf-8", ...answer.headers });
    response.end(JSON.stringify(answer.data));
  });
  return github;
}

async function answerApi(github, { method, headers }, address, body) {
  if (headers.authorization?.split(" ")[1] !== TOKEN) throw new ApiError(401, "Bad credentials");
  if (address.pathname === "/api/graphql" && /^\{ viewer \{ login \} \}$/.test(body.query))
    return { status: 200, data: { data: { viewer: { login: github.user.login } } } };

  const path = decodeURIComponent(address.pathname.replace(/^\/api\/v3/, ""));
  const route = ROUTES.find((candidate) => candidate.method === method && candidate.pattern.test(path));
  if (!route || !address.href.startsWith(github.apiUrl)) throw new Error(`No such operation: ${method} ${address}`);
  const query = Object.fromEntries(address.searchParams);
  if (!route.validQuery(query)) throw new Error(`${route.id}: ${ajv.errorsText(route.validQuery.errors)}`);
  if (!route.validBody(body)) throw new Error(`${route.id}: ${ajv.errorsText(route.validBody.errors)}`);
  github.requests.push({ method, operation: route.id, query, body });

  const parameters = { ...route.pattern.exec(path).groups, ...query, ...body };
  if (parameters.repo && `${parameters.owner}/${parameters.repo}` !== "owner/repo")
    throw new ApiError(404, "Not Found");
  const granted = github.permissions[/^(git\/|repos\/compare)/.test(route.id) ? "contents" : "pull-requests"];
  if (route.id !== "users/get-authenticated" && granted !== "write" && !(granted === "read" && method === "GET"))
    throw new ApiError(403, "Resource not accessible by integration");

  await github.before[route.id]?.();
  const perform = () => github[route.id](parameters);
  const fault = github.faults.find(({ operation }) => operation === route.id);
  if (fault) {
    github.faults.splice(github.faults.indexOf(fault), 1);
    if (fault.afterEffect) perform();
    throw new ApiError(fault.status, fault.message ?? "Server Error", fault.headers);
  }
  const data = perform();
  return Array.isArray(data) ? page(data, query, address) : { status: method === "DELETE" ? 204 : 200, data };
}

function page(items, { page: number = 1, per_page = 30 }, address) {
  const size = Math.min(per_page, 100);
  address.searchParams.set("page", number + 1);
  const headers = items.length > number * size ? { link: `<${address}>; rel="next"` } : {};
  return { status: 200, data: items.slice((number - 1) * size, number * size), headers };
}

/** Git's own HTTP backend, behind the token, as for a private repository. */
function serveGit(gitDir, { method, headers, headersDistinct }, address, input, response) {
  if (headersDistinct.authorization?.length > 1) return response.writeHead(400).end("Duplicate header");
  if (headers.authorization?.split(" ")[1] !== btoa(`x-access-token:${TOKEN}`))
    return response.writeHead(401, { "www-authenticate": "Basic" }).end();
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: dirname(gitDir),
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"],
    PATH_INFO: address.pathname.replace("/owner", ""),
    QUERY_STRING: address.search.slice(1),
    REQUEST_METHOD: method,
    CONTENT_TYPE: headers["content-type"],
    HTTP_CONTENT_ENCODING: headers["content-encoding"],
  };
  // The backend exits with an error after it has answered a request for a missing commit.
  const output = execFileSync("sh", ["-c", "git http-backend || true"], { env, input, stdio: "pipe", maxBuffer: 1e8 });
  const end = output.indexOf("\r\n\r\n");
  const lines = output.toString("utf8", 0, end).split("\r\n");
  response.writeHead(200, Object.fromEntries(lines.map((line) => line.split(": ")))).end(output.subarray(end + 4));
}
