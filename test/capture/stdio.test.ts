import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, start, tempDir } from "../support/run.js";
import { FILESYSTEM, onRawServer, reportOf, SDK_V1, SDK_V2 } from "../support/servers.js";

const JSON_REPORT = ["check", "--format", "json"];
const names = ({ stdout }) => JSON.parse(stdout).tools.map((tool) => tool.name);

describe("eras", () => {
  test.each([
    ["v1", [SDK_V1, "stdio"], { protocolVersion: "2025-11-25" }],
    [
      "v2, 2026-07-28 only",
      [SDK_V2, "modern"],
      { protocolVersion: "2026-07-28", ttlMs: 60_000, cacheScope: "private" },
    ],
    ["v2, both eras", [SDK_V2, "both"], { protocolVersion: "2026-07-28", ttlMs: 60_000 }],
  ])("%s is listed with no flag", async (_, command, expected) => {
    const result = await cli(["capture", "--", "node", ...command]);
    expect(JSON.parse(result.stdout)).toMatchObject({ ...expected, formatVersion: 1, instructions: "Keeps notes." });
    expect(names(result)).toEqual(["save_note", "count_tags"]);
  });

  test.each(["2024-11-05", "2025-03-26", "2025-06-18"])("a server that speaks only %s", async (protocolVersion) => {
    const initialize = `() => ({ protocolVersion: "${protocolVersion}", capabilities: {} })`;
    const { stdout } = await onRawServer(`serve([tool("a")], { initialize: ${initialize} })`, ["capture"]);
    expect(JSON.parse(stdout)).toMatchObject({ protocolVersion, tools: [{ name: "a" }] });
  });

  test("a server that refuses our version and names its own", async () => {
    const initialize = `({ protocolVersion }) => {
      if (protocolVersion !== "2024-11-05") throw new Error("Unsupported version. Supported: 2024-11-05");
      return { protocolVersion, capabilities: {} };
    }`;
    expect(names(await onRawServer(`serve([tool("a")], { initialize: ${initialize} })`, ["capture"]))).toEqual(["a"]);
  });

  test.each(["both", "modern"])("a slow start still gives the modern era (%s)", async (eras) => {
    const env = { START_DELAY: "6000", START_LOG: join(tempDir(), "starts") };
    const { stdout } = await cli(["capture", "--", "node", SDK_V2, eras], { env });
    expect(readFileSync(env.START_LOG, "utf8")).toBe("start\n");
    expect(JSON.parse(stdout)).toMatchObject({ protocolVersion: "2026-07-28", ttlMs: 60_000 });
  });

  test.each([
    ["ignores", "() => {}"],
    ["exits on", "() => process.exit(1)"],
    ["gives an empty result for", "() => ({})"],
  ])("an older server that %s server/discover", async (_, handler) => {
    const result = await onRawServer(`serve([tool("a")], { "server/discover": ${handler} })`, [
      "capture",
      "--timeout",
      "20",
    ]);
    expect(names(result)).toEqual(["a"]);
  });
});

describe("paging", () => {
  const paged = (count) => `const all = Array.from({ length: ${count} }, (_, n) => tool("t" + n));
    serve(({ cursor }) => cursor === undefined ? { tools: all.slice(0, 50), nextCursor: "" } : { tools: all.slice(50), nextCursor: null })`;

  test("all pages are read, and a tool gone from the last is a change", async () => {
    const before = await onRawServer(paged(54), ["capture", "-o", "base.json"]);
    const report = reportOf(await onRawServer(paged(53), [...JSON_REPORT, "--base", join(before.cwd, "base.json")]));
    expect(report.baseCounts.tools).toBe(54);
    expect(report.changes).toMatchObject([{ tool: "t53", kind: "removed" }]);
  });

  test("a repeated cursor is named as a loop", async () => {
    const { code, stderr } = await onRawServer(`serve(() => ({ tools: [tool("a")], nextCursor: "same" }))`, ["check"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("loop: page 2")]);
  });
});

