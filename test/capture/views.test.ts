import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli, tempDir } from "../support/run.js";
import { tool } from "../support/servers/raw.mjs";
import { EVERYTHING, reportOf } from "../support/servers.js";
import { captureOf, checkAlone, compare, compareWithPin, namesOf } from "./support.js";

/** A server whose tools are an expression of `isFull` and `isModern`. */
const serving = (tools, eras = "legacy modern") => `
  const META = "io.modelcontextprotocol/clientCapabilities";
  const hints = { resultType: "complete", ttlMs: 60000, cacheScope: "private" };
  let declared;
  serve(({ _meta }) => {
    const isModern = Boolean(_meta), isFull = Boolean((_meta?.[META] ?? declared).elicitation);
    return { ...(isModern && hints), tools: ${tools} };
  }, {
    initialize: ${eras.includes("legacy")} && (({ capabilities }) => {
      declared = capabilities;
      return { protocolVersion: "2025-06-18", capabilities: { tools: {} } };
    }),
    "server/discover": ${eras.includes("modern")} && (() => ({ ...hints, supportedVersions: ["2026-07-28"], capabilities: { tools: {} } })),
  })`;
const only = (condition) => `[tool("read"), ...(${condition} ? [tool("erase")] : [])]`;

/** A snapshot as the first release wrote it. */
function oldPin(tools, protocolVersion = "2025-06-18") {
  const hash = `sha256:${createHash("sha256")
    .update(JSON.stringify([protocolVersion, null, tools]))
    .digest("hex")}`;
  return { formatVersion: 1, protocolVersion, instructions: null, hash, tools };
}

describe("a tool that only some clients get", () => {
  test.each([
    ["isFull", "legacy", "is removed"],
    ["!isFull", "legacy", "is removed for clients with no capabilities"],
    ["!isFull", "modern", "is removed for clients with no capabilities"],
    ["!isModern", "legacy modern", "is removed for clients on a protocol before 2026-07-28"],
    [
      "!isModern && isFull",
      "legacy modern",
      "is removed for clients with capabilities on a protocol before 2026-07-28",
    ],
    [
      "!isModern && !isFull",
      "legacy modern",
      "is removed for clients with no capabilities on a protocol before 2026-07-28",
    ],
    ["isModern && !isFull", "legacy modern", "is removed for clients with no capabilities on protocol 2026-07-28"],
  ])("is missed when it goes: %s, in a server that speaks %s", async (condition, eras, summary) => {
    const report = await compare(serving(only(condition), eras), serving(only(false), eras));
    expect(report.changes).toMatchObject([{ tool: "erase", kind: "removed", breaking: true, summary }]);
    expect(report.unstable).toEqual([]);
  });

  test("is mentioned, and is neither a change nor instability", async () => {
    const server = serving(only("isFull"), "legacy");
    const report = await compare(server, server, { args: ["--fail-on", "change,error"] });
    expect(report).toMatchObject({ code: 0, changes: [], cache: { stable: true } });
    expect(report.notes).toContain("Clients with no capabilities do not get `erase`.");
  });

  test("is checked by the rules", async () => {
    const { code, findings } = await checkAlone(
      serving(`isFull ? [tool("read")] : [tool("ask", { inputSchema: {} })]`, "legacy"),
    );
    expect([code, findings[0]]).toMatchObject([1, { level: "error", tools: ["ask"] }]);
  });

  test("a change that all clients meet is listed once", async () => {
    const [base, head] = ['[tool("old"), ...', "[..."].map((start) => serving(`${start}${only("isFull")}]`));
    expect((await compare(base, head)).changes).toMatchObject([{ tool: "old", summary: "is removed" }]);
  });
});

test("dropping the old handshake is a breaking change", async () => {
  const { changes } = await compare(serving(only(true)), serving(only(true), "modern"));
  expect(changes).toMatchObject([{ breaking: true, summary: expect.stringContaining("before 2026-07-28") }]);
});

test.each(["legacy", "modern", "legacy modern"])(
  "a server that speaks %s and has one list is started twice, with no note",
  async (eras) => {
    const STARTS = tempDir();
    expect(await checkAlone(serving(only(true), eras), { env: { STARTS } })).toMatchObject({
      notes: [],
      cache: { stable: true },
    });
    expect(readdirSync(STARTS)).toHaveLength(2);
  },
);

test("the way an SDK writes a tool in each era is no difference", async () => {
  const modern = { inputSchema: { type: "object", properties: {} }, outputSchema: { type: "array", items: {} } };
  const legacy = {
    execution: { taskSupport: "forbidden" },
    inputSchema: { properties: {}, type: "object" },
    outputSchema: { type: "object", properties: { result: modern.outputSchema } },
  };
  const STARTS = tempDir();
  const server = serving(`[tool("read", isModern ? ${JSON.stringify(modern)} : ${JSON.stringify(legacy)})]`);
  expect(await checkAlone(server, { env: { STARTS } })).toMatchObject({ notes: [], cache: { stable: true } });
  expect(readdirSync(STARTS)).toHaveLength(2);
});

