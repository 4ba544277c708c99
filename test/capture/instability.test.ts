import { describe, expect, test } from "vitest";
import { tempDir } from "../support/run.js";
import { checkAlone, compare } from "./support.js";

const withEnums = (...lists) =>
  `serve([${lists.map((items, at) => `tool("t${at}", { inputSchema: { type: "object", properties: { mode: { type: "string", enum: ${items} } } } })`)}])`;
const flipped = (condition) => `(${condition} ? ["b", "a"] : ["a", "b"])`;
const described = (text) => `serve([tool("a", { description: ${text} })])`;

describe("a change is not blamed", () => {
  test("for a set that the base shuffles only at its seventh start", async () => {
    const report = await compare(withEnums(flipped("start === 7")), withEnums(flipped("start % 2")));
    expect(report).toMatchObject({ code: 0, changes: [], unstable: [{ new: false }] });
  });

  test("for a set that kept its order on a base which shuffles another", async () => {
    const [base, head] = [false, "start % 2"].map((second) => withEnums(flipped("start % 2"), flipped(second)));
    expect(await compare(base, head)).toMatchObject({ code: 0, changes: [], unstable: [{ new: false }] });
  });

  test("for a shuffle so rare that the base may have it too", async () => {
    const report = await compare(withEnums(flipped(true)), withEnums(flipped("start === 4")));
    expect(report).toMatchObject({ code: 0, changes: [], unstable: [{ new: false }] });
  });

  test("for an order that differs from the base's because each side's first two starts agreed", async () => {
    const report = await compare(withEnums(flipped("start > 2")), withEnums(flipped("start < 3 || start % 2")));
    expect(report).toMatchObject({ code: 0, changes: [], cache: { causes: [] } });
  });
});

test("a new set fails, and the finding names its path and cause", async () => {
  const { code, unstable } = await compare(withEnums(flipped(false)), withEnums(flipped("start % 2")));
  expect(code).toBe(1);
  expect(unstable).toMatchObject([
    {
      new: true,
      message: expect.stringMatching(/items in .*mode.* set/),
      sites: [{ path: "inputSchema.properties.mode.enum" }],
    },
  ]);
});

test("a new tool with a random name fails", async () => {
  const { code, unstable } = await compare(`serve([tool("a")])`, `serve([tool("a"), tool("job_" + start)])`);
  expect([code, unstable]).toMatchObject([1, [{ new: true }]]);
});

test("a new order that holds still is a change", async () => {
  const report = await compare(withEnums(flipped(false)), withEnums(flipped(true)));
  expect(report).toMatchObject({ unstable: [], cache: { verdict: "invalidated" } });
});

describe("a lock", () => {
  const locking = (whenLocked) => `let hasLock = true;
    try { fs.mkdirSync(process.env.LOCK); process.on("exit", () => fs.rmdirSync(process.env.LOCK)).on("SIGTERM", () => process.exit()) }
    catch { hasLock = false }
    serve(async () => {
      await new Promise((done) => setTimeout(done, 300));
      if (hasLock) return { tools: [tool("read"), tool("write")] };
      ${whenLocked}
    })`;
  const READ_ONLY = `return { tools: [tool("read")] }`;

  test.each([READ_ONLY, `throw new Error("database is locked")`])("is not instability: %s", async (whenLocked) => {
    const report = await checkAlone(locking(whenLocked), { env: { LOCK: `${tempDir()}/lock` } });
    expect(report).toMatchObject({ code: 0, counts: { tools: 2 }, cache: { stable: true }, notes: [] });
  });

  test("that both sides share makes no change", async () => {
    const report = await compare(locking(READ_ONLY), locking(READ_ONLY), { env: { LOCK: `${tempDir()}/lock` } });
    expect(report).toMatchObject({ code: 0, changes: [], counts: { tools: 2 } });
  });
});

describe("the time of day", () => {
  test.each([
    `"Opened " + new Date().toTimeString()`,
    `"It is now " + new Date().toLocaleTimeString("en-US", { timeStyle: "short" })`,
    `"Data of " + new Date().toISOString().slice(0, 16)`,
    `"Expires at " + Math.floor(Date.now() / 1000 + 86400)`,
  ])("is instability: %s", async (text) => {
    const { unstable } = await checkAlone(described(text));
    expect(unstable).toMatchObject([
      { message: expect.stringContaining("holds the current time"), sites: [{ path: "description" }] },
    ]);
  });

  test("on both sides is no change, and is not new", async () => {
    const server = described(`"As of " + new Date().toUTCString()`);
    expect(await compare(server, server)).toMatchObject({ code: 0, changes: [], unstable: [{ new: false }] });
  });

  test("fails the change that brings it", async () => {
    const { code, unstable } = await compare(
      described(`"Opened."`),
      described(`"Opened " + new Date().toTimeString()`),
    );
    expect([code, unstable]).toMatchObject([1, [{ new: true }]]);
  });

  test("a sample that happens to be the present time is not instability", async () => {
    const sample = new Date(Date.now() + 1_000).toISOString().slice(11, 19);
    expect((await checkAlone(described(`"A time, for example ${sample}."`))).unstable).toEqual([]);
  });
});
