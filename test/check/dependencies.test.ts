import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isInstalled } from "../../src/servers/sides/installed.js";
import { nodeSetup } from "../../src/servers/sides/setup-node.js";
import { stepRunner } from "../../src/servers/sides/steps.js";
import { withSlot } from "../../src/shared/process/slots.js";
import { commit, tempRepo } from "../support/git.js";
import { tempDir, writeFiles } from "../support/run.js";
import { rawServer, reportOf } from "../support/servers.js";
import { checkEdits, counter, IGNORED, NODE, REMOVED, serving } from "./support.js";

const lockfile = (version) => ({ lockfileVersion: 3, packages: { "node_modules/names": { version } } });
const NAMES = { 1: ["a", "b"], 2: ["a"] };
const installed = (version) => ({
  "node_modules/.package-lock.json": lockfile(version),
  "node_modules/names/index.js": `module.exports = ${JSON.stringify(NAMES[version])};`,
});

/** A project whose tools come from a dependency, and an npm that installs it without a registry. */
function project(files = {}) {
  const cwd = tempRepo({
    ...IGNORED,
    "package.json": { dependencies: { names: "*" }, scripts: { build: "sh build.sh" } },
    "package-lock.json": lockfile("1"),
    "build.sh": "",
    "server.mjs": rawServer('import names from "names"; serve(names.map((name) => tool(name)))'),
    ...files,
  });
  const installs = counter();
  const store = tempDir();
  for (const version of ["1", "2"]) writeFiles(join(store, version), installed(version));
  const npm = `[ "$1" = run ] && exec sh "$2.sh"
${installs.line}; cp -r "${store}/$(sed -n 's/.*"version": "\\(.\\)".*/\\1/p' package-lock.json)/node_modules" .`;
  writeFileSync(join(store, "npm"), `#!/bin/sh\n${npm}`, { mode: 0o755 });
  const check = async (...args) => ({
    ...reportOf(await checkEdits(cwd, [...args, ...NODE], { PATH: `${store}:${process.env.PATH}` })),
    installs: installs.runs(),
  });
  return { cwd, check };
}

test("the checkout's dependencies serve both sides, and a build cannot write through to them", async () => {
  const build = "echo \"module.exports.push('c')\" >> node_modules/names/index.js";
  const { cwd, check } = project({ ...installed("1"), "build.sh": build });
  expect(await check()).toMatchObject({ installs: 0, changes: [], counts: { tools: 3 } });
  expect(await check("--setup", "sh build.sh")).toMatchObject({ installs: 0, changes: [], counts: { tools: 3 } });
  expect(readFileSync(join(cwd, "node_modules/names/index.js"), "utf8")).not.toContain("push");
});

test("an install that is older than the lockfile serves only the side that it matches", async () => {
  const { cwd, check } = project(installed("1"));
  writeFiles(cwd, { "package-lock.json": lockfile("2") });
  expect(await check()).toMatchObject(REMOVED);
});

test("with nothing installed, one side's install serves the other", async () => {
  expect(await project().check()).toMatchObject({ installs: 1, comparison: "compared", changes: [] });
});

test("the project's own install script runs on copied dependencies", async () => {
  const { cwd, check } = project({
    ...installed("1"),
    "package.json": { dependencies: { names: "*" }, scripts: { postinstall: "sh postinstall.sh" } },
    "postinstall.sh": "cp names.js node_modules/names/index.js",
    "names.js": 'module.exports = ["a", "b"]',
  });
  writeFiles(cwd, { "names.js": 'module.exports = ["a"]' });
  expect(await check()).toMatchObject({ ...REMOVED, installs: 0 });
});

test.each([
  ["relative", () => "../packages/names"],
  ["absolute", (cwd) => join(cwd, "packages/names")],
])("a workspace's %s link leads to each side's own package", async (_, target) => {
  const { cwd, check } = project({ ...installed("1"), "packages/names/index.js": 'module.exports = ["a", "b"]' });
  rmSync(join(cwd, "node_modules/names"), { recursive: true });
  symlinkSync(target(cwd), join(cwd, "node_modules/names"));
  writeFiles(cwd, { "packages/names/index.js": 'module.exports = ["a"]' });
  expect(await check()).toMatchObject({ ...REMOVED, installs: 0 });
});

test("an install cannot empty the folder behind a committed node_modules link", async () => {
  const shared = tempDir({ "kept.txt": "mine" });
  const cwd = tempRepo({ "server.mjs": serving("a") });
  symlinkSync(shared, join(cwd, "node_modules"));
  commit(cwd, {});
  await checkEdits(cwd, ["--setup", "rm -f node_modules/*", ...NODE]);
  expect(readFileSync(join(shared, "kept.txt"), "utf8")).toBe("mine");
});

