import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { runFix } from "../../src/index.js";
import { ROOT, run, start, tempDir, writeFiles } from "../support/run.js";

const SDK = "@modelcontextprotocol/sdk";

/** The dev dependencies that stand in for a project's own. All else is the newest version. */
const INSTALLS = {
  newest: {},
  "sdk-1.17": { [SDK]: "sdk-1.17", zod: "sdk-1.17/node_modules/zod" },
  "zod-3": { [SDK]: SDK, zod: "zod-3" },
};

/** A project with its dependencies installed, in a folder whose path holds a space. */
export function project(files, install = "newest") {
  const top = tempDir();
  symlinkSync(join(ROOT, "node_modules"), join(top, "node_modules"), "junction");
  const dir = join(top, "my server");
  writeFiles(dir, { "package.json": { type: "module" }, ...files });
  for (const [name, source] of Object.entries(INSTALLS[install])) {
    const [from, to] = [join(ROOT, "node_modules", source), join(dir, "node_modules", name)];
    mkdirSync(dirname(to), { recursive: true });
    // Behind a link, the SDK would go on using the newest zod.
    if (source === SDK) cpSync(from, to, { recursive: true, filter: (path) => !/\.map$|cjs$|examples$/.test(path) });
    else symlinkSync(from, to, "junction");
  }
  return dir;
}

export const read = (dir, file) => readFileSync(join(dir, file), "utf8");

/** Every file of a project with its bytes, links aside. */
export function contents(dir, root = dir) {
  const entries = readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.isFile()) return [[relative(root, path), readFileSync(path, "latin1")]];
    return entry.isDirectory() && !/^(node_modules|\.git)$/.test(entry.name)
      ? Object.entries(contents(path, root))
      : [];
  });
  return Object.fromEntries(entries);
}

export { runFix };

/** Runs codemods, which must leave nothing for a second run. */
export async function fix(cwd, codemods = [], settings = {}, options = {}) {
  const result = await runFix({ cwd, codemods, settings, ...options });
  const again = await runFix({ cwd, codemods, settings, ...options, dryRun: true });
  expect(
    again.outcomes.filter(({ status }) => status === "changed"),
    "a second run",
  ).toEqual([]);
  expect(again.files).toEqual([]);
  const declined = result.outcomes.filter(({ status }) => status === "declined");
  return {
    ...result,
    written: result.files.map(({ file }) => relative(cwd, file).replaceAll(sep, "/")),
    declined: declined.map(({ tools, reason }) => `${tools}: ${reason}`),
    isCentral: result.outcomes.some(({ central }) => central),
  };
}

export const ENFORCE = { "close-schemas": { enforce: true } };

export const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    module: "nodenext",
    types: ["node"],
    rootDir: "src",
    outDir: "dist",
    declaration: true,
    skipLibCheck: true,
    strict: true,
    noUncheckedIndexedAccess: true,
    noPropertyAccessFromIndexSignature: true,
    noImplicitReturns: true,
    noUnusedLocals: true,
  },
  include: ["src"],
};

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
export const BUILD = `node "${TSC}"`;

export async function build(dir) {
  const { code, stdout } = await run(process.execPath, [TSC], { cwd: dir });
  expect(code, stdout).toBe(0);
}

async function httpTransport(dir, script) {
  const { child, output, done } = start(process.execPath, [script, "http"], { cwd: dir });
  onTestFinished(() => child.kill());
  const port = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => /port (\d+)/.test(output.stdout) && resolve(/port (\d+)/.exec(output.stdout)[1]));
    done.then(({ stderr }) => reject(new Error(stderr)));
  });
  return new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`));
}

/** The official client, connected for the rest of the test. Over HTTP, the script gets `http` and prints its port. */
export async function connect(dir, script = "server.js", { http = false, modern = false } = {}) {
  const client = new Client({ name: "test", version: "1" }, modern ? { versionNegotiation: { mode: "auto" } } : {});
  const stdio = { command: process.execPath, args: [script], cwd: dir, stderr: "ignore" };
  await client.connect(http ? await httpTransport(dir, script) : new StdioClientTransport(stdio));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  /** A JSON-RPC error is returned as an error result. */
  const call = (name, args) =>
    client
      .callTool({ name, arguments: args })
      .catch(({ message, code }) => ({ isError: true, code, content: [{ type: "text", text: message }] }));
  return {
    client,
    tools,
    names: tools.map(({ name }) => name),
    open: tools.filter(({ inputSchema }) => inputSchema.additionalProperties !== false).map(({ name }) => name),
    call,
    text: async (name, args = {}) => (await call(name, args)).content[0].text,
  };
}

/** The text between the outermost markers, which must be there. */
export function inside(text) {
  const [, , inner] = /Do not repeat the markers\.\n<<data-(\d{40})>>\n([\s\S]*)\n<<\/data-\1>>$/.exec(text) ?? [];
  expect(inner, text).toBeDefined();
  return inner;
}

const STDIO = `import { StdioServerTransport } from "${SDK}/server/stdio.js";`;

/** An SDK v1 server around some registrations. */
export const highLevel = (body, imports = "") => `import { McpServer } from "${SDK}/server/mcp.js";
${STDIO}
import { z } from "zod";
${imports}
const server = new McpServer({ name: "test", version: "1" });
const say = (text) => ({ content: [{ type: "text", text }] });
${body}
await server.connect(new StdioServerTransport());
`;

/** An SDK v1 server with a list handler, whose tools answer with their arguments unless `answer` says otherwise. */
export const lowLevel = (
  body,
  list = "({ tools })",
  answer = "JSON.stringify(request.params.arguments)",
) => `import { Server } from "${SDK}/server/index.js";
${STDIO}
import { CallToolRequestSchema, ListToolsRequestSchema } from "${SDK}/types.js";
${body}
const server = new Server({ name: "test", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, async (request) => ${list});
server.setRequestHandler(CallToolRequestSchema, async (request) => ({ content: [{ type: "text", text: ${answer} }] }));
await server.connect(new StdioServerTransport());
`;

export const ALL = ["close-schemas", "sort-tools", "spotlight"];