test("a list that fails only in the legacy era is mentioned", async () => {
  const { notes } = await checkAlone(serving(`isModern ? [tool("read")] : missingFunction()`));
  expect(notes).toEqual(["Clients on a protocol before 2026-07-28 cannot list the tools."]);
});

test("a server that refuses our capabilities is listed as a bare client", async () => {
  const initialize = `({ capabilities }, id) => Object.keys(capabilities).length > 0
    ? void send({ id, error: { code: -32602, message: "Unrecognized field" } })
    : { protocolVersion: "2024-11-05", capabilities: {} }`;
  const { snapshot } = await captureOf(`serve([tool("a")], { initialize: ${initialize} })`);
  expect(snapshot).toMatchObject({ client: "bare", tools: [{ name: "a" }] });
});

test("roots are answered with none, and sampling and elicitation are refused", async () => {
  const { snapshot } = await captureOf(`
    const ask = (method) => new Promise((done) => {
      process.stdin.on("data", (text) => text.includes(method) && done(JSON.parse(text)));
      send({ id: method, method });
    });
    serve(async () => ({ tools: [await ask("roots/list"), await ask("sampling/createMessage"), await ask("elicitation/create")] }))`);
  expect(snapshot.tools).toMatchObject([
    { result: { roots: [] } },
    { error: { code: -1 } },
    { result: { action: "decline" } },
  ]);
});

describe("pins", () => {
  const server = serving(only("isFull"), "legacy");

  test("one of the first release is compared with a bare client's list", async () => {
    const pin = oldPin([tool("read")]);
    const report = await compareWithPin(pin, server);
    expect(report).toMatchObject({ code: 0, changes: [], hash: pin.hash });
    expect(report.notes).toContain("Clients with capabilities also get `erase`.");
    expect((await compareWithPin(oldPin([tool("read"), tool("erase")]), server)).code).toBe(1);
  });

  test("a new one is compared with a full client's list", async () => {
    const { snapshot } = await captureOf(server);
    expect(snapshot).toMatchObject({ client: "full", tools: [{ name: "read" }, { name: "erase" }] });
    expect(await compareWithPin(snapshot, server)).toMatchObject({ code: 0, hash: snapshot.hash });
  });
});

describe("prompts and resource templates", () => {
  const offering = (
    prompts,
    templates = `() => ({ resourceTemplates: [{ name: "page", uriTemplate: "wiki://{id}" }] })`,
  ) =>
    `serve([tool("read")], {
      initialize: () => ({ protocolVersion: "2025-06-18", capabilities: { tools: {}, prompts: {}, resources: {} } }),
      "prompts/list": ${prompts},
      "resources/templates/list": ${templates},
    })`;
  const TWO_PAGES = `({ cursor }) => cursor ? { prompts: [{ name: "two" }] } : { prompts: [{ name: "one" }], nextCursor: "2" }`;

  test("are captured from all pages, and count in the hash", async () => {
    const { snapshot } = await captureOf(offering(TWO_PAGES));
    expect(snapshot).toMatchObject({
      prompts: [{ name: "one" }, { name: "two" }],
      resourceTemplates: [{ name: "page" }],
    });
    const { snapshot: none } = await captureOf(offering("() => ({ prompts: [] })", "undefined"));
    expect(none).toMatchObject({ prompts: [], resourceTemplates: [], hash: oldPin([tool("read")]).hash });
    expect(snapshot.hash).not.toBe(none.hash);
  });

  test("an old pin says nothing of them, and still matches", async () => {
    const pin = oldPin([tool("read")]);
    expect(await compareWithPin(pin, offering(TWO_PAGES))).toMatchObject({ code: 0, changes: [], hash: pin.hash });
  });

  test.each([
    ["an error", `() => { throw new Error("no index") }`],
    ["silence", "() => {}"],
    ["an exit", "() => process.exit(1)"],
    ["a loop", `() => ({ prompts: [], nextCursor: "same" })`],
  ])("a server that answers with %s is still checked for its tools", async (_, handler) => {
    const report = await checkAlone(offering(handler));
    expect(report).toMatchObject({ code: 0, counts: { tools: 1 } });
    expect(report.notes).toEqual([expect.stringContaining("failed to list its prompts")]);
  });
});

test("server-everything shows a full client three tools more", async () => {
  const report = reportOf(
    await cli(["check", "--format", "json", "--", "node", EVERYTHING, "stdio"], { cwd: tempDir() }),
  );
  expect(namesOf(report)).toHaveLength(16);
  expect(report.notes).toEqual([expect.stringMatching(/^Clients with no capabilities do not get `get-roots-list`/)]);
  expect(report.cache.stable).toBe(true);
});
