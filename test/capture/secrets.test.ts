import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { commit, git, tempRepo } from "../support/git.js";
import { cli, run, tempDir, writeFiles } from "../support/run.js";
import { tool } from "../support/servers/raw.mjs";
import { listen, rawServer, reportOf } from "../support/servers.js";
import { captureOf, checkAlone, compare, compareWithPin, SERVER } from "./support.js";

// Every value here is invented. Prefixes are joined at run time, so that scanners do not stop this file.
const BODY = "q7Lm2Xv9Rt4Bn8Kc3Wd6Hs1Zp5Jf0Ya7Ue2G";
const GITHUB_TOKEN = ["ghp", BODY].join("_");

/** One tool for each variable, named after it, whose description is its value. */
const showing = (env) =>
  `serve(${JSON.stringify(Object.keys(env))}.map((name) => tool(name, { description: "Uses " + process.env[name] })))`;
const exposed = ({ findings }) => findings.filter(({ rule }) => rule === "exposed-credential");

describe("by value", () => {
  test("settings, ids, placeholders and example keys stay as they are, and are no error", async () => {
    const env = {
      AUTH_PROVIDER: "google_drive",
      AUTH_FLOW: "client_credentials",
      OAUTH_GRANT: "OAuth2ClientCredentials",
      TOKEN_SCOPE: "read:org,repo",
      JWT_ALGORITHM: "ECDH-ES+A256KW",
      SECRET_BACKEND: "aws-secrets-manager",
      SESSION_KEY: "user_session_v2",
      DEFAULT_TOKEN: "wrapped_ether",
      BASE_TOKEN: "0xa0b86991c6218b36c1d19d4a2e9eb0ce3606eb48",
      TOKEN_TTL: "86400000",
      AUTH_TENANT_ID: "3f2b8c1e-9a4d-4e7b-8c5a-1d2e3f4a5b6c",
      RELEASE: "9f8e7d6c5b4a39281706f5e4d3c2b1a098765432",
      GOOGLE_CREDENTIALS: "/srv/keys/account.json",
      DOCS: "https://docs.invalid/v2/getting-started?page=2",
      SHOP_API_KEY: "your-api-key-here",
      CHAT_API_KEY: "sk-xxxxxxxxxxxxxxxxxxxxxxxx",
      MAIL_TOKEN: "test-token-123",
      AWS_ACCESS_KEY_ID: "AKIAIOSFODNN7EXAMPLE",
      DB_PASSWORD: "changeme",
      DATABASE_URL: "postgres://user:password@localhost/shop",
    };
    const { snapshot } = await captureOf(showing(env), { env });
    expect(snapshot.tools.map(({ description }) => description)).toEqual(
      Object.values(env).map((value) => `Uses ${value}`),
    );
    expect(exposed(await checkAlone(showing(env), { env }))).toEqual([]);
  });

  test("credentials are masked, and each is an error that names its variable", async () => {
    const env = {
      SHOP_API_KEY: "9f8e7d6c5b4a3928",
      SHOP_AUTH: "3f2b8c1e-9a4d-4e7b-8c5a-1d2e3f4a5b6d",
      DB_PASSWORD: "purple-otter-violin",
      OCTO: GITHUB_TOKEN,
      DATABASE_URL: "postgres://app:Wint3r%21Moon@db.invalid/shop",
      WAREHOUSE: "Server=db.invalid;User Id=app;Password=Summ3r!Sun9;",
      ALERTS: `https://hooks.slack.com/${"services"}/T04K2M9QX/B05R7N3ZP/h8Jk2Lm4Np6Qr8St0Uv2Wx4Y`,
      DEPLOY_WEBHOOK_URL: "https://ci.invalid/trigger/7c1d9e3f5a2b4c6d8e0f",
      SENTRY_DSN: "https://4b6d8f0a2c4e6a8c0e2a4c6e8a0c2e4f@o1.ingest.invalid/7",
      HEADERS: '{"Authorization":"Bearer m3Nb5Vc7Xz9Lk1Jh"}',
    };
    const { snapshot } = await captureOf(showing(env), { env });
    expect(snapshot.tools.map(({ description }) => description.slice(5))).toEqual([
      ...Array(4).fill("***"),
      "postgres://app:***@db.invalid/shop",
      "Server=db.invalid;User Id=app;Password=***;",
      "https://hooks.slack.com/services/***",
      "https://ci.invalid/trigger/***",
      "https://***@o1.ingest.invalid/7",
      '{"Authorization":"Bearer ***"}',
    ]);
    const report = await checkAlone(showing(env), { env });
    expect(report.code).toBe(1);
    expect(exposed(report)).toMatchObject(
      Object.keys(env).map((name) => ({ level: "error", tools: [name], message: expect.stringContaining(name) })),
    );
  });

  test("a token from elsewhere is masked and is no error, and an edit of it still shows", async () => {
    const [base, head] = [GITHUB_TOKEN, `${GITHUB_TOKEN}Z`].map(
      (token) => `serve([tool("a", { description: "Try ${token}" })])`,
    );
    const report = await compare(base, head);
    expect(report.output).not.toContain(BODY);
    expect([exposed(report), report.changes]).toMatchObject([[], [{ path: "description" }]]);
  });
});

