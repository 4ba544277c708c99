import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { findProgram } from "../../src/shared/process/programs.js";
import { git, tempRepo } from "../support/git.js";
import { cli, ROOT, run, tempDir, writeFiles } from "../support/run.js";

const SDK = `${JSON.stringify(join(ROOT, "node_modules/@modelcontextprotocol/sdk/dist/cjs/server/"))}`;
const SERVE = `
const server = () => {
  const made = new (require(${SDK} + "mcp.js").McpServer)({ name: "shop", version: "1" });
  made.registerTool("get_order", { description: "Shows the latest order." }, () => ({ content: [] }));
  return made;
};`;
const STDIO = `${SERVE}\nserver().connect(new (require(${SDK} + "stdio.js").StdioServerTransport)());`;
const refuse = (condition, message) =>
  `if (${condition}) { console.error(${JSON.stringify(message)}); process.exit(1); }\n`;

const nodeServer = (code = STDIO, manifest = {}) => ({
  "package.json": { name: "shop", bin: "./server.js", ...manifest },
  "server.js": code,
});

async function init(cwd, args = [], env = {}) {
  const result = await cli(["init", ...args], { cwd, env });
  const read = (file) => (existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), "utf8") : "");
  const [config, workflow] = [read("toolsurface.json"), read(".github/workflows/toolsurface.yml")];
  const written = config + workflow;
  return {
    ...result,
    written,
    servers: config && JSON.parse(config).mcpServers,
    workflow: parse(workflow),
    steps: parse(workflow)?.jobs.toolsurface.steps,
  };
}

async function toolsSeenByCheck(cwd, env = {}) {
  const { stdout, stderr } = await cli(["check", "--format", "json"], { cwd, env });
  return stdout ? JSON.parse(stdout).servers.map(({ counts }) => counts.tools) : stderr;
}

test("a Node server gets a config that works and a workflow with least permissions", async () => {
  const cwd = tempRepo({ ...nodeServer(), ".nvmrc": "22" });
  git(cwd, "branch", "-m", "trunk");
  const { code, stdout, servers, workflow, steps } = await init(cwd, ["--action", "acme/toolsurface@v1"]);
  expect(code).toBe(0);
  expect(stdout).toContain("`node server.js` lists 1 tool.");
  expect(servers).toEqual({ default: { command: "node", args: ["server.js"] } });
  expect(workflow.on.push.branches).toEqual(["trunk"]);
  expect(workflow.permissions).toEqual({ contents: "read", "pull-requests": "write" });
  expect(steps).toEqual([
    { uses: "actions/checkout@v6", with: { "persist-credentials": false } },
    { uses: "actions/setup-node@v6", with: { "node-version-file": ".nvmrc" } },
    { uses: "acme/toolsurface@v1" },
  ]);
  expect(await toolsSeenByCheck(cwd)).toEqual([1]);
});

test("a server that is not built yet is built elsewhere, and gets a setup", async () => {
  const build = `node -e "require('fs').cpSync('server.js', 'dist/main.js')"`;
  const cwd = tempRepo(
    nodeServer(STDIO, { bin: { client: "nothing.js", "shop-mcp": "dist/main.js" }, scripts: { build } }),
  );
  expect((await init(cwd)).servers.default).toEqual({
    command: "node",
    args: ["dist/main.js"],
    setup: "npm run build",
  });
  expect(git(cwd, "status", "--porcelain", "--ignored").split("\n")).toEqual(["?? .github/", "?? toolsurface.json"]);
  expect(await toolsSeenByCheck(cwd)).toEqual([1]);
});

test("the subcommand that a server asks for is found", async () => {
  const usage = refuse('process.argv[2] !== "stdio"', "Commands:\n  http   Serve HTTP\n  stdio  Serve stdio");
  expect((await init(tempRepo(nodeServer(usage + STDIO)))).servers.default.args).toEqual(["server.js", "stdio"]);
});

test("a server that only speaks HTTP is reached at the port that it prints", async () => {
  const probe = createServer();
  const port = await new Promise((resolve) => probe.listen(0, "127.0.0.1", () => resolve(probe.address().port)));
  await new Promise((resolve) => probe.close(resolve));
  const code = `${SERVE}
require("node:http").createServer(async (request, response) => {
  const transport = new (require(${SDK} + "streamableHttp.js").StreamableHTTPServerTransport)({});
  await server().connect(transport);
  await transport.handleRequest(request, response);
}).listen(${port}, "127.0.0.1", () => console.error("Listening on http://127.0.0.1:${port}/mcp"));`;
  const { servers } = await init(tempRepo(nodeServer(code)), ["--timeout", "5"]);
  expect(servers.default.url).toBe(`http://127.0.0.1:${port}/mcp`);
});

