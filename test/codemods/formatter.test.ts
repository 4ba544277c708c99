import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, writeFiles } from "../support/run.js";
import { ALL, build, connect, contents, fix, highLevel, project, read, runFix, TSCONFIG } from "./support.js";

const TOOL =
  'server.registerTool("a", { description: "Gets one.", inputSchema: { id: z.string() } }, () => say("hi"));';
const PRETTIER = { type: "module", devDependencies: { prettier: "*" }, dependencies: { zod: "*" } };
const STYLE = { singleQuote: true, semi: false, tabWidth: 4 };

const tool =
  (bin) =>
  (cwd, ...args) =>
    run(process.execPath, [join(ROOT, "node_modules", bin), ...args], { cwd });
const prettier = tool("prettier/bin/prettier.cjs");
const biome = tool("@biomejs/biome/bin/biome");

test.each([
  ["Prettier", { "package.json": PRETTIER, ".prettierrc": STYLE }, prettier, ["--check", "."], ["--write", "."]],
  [
    "Prettier with a configuration that a script names",
    {
      "package.json": { ...PRETTIER, scripts: { format: 'prettier "**/*.js" --config style.json' } },
      "style.json": STYLE,
    },
    prettier,
    ["--check", "--config", "style.json", "."],
    ["--write", "--config", "style.json", "."],
  ],
  ["Biome", { "biome.json": {} }, biome, ["check"], ["check", "--write"]],
])(
  "a project that passes %s still does, and a dry run shows the same",
  async (_name, files, formatter, check, write) => {
    const dir = project({
      ...files,
      "server.js": highLevel(TOOL, 'import { last } from "./z.js";\nconsole.error(last);'),
      "z.js": "export const last = 1;",
    });
    await formatter(dir, ...write);
    const before = contents(dir);
    const planned = await runFix({ cwd: dir, codemods: ALL, dryRun: true });
    expect(contents(dir)).toEqual(before);
    expect((await fix(dir, ALL)).files).toEqual(planned.files);
    const { code, stdout, stderr } = await formatter(dir, ...check);
    expect(code, stdout + stderr).toBe(0);
  },
);

test("lines that were not formatted before stay as they are", async () => {
  const dir = project({ "package.json": PRETTIER, "server.js": highLevel(TOOL) });
  await prettier(dir, "--write", "server.js");
  const formatted = read(dir, "server.js");
  await fix(dir);
  const [expected, untidy] = [read(dir, "server.js"), "const   untidy = [1,\n2]\n"];
  writeFiles(dir, { "server.js": formatted + untidy });
  await fix(dir);
  expect(read(dir, "server.js")).toBe(expected + untidy);
});

test.each([
  ["ignores the file", { "package.json": PRETTIER, ".prettierignore": "server.js" }, []],
  ["is installed for something else", {}, []],
  [
    "fails",
    { "package.json": PRETTIER, "prettier.config.js": "throw new Error();" },
    [expect.stringMatching(/^Prettier failed/)],
  ],
])("the edit stays on its line where Prettier %s", async (_name, files, notes) => {
  const dir = project({ ...files, "server.js": highLevel(TOOL) });
  expect((await fix(dir)).notes).toEqual(notes);
  expect(read(dir, "server.js").split("\n")).toHaveLength(highLevel(TOOL).split("\n").length);
});

test("a formatter's configuration does not see our environment", async () => {
  const config = "export default { semi: !process.env.PATH };";
  const dir = project({ "package.json": PRETTIER, "prettier.config.js": config, "server.js": highLevel(TOOL) });
  await fix(dir, ["spotlight"]);
  expect(read(dir, "toolsurface-runtime.js")).toContain("return value;");
});

test("long schemas get closedObject, so that the formatter does not indent every field", async () => {
  const fields = Array.from({ length: 12 }, (_, at) => `field${at}: z.string(),`).join("\n");
  const tools = [`{\n${fields}}`, `z.object({\n${fields}})`, `{\n${fields}}`, `{\n${fields}}`].map(
    (schema, at) => `server.registerTool("t${at}", {\ninputSchema: ${schema} }, ({ field0 }) => say(field0));`,
  );
  const source = highLevel(tools.join("\n"))
    .replace("(text) =>", "(text: string) =>")
    .replace('"text"', '"text" as const');
  const dir = project({ "package.json": PRETTIER, "tsconfig.json": TSCONFIG, "src/server.ts": source });
  await prettier(dir, "--write", "src");
  const { files } = await fix(dir);
  expect(files[0].after.match(/inputSchema: closedObject\(\{\n {6}field0/g)).toHaveLength(4);
  await build(dir);
  expect((await connect(dir, "dist/server.js")).open).toEqual([]);
});

test("a line under a comment that silences a check is not wrapped", async () => {
  const tool =
    'server.registerTool("a", { description: "Gets one of them" }, async (extra) => {\n  return say("");\n});';
  const dir = project({
    "package.json": PRETTIER,
    "server.js": highLevel(`// eslint-disable-next-line no-unused-vars\n${tool}`),
  });
  expect((await fix(dir, ["spotlight"])).isCentral).toBe(true);
});

test("ESLint's style fixes are applied to the helper", async () => {
  const config = 'export default [{ rules: { curly: "error", "no-console": "error" } }];';
  const dir = project({ "package.json": PRETTIER, "eslint.config.js": config, "server.js": highLevel(TOOL) });
  await fix(dir, ALL);
  const { code, stdout } = await tool("eslint/bin/eslint.js")(dir);
  expect(code, stdout).toBe(0);
  expect((await prettier(dir, "--check", "toolsurface-runtime.js")).code).toBe(0);
  expect((await connect(dir)).open).toEqual([]);
});
