import { describe, expect, test } from "vitest";
import { cli, writeFiles } from "../support/run.js";
import { ALL, build, connect, fix, highLevel, inside, project, read, TSCONFIG } from "./support.js";

const TOOLS = `import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
export function addTools(server: McpServer) {
  for (const name of ["b", "a"]) server.registerTool(name, { inputSchema: z.object({}) }, () => ({ content: [{ type: "text", text: "hi" }] }));
}
`;
const STDIO = `import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { addTools } from "./tools.js";
serveStdio(() => {
  const server = new McpServer({ name: "test", version: "1" });
  addTools(server);
  return server;
});
`;
const hosted = (setUp) => `import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "mcp-handler";
import { addTools } from "./tools.js";
const handler = createMcpHandler(${setUp});
const http = createServer(toNodeHandler({ fetch: handler }));
http.listen(0, "127.0.0.1", () => console.log("port", String((http.address() as AddressInfo).port)));
`;

async function expectFixed(...args) {
  const server = await connect(...args);
  expect([server.names, server.open, inside(await server.text("a"))]).toEqual([["a", "b"], [], "hi"]);
}

describe("mcp-handler", () => {
  test.each(["(server) => {\n  addTools(server);\n}", "async (server) => addTools(server)", "addTools"])(
    "the tools are fixed behind stdio and behind createMcpHandler(%j)",
    async (setUp) => {
      const dir = project({
        "tsconfig.json": TSCONFIG,
        "src/tools.ts": TOOLS,
        "src/stdio.ts": STDIO,
        "src/hosted.ts": hosted(setUp),
      });
      expect((await fix(dir, [...ALL, "cache-hints"], { central: true })).leftOut).toEqual([]);
      expect(read(dir, "src/hosted.ts")).toContain("cacheHints");
      await build(dir);
      await expectFixed(dir, "dist/stdio.js");
      await expectFixed(dir, "dist/hosted.js", { http: true });
    },
  );

  test("a project with no other server is edited in place", async () => {
    const source = hosted(
      '(server) => {\n  server.registerTool("a", { inputSchema: z.object({}) }, () => ({ content: [] }));\n}',
    );
    const dir = project({ "route.ts": source.replace(/.*addTools.*/, 'import { z } from "zod";') });
    expect(await fix(dir, ["close-schemas", "spotlight"])).toMatchObject({
      isCentral: false,
      changedTools: { names: ["a"], atLeast: false },
    });
  });
});

describe("mcp-nest", () => {
  // Like the real module, this passes the server that it makes through `serverMutator`.
  const NEST = {
    "node_modules/@rekog/mcp-nest/package.json": { name: "@rekog/mcp-nest", version: "1.9.0", type: "module" },
    "node_modules/@rekog/mcp-nest/index.js": highLevel(
      'for (const name of ["b", "a"]) server.registerTool(name, { inputSchema: {} }, () => say("hi"));',
    ).replace(
      /await.*/,
      `const forRoot = ({ serverMutator = (same) => same }) => serverMutator(server).connect(new StdioServerTransport());
export const McpModule = { forRoot, forRootAsync: ({ useFactory }) => forRoot(useFactory()) };`,
    ),
  };
  const app = (call) =>
    project({ ...NEST, "server.js": `import { McpModule } from "@rekog/mcp-nest";\nMcpModule.${call};\n` });

  test.each([
    'forRoot({ name: "test" })',
    'forRoot({ name: "test", serverMutator: (server) => server })',
    'forRootAsync({ useFactory: () => ({ name: "test" }) })',
  ])("%s is fixed", async (call) => {
    const dir = app(call);
    await fix(dir, ALL);
    await expectFixed(dir);
  });

  test("options that are made elsewhere are named", async () => {
    expect((await fix(app("forRootAsync({ useClass: Options })"))).leftOut).toMatchObject([{ line: 2 }]);
  });
});

const SERVER = highLevel('server.registerTool("a", { inputSchema: {} }, () => say("{}"));');

test.each([
  ["a framework", 'import { MCPServer } from "other-library";\nnew MCPServer({}).start();'],
  ["a dependency", highLevel("", 'import { make } from "other-library";').replace(/new McpServer.*\)/, "make()")],
])("a second server that %s makes is named, and fails --check until the config exempts it", async (_name, source) => {
  const cwd = project({ "server.js": SERVER, "api/hosted.js": source });
  const { stdout } = await cli(["fix", "spotlight"], { cwd });
  expect(stdout).toMatch(/api\/hosted\.js:\d+ +`other-library` constructs this server/);
  expect((await cli(["fix", "spotlight", "--check"], { cwd })).code).toBe(1);
  writeFiles(cwd, { "toolsurface.json": { codemods: { exclude: ["api/"] } } });
  expect((await cli(["fix", "spotlight", "--check"], { cwd })).code).toBe(0);
});

test("a library that only hosts or wraps the project's server is no entry point", async () => {
  const source = highLevel(
    "createMcpHandler(server);\ncreateMcpHandler(() => server);\ntrace(server).connect(new StdioServerTransport());",
    'import { createMcpHandler, trace } from "other-library";',
  );
  expect((await fix(project({ "server.js": source }), ["spotlight"])).leftOut).toEqual([]);
});

test("examples are named and left alone, unless they are all there is", async () => {
  const dir = project({ "server.js": SERVER, "examples/small.js": SERVER });
  expect(await fix(dir)).toMatchObject({
    written: ["server.js"],
    notes: [expect.stringContaining("examples/small.js")],
  });
  expect((await fix(dir, [], {}, { path: "examples" })).written).toEqual(["examples/small.js"]);
  expect((await fix(project({ "examples/small.js": SERVER }))).written).toEqual(["examples/small.js"]);
});

test("spotlight names the code that parses a tool's text", async () => {
  const cwd = project({
    "server.js": SERVER,
    "web/App.tsx": 'const result = await call("a");\nconst data = JSON.parse(result.content[0].text);',
    "web/Panel.vue":
      '<script>\nconst body = reply.content.find((block) => block.type === "text")?.text\nshow(JSON.parse(body))\n</script>',
    "web/cast.ts": "const { content } = await client.callTool(request);\nJSON.parse((content[0] as Text).text);",
    "web/fine.ts":
      "const { content } = await client.callTool(request);\nJSON.parse(unspotlight(content[0].text));\nJSON.parse(await reply.text());",
    "web/model.ts": "const message = await anthropic.messages.create(request);\nJSON.parse(message.content[0].text);",
  });
  const { stdout } = await cli(["fix", "spotlight"], { cwd });
  expect(stdout.match(/web\/\S+/g)).toEqual(["web/App.tsx:2", "web/Panel.vue:3", "web/cast.ts:2"]);
});