describe("the wire", () => {
  test("key order and unknown fields are kept, index-like keys included", async () => {
    const wire = '{"x-mine":1,"inputSchema":{"properties":{"b":{},"404":{},"2":{}},"type":"object"},"name":"a"}';
    const reply = `(_, id) => void console.log('{"jsonrpc":"2.0","id":' + id + ',"result":{"tools":[${wire}]}}')`;
    const { stdout } = await onRawServer(`serve(${reply})`, ["capture"]);
    expect(stdout.replace(/\s/g, "")).toContain(wire);
  });

  test("log lines on stdout give a finding, and the first is logged", async () => {
    const code = `console.log("Booting up"); console.log('{"level":"info"}'); serve(() => { process.stdout.write("glued"); return { tools: [tool("a")] } })`;
    const result = await onRawServer(code, JSON_REPORT);
    expect(reportOf(result)).toMatchObject({
      counts: { tools: 1 },
      findings: expect.arrayContaining([expect.objectContaining({ rule: "stray-output" })]),
    });
    expect(result.stderr).toContain("Booting up");
    expect(result.stdout).not.toContain("Booting up");
  });

  test("a ping from the server is answered", async () => {
    const code = `serve(async () => {
      send({ id: 1, method: "ping" });
      await new Promise((done) => process.stdin.on("data", (text) => text.includes('"result"') && done()));
      return { tools: [tool("a")] };
    })`;
    expect(names(await onRawServer(code, ["capture"]))).toEqual(["a"]);
  });

  test("a tool with an empty schema is counted, with an error on it alone", async () => {
    const code = `serve([...Array.from({ length: 18 }, (_, n) => tool("t" + n)), tool("broken", { inputSchema: {} })])`;
    const result = await onRawServer(code, JSON_REPORT);
    const { counts, findings } = reportOf(result);
    expect([result.code, counts.tools]).toEqual([1, 19]);
    expect(findings.filter(({ level }) => level === "error")).toMatchObject([{ tools: ["broken"] }]);
  });

  test("the same name twice is counted twice, with an error", async () => {
    const { counts, findings } = reportOf(await onRawServer(`serve([tool("a"), tool("a")])`, JSON_REPORT));
    expect(counts.tools).toBe(2);
    expect(findings).toContainEqual(expect.objectContaining({ level: "error", tools: ["a"] }));
  });

  test("only the handshake and tools/list are sent; capture starts once and check twice", async () => {
    const code = `fs.appendFileSync("log", "start\\n");
      process.stdin.on("data", (text) => fs.appendFileSync("log", String(text).match(/(?<="method":")[^"]+/g).join("\\n") + "\\n"));
      serve([tool("a")])`;
    const logOf = async (command) =>
      readFileSync(join((await onRawServer(code, [command])).cwd, "log"), "utf8")
        .trim()
        .split("\n");
    const once = ["start", "server/discover", "initialize", "notifications/initialized", "tools/list"];
    expect(await logOf("capture")).toEqual(once);
    const asBareClient = once.filter((line) => line !== "server/discover");
    expect((await logOf("check")).sort()).toEqual([...once, "tools/list", ...asBareClient].sort());
  });

  test("a server that cannot run twice at once is still checked", async () => {
    const code = `fs.closeSync(fs.openSync("lock", "wx"));
      process.on("exit", () => fs.rmSync("lock")).on("SIGTERM", () => process.exit());
      serve(() => new Promise((done) => setTimeout(done, 1500, { tools: [tool("a")] })))`;
    expect(reportOf(await onRawServer(code, JSON_REPORT)).cache.stable).toBe(true);
  });
});

describe("published servers", () => {
  async function rawList(args) {
    const requests = [
      {
        id: 1,
        method: "initialize",
        params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "t", version: "1" } },
      },
      { method: "notifications/initialized" },
      { id: 2, method: "tools/list" },
    ];
    const { child, output } = start("node", args, {
      input: requests.map((body) => `${JSON.stringify({ jsonrpc: "2.0", ...body })}\n`).join(""),
    });
    await expect.poll(() => output.stdout, { timeout: 60_000 }).toMatch(/"id":2\}\n/);
    child.kill();
    return JSON.parse(output.stdout.split("\n").find((line) => line.endsWith('"id":2}'))).result.tools;
  }

  test("server-filesystem's counts equal those of a raw list", async () => {
    const args = [FILESYSTEM, tempDir()];
    const [tools, result] = await Promise.all([
      rawList(args),
      cli([...JSON_REPORT, "--", "node", ...args], { cwd: args[1] }),
    ]);
    const sum = (pick) => tools.flatMap(({ inputSchema }) => pick(inputSchema)).length;
    expect(reportOf(result)).toMatchObject({
      counts: {
        tools: tools.length,
        fields: sum((schema) => Object.keys(schema.properties ?? {})),
        required: sum((schema) => schema.required ?? []),
      },
      cache: { verdict: "unknown", stable: true },
    });
  });
});