test("a head that cannot be installed is listed as it is, and not compared", async () => {
  const { cwd, check } = project(installed("1"));
  writeFiles(cwd, { "package-lock.json": lockfile("9") });
  const { comparison, counts, notes } = await check();
  expect([comparison, counts.tools, notes.at(-1)]).toEqual(["not-compared", 2, expect.stringContaining("`setup`")]);
});

const YARN = (version) => `names@*:\n  resolved "https://example.invalid/names-${version}.tgz"\n`;
const yarnRecord = (flags) => ({ flags, lockfileEntries: { "names@*": "https://example.invalid/names-1.tgz" } });
const pnpm = (record) => ({ "node_modules/.pnpm/lock.yaml": "one\n", "node_modules/.modules.yaml": record });
const ranged = (range) => ({
  "package.json": { dependencies: { names: range } },
  "node_modules/names/package.json": { version: "1.2.0" },
});

test.each([
  [true, "yarn.lock", { "yarn.lock": YARN(1), "node_modules/.yarn-integrity": yarnRecord([]) }],
  [false, "yarn.lock", { "yarn.lock": YARN(2), "node_modules/.yarn-integrity": yarnRecord([]) }],
  [false, "yarn.lock", { "yarn.lock": YARN(1), "node_modules/.yarn-integrity": yarnRecord(["production"]) }],
  [true, "pnpm-lock.yaml", { "pnpm-lock.yaml": "one\r\n", ...pnpm("devDependencies: true") }],
  [false, "pnpm-lock.yaml", { "pnpm-lock.yaml": "two\n", ...pnpm("devDependencies: true") }],
  [false, "pnpm-lock.yaml", { "pnpm-lock.yaml": "one\n", ...pnpm("devDependencies: false") }],
  [
    false,
    "package-lock.json",
    { "package-lock.json": lockfile("1"), "node_modules/.package-lock.json": lockfile("1") },
  ],
  [true, undefined, ranged("^1.1")],
  [false, undefined, ranged("^2")],
])("an install is current: %s, with %s (%#)", async (expected, name, files) => {
  expect(await isInstalled(tempDir(files), name)).toBe(expected);
});

const BERRY = { "yarn.lock": "__metadata:\n  version: 8\n" };

test.each([
  ["pnpm@9.15.0", "pnpm@9.15.0+sha512.abc", { "pnpm-lock.yaml": "lockfileVersion: '9.0'" }],
  ["pnpm@10", undefined, { "pnpm-lock.yaml": "lockfileVersion: '9.0'" }],
  ["pnpm@8", "pnpm@https://example.invalid/x.tgz", { "pnpm-lock.yaml": "lockfileVersion: '6.0'" }],
  ["@yarnpkg/cli-dist@4.9.1", "yarn@4.9.1", BERRY],
  [undefined, "yarn@4.9.1", { ...BERRY, ".yarnrc.yml": "yarnPath: .yarn/releases/yarn.cjs" }],
  [undefined, undefined, { "yarn.lock": YARN(1) }],
])("beside Yarn 1, we install %s for the packageManager %s", async (spec, packageManager, files) => {
  const dir = tempDir({ ...files, "package.json": { packageManager, dependencies: { names: "*" } } });
  writeFileSync(join(dir, "yarn"), "", { mode: 0o755 });
  expect((await nodeSetup(dir, dir, { PATH: dir })).manager?.spec).toBe(spec);
});

test("two sides never run Yarn's install at once", async () => {
  const cwd = tempDir();
  writeFileSync(join(cwd, "yarn"), "#!/bin/sh\nmkdir busy && sleep 0.2 && rmdir busy", { mode: 0o755 });
  const step = { command: "yarn install", cwd, env: { PATH: `${cwd}:${process.env.PATH}` } };
  await expect(Promise.all(["head", "base"].map((side) => stepRunner(side)([step])))).resolves.toHaveLength(2);
});

test("only so many servers run at once, and one that fails gives up its place", async () => {
  let [running, most] = [0, 0];
  const task = async () => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setImmediate(resolve));
    running--;
    throw new Error("It did not start.");
  };
  const outcomes = await Promise.allSettled(Array.from({ length: 2000 }, () => withSlot(task)));
  expect([outcomes.length, most < 2000]).toEqual([2000, true]);
});
