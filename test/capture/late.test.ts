import { expect, test } from "vitest";
import { captureOf, checkAlone, compare, compareWithPin, namesOf } from "./support.js";

/** Adds tools some time after the first list was asked for. */
const late = (names, { ms = 400, announce = true } = {}) => `
  const tools = [tool("status")];
  let timer;
  serve(() => {
    timer ??= setTimeout(() => {
      tools.push(...${JSON.stringify(names)}.map((name) => tool(name)));
      if (${announce}) send({ method: "notifications/tools/list_changed" });
    }, ${ms});
    return { tools };
  })`;

/** Adds a tool as soon as the first list is on its way. */
const AT_ONCE = `let calls = 0;
  serve(() => {
    if (++calls > 1) return { tools: [tool("status"), tool("search")] };
    send({ method: "notifications/tools/list_changed" });
    return { tools: [tool("status")] };
  })`;

test.each([true, false])("a late tool that is removed is a change (announced: %s)", async (announce) => {
  const report = await compare(late(["search", "purge"], { announce }), late(["search"], { announce }));
  expect(report).toMatchObject({ changes: [{ tool: "purge", kind: "removed" }], unstable: [] });
  expect(report.notes).toContainEqual(expect.stringContaining("list_changed"));
});

test("late tools on both sides are no change", async () => {
  expect(await compare(late(["search"]), late(["search"]))).toMatchObject({
    changes: [],
    counts: { tools: 2 },
    code: 0,
  });
});

test("a tool that has become late is not reported as removed", async () => {
  expect((await compare(`serve([tool("status"), tool("search")])`, late(["search"]))).changes).toEqual([]);
});

test("a tool that is added while we list is not instability", async () => {
  expect(await checkAlone(AT_ONCE)).toMatchObject({ code: 0, counts: { tools: 2 }, cache: { stable: true } });
});

test("a list that is announced as changed with every answer is still read", async () => {
  const server = `serve(() => (send({ method: "notifications/tools/list_changed" }), { tools: [tool("a")] }))`;
  expect(await checkAlone(server)).toMatchObject({ code: 0, notes: [], cache: { stable: true } });
});

test("a base that exits while we listen is still compared", async () => {
  const server = `serve(() => (setTimeout(() => process.exit(1), 1500), { tools: [tool("a")] }))`;
  expect((await compare(server, `serve([tool("a")])`)).comparison).toBe("compared");
});

test("capture follows a change that it sees, and says so", async () => {
  const { snapshot, stderr } = await captureOf(AT_ONCE);
  expect(namesOf(snapshot)).toEqual(["status", "search"]);
  expect(stderr).toContain("changed its list after the handshake");
});

test("capture waits only when it is told to, and that pin matches its server", async () => {
  expect(namesOf((await captureOf(late(["search"], { ms: 1900 }))).snapshot)).toEqual(["status"]);
  const { snapshot } = await captureOf(late(["search"]), { args: ["--listen"] });
  expect(namesOf(snapshot)).toEqual(["status", "search"]);
  expect((await compareWithPin(snapshot, late(["search"]))).code).toBe(0);
});