describe("secrets", () => {
  const KEY = "k3y-9f8e7d6c5b4a";

  test("a token that any value satisfies becomes a placeholder, so the workflow needs no secret", async () => {
    const check = refuse(
      "!process.env.SHOP_API_KEY",
      "Set SHOP_API_KEY. SHOP_LOG_LEVEL is an optional environment variable.",
    );
    const cwd = tempRepo(nodeServer(check + STDIO));
    const { servers, written } = await init(cwd, [], { SHOP_API_KEY: KEY });
    expect(servers.default.env).toEqual({ SHOP_API_KEY: `\${SHOP_API_KEY:-placeholder}` });
    expect(written).not.toMatch(/k3y|secrets\./);
    expect(await toolsSeenByCheck(cwd)).toEqual([1]);
  });

  test("a token that only the README names is found there", async () => {
    const files = nodeServer(refuse("!process.env.SHOP_TOKEN", "Error: --token is required") + STDIO);
    const { servers } = await init(tempRepo({ ...files, "README.md": "Set `SHOP_TOKEN`." }));
    expect(Object.keys(servers.default.env)).toEqual(["SHOP_TOKEN"]);
  });

  test("a token that must be real becomes a reference to a repository secret", async () => {
    const check = refuse(`process.env.GITHUB_PAT?.length !== ${KEY.length}`, "GITHUB_PAT is missing or wrong");
    const { servers, steps, stdout, written } = await init(tempRepo(nodeServer(check + STDIO)), [], {
      GITHUB_PAT: KEY,
    });
    expect(servers.default.env).toEqual({ GITHUB_PAT: `\${GITHUB_PAT}` });
    expect(steps.at(-1).env).toEqual({ GITHUB_PAT: `\${{ secrets.MCP_GITHUB_PAT }}` });
    expect(written + stdout).not.toContain(KEY);
  });

  test("values given on the command line are written as references", async () => {
    const cwd = tempRepo(nodeServer(refuse(`process.argv[3] !== "${KEY}"`, "Wrong") + STDIO));
    const flags = [
      "--env",
      "DB=postgres://app:hunter2hunter2@db/shop",
      "--env",
      "MODE=dev",
      "--header",
      "Authorization: Bearer t0k3n-abcdef",
    ];
    const { servers, stdout, written } = await init(cwd, [
      ...flags,
      "--",
      "node",
      join(cwd, "server.js"),
      "--api-key",
      KEY,
    ]);
    expect(servers.default).toEqual({
      command: "node",
      args: ["./server.js", "--api-key", `\${MCP_SECRET}`],
      env: { DB: `\${DB}`, MODE: "dev" },
      headers: { Authorization: `Bearer \${MCP_TOKEN}` },
    });
    expect(written + stdout).not.toMatch(/k3y|hunter2|t0k3n/);
    expect(await toolsSeenByCheck(cwd, { MCP_SECRET: KEY, DB: "x", MCP_TOKEN: "y" })).toEqual([1]);
  });
});

test("each server of a monorepo is an entry, and one that fails is named", async () => {
  const member = (name, code) => ({
    [`packages/${name}/package.json`]: {
      name,
      bin: "server.js",
      peerDependencies: { "@modelcontextprotocol/sdk": "*" },
    },
    [`packages/${name}/server.js`]: code,
  });
  const cwd = tempRepo({ ...member("orders", STDIO), ...member("stock", STDIO), ...member("broken", "throw 1") });
  const { servers, stdout } = await init(cwd);
  expect(Object.entries(servers).map(([name, entry]) => `${name} ${entry.cwd}`)).toEqual([
    "orders packages/orders",
    "stock packages/stock",
  ]);
  expect(stdout).toContain("broken did not start");
  expect(await toolsSeenByCheck(cwd)).toEqual([1, 1]);
});

test("in a subfolder, the workflow goes to the repository's root", async () => {
  const root = tempRepo({ "my mcp/package.json": { bin: "server.js" }, "my mcp/server.js": STDIO });
  await init(join(root, "my mcp"));
  const workflow = parse(readFileSync(join(root, ".github/workflows/toolsurface-my-mcp.yml"), "utf8"));
  expect(workflow.jobs.toolsurface.steps.at(-1).with["working-directory"]).toBe("my mcp");
});

test.runIf(findProgram("go", process.env))("a Go server is run from its package", async () => {
  const cwd = tempRepo({
    "go.mod": "module example.com/shop\n\ngo 1.21\n",
    "server.js": STDIO,
    "cmd/migrate/main.go": "package main\n\nfunc main() {}\n",
    "cmd/shop-mcp/main.go":
      'package main\n\nimport ("os"; "os/exec")\n\nfunc main() {\n\tc := exec.Command("node", "server.js")\n\tc.Stdin, c.Stdout = os.Stdin, os.Stdout\n\tc.Run()\n}\n',
  });
  const { servers, steps } = await init(cwd);
  expect(servers.default).toMatchObject({ command: "go", args: ["run", "./cmd/shop-mcp"] });
  expect(steps[1]).toEqual({ uses: "actions/setup-go@v6", with: { "go-version-file": "go.mod", cache: false } });
});

