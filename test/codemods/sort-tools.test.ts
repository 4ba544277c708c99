import { expect, test } from "vitest";
import { connect, fix, highLevel, lowLevel, project, read } from "./support.js";

const SORT = ["sort-tools"];
const NAMES = '["b_x", "a", "B", "b-x"]';
const SORTED = ["B", "a", "b-x", "b_x"];
const DEFINE = `const all = ${NAMES}.map((name) => ({ name, inputSchema: { type: "object" } }));`;
const PLUGIN = "export default (target, name) => target.registerTool(name, {}, () => {});";
const register = (name) => `server.registerTool(${name}, {}, () => say(""));`;

test.each([
  ["an array", lowLevel(`${DEFINE}\nconst tools = Object.freeze(all);`), false],
  [
    "a Map",
    lowLevel(`${DEFINE}\nconst map = new Map(all.map((tool) => [tool.name, tool]));`, "({ tools: [...map.values()] })"),
    false,
  ],
  ["a list made elsewhere", lowLevel(`${DEFINE}\nconst list = () => ({ tools: all });`, "list()"), true],
  ["a sort by locale", lowLevel(DEFINE, "({ tools: all.toSorted((a, b) => a.name.localeCompare(b.name)) })"), false],
  ["a loop", highLevel(`${DEFINE}\nfor (const tool of all) ${register("tool.name")}`), false],
  ["forEach", highLevel(`${DEFINE}\nall.forEach(({ name }) => { ${register("name")} });`), false],
  [
    "an object's entries",
    highLevel(
      `const all = { b_x: 1, a: 1, B: 1, "b-x": 1 };\nfor (const [name] of Object.entries(all)) ${register("name")}`,
    ),
    false,
  ],
  ["a Set of names", highLevel(`for (const name of new Set(${NAMES})) ${register("name")}`), false],
  [
    "a loop that runs twice",
    highLevel(
      `const add = (names) => { for (const name of names) ${register("name")} };\nadd(["b_x", "a"]);\nadd(["B", "b-x"]);`,
    ),
    true,
  ],
  [
    "a loop and one more",
    highLevel(`for (const name of ["b_x", "a", "b-x"]) ${register("name")}\n${register('"B"')}`),
    true,
  ],
  [
    "plugins",
    highLevel(`await Promise.all(${NAMES}.map(async (name) => (await import("./plugin.js")).default(server, name)));`),
    true,
  ],
])("sorts %s by code unit", async (_name, source, isCentral) => {
  const dir = project({
    "server.js": source,
    ...(source.includes("plugin.js") && { "plugin.js": PLUGIN }),
  });
  expect((await fix(dir, SORT)).isCentral).toBe(isCentral);
  expect((await connect(dir)).names).toEqual(SORTED);
});

test("the registry itself keeps its order", async () => {
  const dir = project({ "server.js": lowLevel(DEFINE, "({ tools: all })", "all[0].name") });
  await fix(dir, SORT);
  expect(await (await connect(dir)).text("a")).toBe("b_x");
});

test("a list in pages is sorted before it is cut, or declined", async () => {
  const paged = (page) =>
    `{ const at = Number(request.params?.cursor ?? 0); return { tools: ${page}, nextCursor: at ? undefined : "2" }; }`;
  const dir = project({ "server.js": lowLevel(DEFINE, paged("all.slice(at, at + 2)")) });
  await fix(dir, SORT);
  expect((await connect(dir)).names).toEqual(SORTED);
  const opaque = project({ "server.js": lowLevel(DEFINE, paged("fetchPage(at)")) });
  expect((await fix(opaque, SORT)).declined).toEqual([
    ": the list is sent in pages: sort it before it is split into pages",
  ]);
});

test("a sort that gives the same order is accepted", async () => {
  const tools = 'const tools = [{ name: "get_b" }, { name: "get_a" }];';
  const dir = project({
    "server.js": lowLevel(tools, "({ tools: [...tools].sort((x, y) => x.name.localeCompare(y.name)) })"),
  });
  expect((await fix(dir, SORT)).written).toEqual([]);
});

test("without semicolons, the sorted copy does not join the line before", async () => {
  const dir = project({
    "server.js": highLevel(`const names = ${NAMES}\nnames.forEach((name) => { ${register("name")} })`),
  });
  await fix(dir, SORT);
  expect(read(dir, "server.js")).toContain("\nArray.from(names).sort(");
  expect((await connect(dir)).names).toEqual(SORTED);
});

test("fastmcp stays sorted as tools come and go", async () => {
  const dir = project({
    "server.js": `import { FastMCP } from "fastmcp";
const server = new FastMCP({ name: "test", version: "1.0.0" });
const add = (name, execute = async () => "") => server.addTool({ name, execute });
add("z", async () => { await running; server.removeTool("m"); add("a"); return ""; });
add("m");
const running = server.start({ transportType: "stdio" });
`,
  });
  await fix(dir, SORT);
  const server = await connect(dir);
  expect(server.names).toEqual(["m", "z"]);
  await server.call("z");
  expect((await server.client.listTools(undefined, { cacheMode: "bypass" })).tools.map(({ name }) => name)).toEqual([
    "a",
    "z",
  ]);
});
