import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, tempDir } from "../support/run.js";
import { FILESYSTEM, freePort, listen, rawServer } from "../support/servers.js";

/** Lists one tool for each argument, and one for the variable `SEEN`, so that a test sees what the server was given. */
const ECHO = rawServer(
  "serve([...process.argv.slice(2), process.env.SEEN].filter(Boolean).map((name) => ({ name, description: 'Runs ' + name, inputSchema: { type: 'object', properties: {} } })));",
);
const MARKS = rawServer('fs.writeFileSync("started", ""); serve([]);');
const echo = (...args) => ({ command: "node", args: ["echo.mjs", ...args] });
const variable = (name) => `\${${name}}`;

async function audit(name, config, { args = [], env, files, format = "json" } = {}) {
  const cwd = tempDir({ "echo.mjs": ECHO, "marks.mjs": MARKS, [name]: config, ...files });
  const result = await cli(["audit", name, "--format", format, ...args], { cwd, env });
  const report = format === "json" && result.stdout ? JSON.parse(result.stdout) : {};
  const toolsOf = report.servers?.map(({ name, tools }) => [name, tools.map((tool) => tool.name)]) ?? [];
  return { ...result, ...report, cwd, names: Object.fromEntries(toolsOf), started: existsSync(join(cwd, "started")) };
}

describe("each client's file", () => {
  test("Claude Code: variables with and without a default", async () => {
    const mcpServers = { one: { type: "stdio", ...echo(variable("GIVEN"), variable("ABSENT:-fallback")) } };
    expect(await audit(".mcp.json", { mcpServers }, { env: { GIVEN: "given" } })).toMatchObject({
      code: 0,
      names: { one: ["given", "fallback"] },
    });
  });

  test("Claude Code: a user's file, with the servers of the current folder only", async () => {
    const cwd = realpathSync(tempDir({ "echo.mjs": ECHO }));
    const projects = {
      [cwd]: { mcpServers: { local: echo("local") }, disabledMcpServers: ["off"] },
      "/elsewhere": { mcpServers: { other: echo("other") } },
    };
    const file = join(
      tempDir({ "claude.json": { mcpServers: { user: echo("user"), off: echo() }, projects } }),
      "claude.json",
    );
    const { servers, disabled } = JSON.parse((await cli(["audit", file, "--format", "json"], { cwd })).stdout);
    expect([servers.map(({ name }) => name), disabled]).toEqual([["user", "local"], ["off"]]);
  });

  test("Claude Desktop: other keys, a byte-order mark, and no variables", async () => {
    const config = { globalShortcut: "", mcpServers: { one: echo(variable("HOME")) } };
    const { names } = await audit("claude_desktop_config.json", `\ufeff${JSON.stringify(config)}\r\n`);
    expect(names).toEqual({ one: [variable("HOME")] });
  });

  test("VS Code: comments, inputs, an env file and the workspace folder", async () => {
    const one = {
      command: "node",
      args: [
        `${variable("workspaceFolder")}${variable("/")}echo.mjs`,
        variable("input:mode"),
        variable("input:region"),
      ],
      envFile: `${variable("workspaceFolder")}/.env`,
    };
    const inputs = [{ id: "mode", default: "usual" }, { id: "region" }];
    const text = `// Team servers\n${JSON.stringify({ inputs, servers: { one } }).replace(/}$/, ",}")}`;
    const cwd = tempDir({ "echo.mjs": ECHO, ".vscode/mcp.json": text, ".env": 'SEEN="from_file"\r\n' });
    const { stdout } = await cli(
      ["audit", join(cwd, ".vscode/mcp.json"), "--input", "region=north", "--format", "json"],
      { cwd: tempDir() },
    );
    expect(JSON.parse(stdout).servers[0].tools.map(({ name }) => name)).toEqual(["usual", "north", "from_file"]);
  });

  test("VS Code: servers in settings.json", async () => {
    const { names } = await audit("settings.json", { "editor.fontSize": 12, mcp: { servers: { one: echo("a") } } });
    expect(names).toEqual({ one: ["a"] });
  });

  test("Cursor: a whole line as the command, whose values are never read as code", async () => {
    const mcpServers = { one: { command: `node echo.mjs "two words" ${variable("env:GIVEN")}` } };
    const { names, started } = await audit(
      ".cursor/mcp.json",
      { mcpServers },
      { args: ["--env", "GIVEN=a; node marks.mjs"] },
    );
    expect([names, started]).toEqual([{ one: ["two words", "a; node marks.mjs"] }, false]);
  });

  test("Cline: a disabled server is not started, and an unset variable is empty", async () => {
    const mcpServers = {
      one: { ...echo("a", variable("env:ABSENT")), autoApprove: ["a"], timeout: 60, transportType: "stdio" },
      off: { command: "node", args: ["marks.mjs"], disabled: true },
    };
    expect(await audit("cline_mcp_settings.json", { mcpServers })).toMatchObject({
      code: 0,
      names: { one: ["a"] },
      servers: [{ notes: [expect.stringContaining("`ABSENT`")] }],
      disabled: ["off"],
      started: false,
    });
  });
});