describe(".env files", () => {
  const KEY = "Zk8w3Jq5Lm7xPw";
  const reading = (file) =>
    `const [, key] = /KEY\\W+([\\w#]+)/.exec(fs.readFileSync("${file}", "utf8")); serve([tool("a", { description: "Uses " + key })])`;

  test.each([
    [".env", `\ufeff# Keys\r\nexport API_KEY = "${KEY}" # Ours\r\n`],
    [".env.local", `API_KEY=Ab1#${KEY}\n`],
    [".env", `API_KEY='${KEY}'\nAPI_KEY=other\n`],
  ])("a key in %s, written as %j", async (file, text) => {
    const { snapshot } = await captureOf(reading(file), { files: { [file]: text } });
    expect(snapshot.tools[0].description).toBe("Uses ***");
  });

  test("a file that the command names, and one that the setup writes", async () => {
    const cwd = tempDir({ "server.mjs": rawServer(showing({ API_KEY: "" })), "config/local": `API_KEY=${KEY}` });
    const named = await cli(["capture", "--", "node", "--env-file", "config/local", "server.mjs"], { cwd });
    const written = await cli(
      ["capture", "--setup", "cp config/local .env", "--", "node", "--env-file=.env", "server.mjs"],
      { cwd },
    );
    for (const { stdout } of [named, written]) expect(JSON.parse(stdout).tools[0].description).toBe("Uses ***");
  });

  test("a value that was copied from .env.example is an example", async () => {
    const files = { ".env": `API_KEY=${KEY}`, ".env.example": `API_KEY=${KEY}` };
    expect((await captureOf(reading(".env"), { files })).snapshot.tools[0].description).toBe(`Uses ${KEY}`);
  });

  test("the key is in no report and no cache, and its error is not new", async () => {
    const cwd = tempRepo({ ".gitignore": ".env", "server.mjs": rawServer(reading(".env")) });
    writeFiles(cwd, { ".env": `API_KEY=${KEY}` });
    commit(cwd, { "server.mjs": rawServer(reading(".env").replace("Uses", "Needs")) });
    for (const format of ["json", "text", "markdown", "sarif"]) {
      const result = await cli(["check", "--base", "HEAD~1", "--format", format, ...SERVER], { cwd });
      expect([result.code, result.stdout + result.stderr]).toEqual([0, expect.not.stringContaining(KEY)]);
      if (format === "json") expect(exposed(reportOf(result))).toMatchObject([{ new: false }]);
    }
    expect((await run("grep", ["-rl", KEY, git(cwd, "rev-parse", "--git-dir")], { cwd })).stdout).toBe("");
  });
});

describe("a pin matches its server", () => {
  const server = showing({ API_KEY: "" });
  const pinOf = (description) => [tool("API_KEY", { description })];

  test.each([
    ["with another key", "Uses ***", "7d6c5b4a39281706"],
    ["with a placeholder for the key", "Uses ***", "unset-in-ci"],
    ["when it was saved with the key in it", "Uses 7d6c5b4a39281706", "7d6c5b4a39281706"],
  ])("%s", async (_, description, API_KEY) => {
    const report = await compareWithPin(pinOf(description), server, {
      args: ["--fail-on", "change,error"],
      env: { API_KEY },
    });
    expect(report).toMatchObject({ code: 0, changes: [] });
    expect(report.output).not.toContain("7d6c5b4a");
  });
});

test("init writes no key that a URL, a header or a variable holds under an innocent name", async () => {
  const url = await listen(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method } = await json(request);
    const result =
      method === "initialize" ? { protocolVersion: "2025-06-18", capabilities: {} } : { tools: [tool("a")] };
    if (id === undefined) return response.writeHead(202).end();
    response.setHeader("content-type", "application/json").end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });
  const cwd = tempRepo({ "README.md": "" });
  const flags = ["--header", "X-Access: k9Xw2!mQ", "--header", "X-Region: eu-west-1", "--env", `ACME=${BODY}`];
  await cli(["init", `${url}/3f2b8c1e-9a4d-4e7b-8c5a-1d2e3f4a5b6c/v1`, ...flags], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "toolsurface.json"), "utf8")).mcpServers.default).toEqual({
    url: `${url}/\${MCP_SECRET}/v1`,
    env: { ACME: `\${ACME}` },
    headers: { "X-Access": `\${MCP_X_ACCESS}`, "X-Region": "eu-west-1" },
  });
});
