import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { explainGate } from "../../src/analyse/gate.js";
import { runCheck } from "../../src/commands/check/run.js";
import { analyseLists } from "../support/check.js";
import { commit, tempRepo } from "../support/git.js";
import { tempDir, writeFiles } from "../support/run.js";

const text = { type: "string", description: "Some text." };
const tool = (name, properties = { city: text }, required = []) => ({
  name,
  description: `Reports on ${name}.`,
  inputSchema: { type: "object", properties, required, additionalProperties: false },
});
const [FORECAST, INVOICE] = [tool("get_forecast"), tool("send_invoice", { number: text })];
const STRICTER = tool("get_forecast", { city: text }, ["city"]);

describe("acceptChanges", () => {
  const repository = (files = {}) => tempRepo({ "tools.json": [FORECAST, INVOICE], ...files });
  async function check(cwd, tools, acceptChanges, options = {}) {
    writeFiles(cwd, { "tools.json": tools, "toolsurface.json": { acceptChanges } });
    const report = await runCheck({ cwd, file: "tools.json", base: "main", ...options });
    return { ...report, changes: report.servers[0].changes, failure: explainGate(report, ["error", "breaking"]) };
  }
  const entry = { tool: "send_invoice", reason: "Billing has its own server" };

  test("the entry that the failure suggests accepts that change and no other", async () => {
    const cwd = repository();
    const { failure } = await check(cwd, [STRICTER, INVOICE], []);
    const suggested = JSON.parse(/`(\{.*\})`/.exec(failure)[1]);
    expect((await check(cwd, [STRICTER, INVOICE], [suggested])).failure).toBeUndefined();
    expect((await check(cwd, [STRICTER], [suggested])).failure).toMatch(/^Failed on 1 breaking change.*send_invoice/);
    expect((await check(cwd, [tool("get_forecast", {}), INVOICE], [suggested])).failure).toBeDefined();
  });

  test("an entry stops counting once the base has it, until it gets a new reason", async () => {
    const cwd = repository();
    expect((await check(cwd, [FORECAST], [entry])).changes).toMatchObject([
      { breaking: true, accepted: true, acceptedReason: "Billing has its own server." },
    ]);
    commit(cwd, {
      "tools.json": [FORECAST, INVOICE],
      "toolsurface.json": `\ufeff${JSON.stringify({ acceptChanges: [entry] })}`,
    });
    expect(await check(cwd, [FORECAST], [entry])).toMatchObject({
      failure: expect.stringContaining("1 breaking change"),
      notices: [expect.stringContaining("the base has it already")],
    });
    expect(await check(cwd, [INVOICE, FORECAST], [entry])).toMatchObject({ notices: [] });
    expect((await check(cwd, [FORECAST], [{ ...entry, reason: "Again" }])).failure).toBeUndefined();
  });

  test("an entry never counts against a saved list, or from a config that git does not hold", async () => {
    const outside = join(tempDir({ "config.json": { acceptChanges: [entry] } }), "config.json");
    for (const [files, options] of [
      [{ "pin.json": [FORECAST, INVOICE] }, { base: "pin.json" }],
      [{ ".gitignore": "toolsurface.json" }, {}],
      [{}, { configFile: outside }],
    ])
      expect(await check(repository(files), [FORECAST], [entry], options)).toMatchObject({
        failure: expect.stringContaining("1 breaking change"),
        notices: [expect.stringContaining("does not count")],
      });
  });

  test("it takes patterns and a renamed tool's old name, and never accepts an error", async () => {
    const cwd = repository();
    const renamed = [FORECAST, { ...INVOICE, name: "send_invoices" }];
    expect((await check(cwd, renamed, [entry])).failure).toBeUndefined();
    const { failure } = await check(cwd, [{ ...FORECAST, inputSchema: {} }], [{ tool: "*", reason: "Version 2" }]);
    expect(failure).toBe("Failed on 1 new error.");
  });

  test("a new entry that matches nothing is pointed out", async () => {
    const { notices } = await check(
      repository(),
      [STRICTER, INVOICE],
      [{ ...entry, tool: "get_forecast", path: "city" }],
    );
    expect(notices).toEqual([expect.stringMatching(/matches no change.*`inputSchema.required`/)]);
  });
});

describe("except", () => {
  const bare = { type: "array" };
  const nested = { type: "object", properties: { "a.b": bare, status: bare } };
  const TOOLS = [tool("list_users", { tags: bare, filter: nested }), tool("list.teams", { tags: bare })];
  async function left(except) {
    const rules = { "array-without-items": { except, reason: "Ours take anything" } };
    const { findings, notes } = await analyseLists(TOOLS, { config: { rules } });
    const sites = findings.filter(({ rule }) => rule === "array-without-items").flatMap(({ sites }) => sites);
    return { sites: sites.map(({ tool, path }) => `${tool} ${/[\w.]+"]$|\w+$/.exec(path)}`).sort(), notes };
  }

  test.each([
    [["list_*"], ["list.teams tags"]],
    [["*s*s"], []],
    [["list?users", "list.t*"], []],
    [
      [
        { parameter: "tags", reason: "Free-form" },
        { tool: "list_users", parameter: "filter.a.b" },
      ],
      ["list_users status"],
    ],
    [[{ tool: "*users", parameter: "fil*" }], ["list.teams tags", "list_users tags"]],
  ])("%j", async (except, sites) => {
    expect(await left(except)).toEqual({ sites, notes: [] });
  });

  test("a name that matches nothing is pointed out, and skips nothing", async () => {
    const { sites, notes } = await left(["list_user", "list.users", { tool: "list.teams", parameter: "filter" }]);
    expect(sites).toHaveLength(4);
    expect(notes).toEqual([
      expect.stringContaining("`list_user` matches no tool. Did you mean `list_users`?"),
      expect.stringContaining("`list.users` matches no tool"),
      expect.stringContaining("`filter` matches no parameter of `list.teams`"),
    ]);
  });

  test("a misspelt key is named", async () => {
    await expect(left([{ tool: "a", paramter: "b" }])).rejects.toThrow("Did you mean `parameter`?");
  });
});