describe("the menu", () => {
  const many = (prefix) => echo(...Array.from({ length: 45 }, (_, at) => `${prefix}_task${at}`));

  test("has each server's tokens, and names that servers share", async () => {
    const mcpServers = { files: { command: "node", args: [FILESYSTEM, "."] }, notes: echo("read_file", "list_notes") };
    const { code, stdout } = await audit(".mcp.json", { mcpServers }, { format: "text" });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^16 tools from 2 servers, about [\d,]+ tokens\n\n.+\n +files +14 +[\d,]+ +9\d%\n +notes +2 /,
    );
    expect(stdout).toContain("`files` and `notes` each list `read_file`.");
  });

  test("has the collisions across servers", async () => {
    const mcpServers = { docs: echo("search_documents"), wiki: echo("query_knowledge_base") };
    const { stdout } = await audit(".mcp.json", { mcpServers }, { format: "text" });
    expect(stdout).toContain("`docs/search_documents` collides with `wiki/query_knowledge_base`.");
  });

  test("passes a cap that no server passes alone", async () => {
    const mcpServers = { one: many("red"), two: many("blue") };
    const { code, counts, findings } = await audit(".mcp.json", { mcpServers }, { args: ["--fail-on", "warning"] });
    expect({ code, counts, findings }).toMatchObject({
      code: 1,
      counts: { tools: 90 },
      findings: [{ rule: "tool-cap" }],
    });
  });

  test("takes its clients from --config, and starts none of that file's servers", async () => {
    const files = {
      "toolsurface.json": { clients: ["claude"], mcpServers: { own: { command: "node", args: ["marks.mjs"] } } },
    };
    const mcpServers = { one: many("red"), two: many("blue") };
    const result = await audit(".mcp.json", { mcpServers }, { files, args: ["--config", "toolsurface.json"] });
    expect(result).toMatchObject({ findings: [], started: false, servers: { length: 2 } });
  });
});

test("servers that cannot be listed are named, the others are reported, and the exit code is 2", async () => {
  const secret = "k9Zq41xPw7Lm3Tn8Vb52";
  const mcpServers = {
    fine: echo("a"),
    down: { url: `http://127.0.0.1:${await freePort()}/mcp` },
    login: { type: "http", url: await listen((_, response) => response.writeHead(401).end()) },
    crash: { command: "node", args: ["-e", "console.error(process.argv[1]); process.exit(1)", variable("input:pin")] },
    absent: { command: "no-such-program" },
    unset: echo(variable("ABSENT")),
    asks: echo(variable("input:token")),
    sandboxed: { command: "node", args: ["marks.mjs"], sandboxEnabled: true },
    malformed: { command: "node", args: "marks.mjs" },
    empty: null,
  };
  const result = await audit(".mcp.json", { mcpServers }, { args: ["--input", `pin=${secret}`, "--fail-on", "never"] });
  expect(result).toMatchObject({ code: 2, names: { fine: ["a"] }, started: false });
  expect(Object.fromEntries(result.unlisted.map(({ name, reason }) => [name, reason]))).toEqual({
    down: expect.stringContaining("could not be reached"),
    login: expect.stringContaining("needs a login"),
    crash: expect.stringContaining("exited"),
    absent: expect.any(String),
    unset: expect.stringContaining("--env ABSENT=VALUE"),
    asks: expect.stringContaining("--input token=VALUE"),
    sandboxed: expect.stringContaining("sandbox"),
    malformed: expect.stringContaining("`args` is not a list"),
    empty: expect.stringContaining("neither a `command` nor a `url`"),
  });
  expect(result.stdout + result.stderr).not.toContain(secret);
});

test("when no server can be listed, the report does not say 0 tools", async () => {
  const { code, stdout } = await audit(".mcp.json", { mcpServers: { "\u001b[2Jbad": {} } }, { format: "text" });
  expect(code).toBe(2);
  expect(stdout).toMatch(/^No server could be listed\n/);
  expect(stdout).not.toContain("\u001b");
});

test.each([
  [{ tools: [] }, "names no servers"],
  ["{ mcpServers", "not valid JSON"],
])("a file that is no client's config is refused: %j", async (config, message) => {
  expect(await audit("some.json", config)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