test("a server that needs an ignored file is written with a warning", async () => {
  const cwd = tempRepo({
    ...nodeServer(`require("./local.json");${STDIO}`),
    ".gitignore": "local.json",
    "local.json": {},
  });
  expect(await init(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("not in a fresh copy") });
});

test("nothing is overwritten", async () => {
  const config = '// Mine\n{ "mcpServers": { "shop": { "command": "node server.js" } } }';
  const cwd = tempRepo({ ...nodeServer(), "toolsurface.json": config });
  expect((await cli(["init"], { cwd })).stdout).toMatch(/Kept toolsurface.json.*\nWrote .github/);
  writeFiles(cwd, { ".github/workflows/toolsurface.yml": "mine" });
  expect((await cli(["init"], { cwd })).stdout).toContain("Kept .github/workflows/toolsurface.yml");
  expect((await cli(["init", "--", "node", "server.js"], { cwd })).code).toBe(2);
  const files = ["toolsurface.json", ".github/workflows/toolsurface.yml"];
  expect(files.map((file) => readFileSync(join(cwd, file), "utf8"))).toEqual([config, "mine"]);
});

test.each([
  ["no project", { "notes.txt": "" }, "Found no server"],
  ["a server that does not start", nodeServer(refuse("true", "No database")), "No database"],
  ["a manifest that does not parse", { "pyproject.toml": "[project" }, "not valid TOML"],
])("with %s, nothing is written", async (_, files, message) => {
  const cwd = tempDir(files);
  expect(await init(cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
});

test.each([
  ["git+ssh://git@github.com/acme/toolsurface.git#0123abc", "acme/toolsurface@0123abc"],
  ["file:../toolsurface-0.1.0.tgz", "OWNER/toolsurface@main"],
])("a copy installed from %s is used as %s", async (resolved, uses) => {
  const home = tempDir({
    "node_modules/.package-lock.json": { packages: { "node_modules/toolsurface": { resolved } } },
    "node_modules/toolsurface/package.json": { type: "module" },
  });
  const dist = join(home, "node_modules/toolsurface/dist");
  cpSync(join(ROOT, "dist"), dist, { recursive: true, filter: (path) => !/(vendor|types)$/.test(path) });
  const cwd = tempRepo(nodeServer());
  const { stdout } = await run(process.execPath, [join(dist, "cli.js"), "init"], { cwd });
  expect(readFileSync(join(cwd, ".github/workflows/toolsurface.yml"), "utf8")).toContain(`- uses: ${uses}\n`);
  expect(stdout.includes("replace OWNER/toolsurface@main")).toBe(uses.startsWith("OWNER"));
});

describe("the example file", () => {
  const example = { ".env.example": "# Settings\r\nSHOP_DATABASE=postgres://localhost/shop\r\nSHOP_COLOUR=blue\r\n" };
  const env = { SHOP_DATABASE: `\${SHOP_DATABASE:-postgres://localhost/shop}` };
  const isInvalid = "!/^postgres:/.test(process.env.SHOP_DATABASE)";

  test.each(["SHOP_DATABASE must be a connection string", "Bad configuration"])(
    "gives the placeholder for a server that says %j",
    async (message) => {
      const cwd = tempRepo({ ...nodeServer(refuse(isInvalid, message) + STDIO), ...example });
      expect((await init(cwd)).servers.default.env).toEqual(env);
      expect(await toolsSeenByCheck(cwd)).toEqual([1]);
    },
  );
});

test("a server that lists no tools is not accepted, and progress shows in a pipe", async () => {
  const empty = STDIO.replace("({ content: [] }));", "({ content: [] })).disable();");
  const { code, stderr, written } = await init(tempRepo(nodeServer(empty)));
  expect({ code, written }).toEqual({ code: 2, written: "" });
  expect(stderr).toMatch(/^Trying node server\.js…$[\s\S]*lists no tools/m);
});

test("when no server of a monorepo starts, the failure is that of the one which the README is about", async () => {
  const broken = (name) => ({
    [`packages/${name}/package.json`]: { name, bin: "server.js", peerDependencies: { fastmcp: "*" } },
    [`packages/${name}/server.js`]: refuse("true", `${name} is broken`),
  });
  const cwd = tempRepo({ "README.md": "Run `npx @acme/shop`.", ...broken("adapter"), ...broken("shop") });
  const { code, stderr } = await init(cwd, ["--setup", "true"]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/`shop` did not start\..*Nor did `adapter` start/);
  expect(stderr).toContain("shop is broken");
});
