import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commit, git } from "../support/git.js";
import { CLI, cli, run, start, tempDir, writeFiles } from "../support/run.js";
import { ALL, BUILD, contents, highLevel, lowLevel, project, read, TSCONFIG } from "./support.js";

const SERVER = highLevel(`server.registerTool("b", { inputSchema: { id: z.string() } }, () => say("hi"));
server.registerTool("a", { outputSchema: {}, inputSchema: z.looseObject({}) }, () => say("hi"));`);
const TYPED = lowLevel(
  'const tools = [{ name: "b", inputSchema: { type: "object" as const } }, { name: "a", inputSchema: { type: "object" as const } }];',
);
const START = ["--", "node", "server.js"];
const fix = (cwd, ...args) => cli(["fix", ...args], { cwd });

test("with no names and no server, closes schemas, points to the others and claims nothing", async () => {
  const dir = project({ "server.js": SERVER, "package.json": { type: "module", bin: "missing.js" } });
  expect(await fix(dir)).toMatchObject({ code: 0, stderr: "", stdout: SUMMARY });
});

const SUMMARY = `close-schemas: 1 changed, 0 already right, 1 declined
  changed        server.js:7  \`b\`: the schema is advertised as closed
  declined       server.js:8  \`a\`: left open: it is open on purpose, by \`looseObject()\`
  Trade-off: The schemas now tell models not to send unknown arguments, but the server still accepts them. Gemini's API refuses \`additionalProperties\` in its \`parameters\` field, so a client that passes schemas to it unchanged will fail.

The fix changes 1 tool. Wrote 1 file:
  server.js
The fix is unverified, because no server was started. To have its tools listed before and after, add \`-- COMMAND...\`.
Also: \`toolsurface fix sort-tools\` lists tools in order of name. It was not run, since the source already fixes their order.
Also: \`toolsurface fix spotlight\` marks the text that tools relay as data.
Also: \`toolsurface fix cache-hints\` tells clients how long to keep the list.
`;

test("--dry-run writes nothing, and git applies its patch to the same result", async () => {
  const files = {
    "sub dir/caf\u00e9/server.js": SERVER.replaceAll("\n", "\r\n").trimEnd(),
    "sub dir/package.json": { type: "module" },
  };
  const [patched, written] = [project(files), project(files)];
  git(patched, "init");
  commit(patched, {});
  chmodSync(join(patched, "sub dir/caf\u00e9/server.js"), 0o755);
  const before = contents(patched);
  const { code, stdout } = await fix(join(patched, "sub dir"), ...ALL, "--dry-run");
  expect([code, contents(patched)]).toEqual([0, before]);
  execFileSync("git", ["apply"], { cwd: join(patched, "sub dir"), input: stdout, stdio: "pipe" });
  await fix(written, ...ALL);
  expect(contents(patched)).toEqual(contents(written));
});

test("--check exits 1 until the fix is made, and follows the config", async () => {
  const dir = project({ "server.js": SERVER, "toolsurface.json": { codemods: { spotlight: { except: ["a"] } } } });
  expect((await fix(dir, "spotlight", "--check")).code).toBe(1);
  expect(read(dir, "server.js")).toBe(SERVER);
  expect((await fix(dir, "spotlight")).stdout).toMatch(/declined +server\.js:8 +`a`: exempt/);
  expect((await fix(dir, "spotlight", "--check")).code).toBe(0);
});

test.each([
  [{ "pyproject.toml": "", "server.py": "" }, [], /Python project.*only TypeScript and JavaScript/],
  [{ "go.mod": "", "docs/site.js": "" }, [], /Go project/],
  [{ "index.js": "" }, ["--check"], /Found no TypeScript or JavaScript that uses the MCP SDK/],
  [{}, ["sort-tool"], /Did you mean `sort-tools`/],
  [{}, ["--path", "nowhere"], /nowhere does not exist/],
  [{}, ["cache-hints", "--ttl-ms", "1h"], /whole number/],
  [{}, ["--except", "ping"], /--except is for spotlight/],
])("exits 2 and explains, given %j and %j", async (files, args, message) => {
  expect(await fix(tempDir(files), ...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe("verify", () => {
  const CHECK = `const fs = require("fs");
fs.writeFileSync("junk", "");
const isFixed = fs.readFileSync("server.js", "utf8").includes("additionalProperties");
fs.appendFileSync("server.js", "// formatted");
if (process.argv.includes(isFixed ? "after" : "before")) throw new Error("snapshot differs");`;
  const verify = (failing = "") => ["--verify", `node check.cjs ${failing}`];
  const checked = (files = {}) => project({ "server.js": SERVER, "check.cjs": CHECK, ...files });

  test.each([[[]], [START]])(
    "a fix that fails checks which passed is not made, and the log says why (%j)",
    async (server) => {
      const dir = checked();
      const before = contents(dir);
      const { code, stderr } = await fix(dir, ...verify("after"), ...server);
      expect([code, contents(dir)]).toEqual([2, before]);
      expect(stderr).toMatch(/pass without the fix and fail with it[\s\S]*snapshot differs/);
    },
  );

  test("checks that pass let the edits through, and nothing that they write", async () => {
    const [dir, unchecked] = [checked(), checked()];
    expect((await fix(dir, ...verify())).stdout).toContain("The `verify` command passes");
    await fix(unchecked);
    expect(contents(dir)).toEqual(contents(unchecked));
  });

  test("checks that failed already do not stop the fix", async () => {
    const { code, stdout } = await fix(checked(), ...verify("before after"));
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Wrote 1 file[\s\S]*fails both with and without/)]);
  });

  test("the config's command runs on a fresh build, but not for --dry-run", async () => {
    const dir = checked({
      "package.json": { type: "module", scripts: { build: "cp server.js built.js" } },
      "toolsurface.json": { verify: "test -f built.js && ! grep -q additionalProperties built.js" },
    });
    expect((await fix(dir, "--dry-run")).code).toBe(0);
    expect((await fix(dir)).code).toBe(2);
  });
});

test("an exemption that names no tool is pointed out", async () => {
  const { stdout } = await fix(project({ "server.js": SERVER }), "spotlight", "--check", "--except", "a,bb");
  expect(stdout.match(/told to skip.*/g)).toEqual([expect.stringContaining("`bb`, but no tool")]);
});

test("plain fix leaves schemas open for Gemini", async () => {
  const dir = project({ "server.js": SERVER, "toolsurface.json": { clients: ["gemini"] } });
  expect(await fix(dir)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/names Gemini[\s\S]*Nothing to change/),
  });
});

describe("proof", () => {
  test("confirms what the list shows, and no more", async () => {
    const dir = project({ "src/server.ts": TYPED, "tsconfig.json": TSCONFIG, ".gitignore": "dist" });
    const { code, stdout } = await fix(dir, ...ALL, "--setup", BUILD, "--", "node", "dist/server.js");
    expect(stdout).toContain(`The tools were listed before and after the fix, and nothing changed that should not have.
  close-schemas: 2 of 2 tools closed
  sort-tools: 2 tools in order of name
Not checked:
  spotlight: toolsurface never calls a tool`);
    expect(stdout).toMatch(
      /changes all 2 tools that the server lists[\s\S]*is a new helper file[\s\S]*`spotlight` puts/,
    );
    expect(code).toBe(0);
  });

  test("says so when the change did not arrive", async () => {
    const dir = project({ "src/server.js": SERVER, "dist/server.js": SERVER, ".gitignore": "dist" });
    const { code, stdout } = await fix(dir, "--", "node", "dist/server.js");
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/close-schemas: the change does not show.*not `b`[\s\S]*--setup/),
    ]);
  });

  test("writes nothing when the build breaks", async () => {
    const dir = project({
      "server.js": SERVER,
      "build.cjs": 'process.exit(require("fs").existsSync("toolsurface-runtime.js") ? 1 : 0);',
    });
    git(dir, "init");
    commit(dir, {});
    writeFiles(dir, { "server.js": `${SERVER}// not committed\n` });
    chmodSync(join(dir, "server.js"), 0o750);
    const before = contents(dir);
    const { code, stderr } = await fix(dir, ...ALL, "--setup", "node build.cjs", ...START);
    expect([code, stderr]).toEqual([2, expect.stringContaining("did not build or start, so nothing was written.")]);
    expect([contents(dir), statSync(join(dir, "server.js")).mode & 0o777]).toEqual([before, 0o750]);
  });

  test("writes nothing when something else in the list moves", async () => {
    const source = lowLevel(`import { readFileSync } from "node:fs";
const tools = [{ name: "a", description: String(readFileSync("server.js").length), inputSchema: { type: "object" } }];`);
    const dir = project({ "server.js": source });
    const { code, stderr } = await fix(dir, ...START);
    expect([code, stderr, read(dir, "server.js")]).toEqual([
      2,
      expect.stringContaining("the definition of `a` changed"),
      source,
    ]);
  });

  test("does not blame the fix for what differs on every start", async () => {
    const dir = project({
      "server.js": lowLevel(
        'const tools = [{ name: "a", description: crypto.randomUUID(), inputSchema: { type: "object" } }];',
      ),
    });
    const { code, stdout } = await fix(dir, ...START);
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining("differ between any two starts, and were not compared"),
    ]);
  });

  test("keeps an edit that was made while it ran, and writes nothing", async () => {
    const dir = project({ "server.js": SERVER });
    // A path into the checkout would be led to the copy, so the build finds it by way of a file.
    const where = join(tempDir({ where: dir }), "where");
    const { code, stderr } = await fix(dir, "--setup", `echo "// typed" >> "$(cat "${where}")/server.js"`, ...START);
    expect([code, stderr]).toEqual([2, expect.stringContaining("nothing was written")]);
    expect(read(dir, "server.js")).toBe(`${SERVER}// typed\n// typed\n`);
  });

  test("builds in a copy, so the checkout gets the edits and nothing else", async () => {
    const manifest = { type: "module", scripts: { build: "mkdir -p dist && cp src/* dist" } };
    const dir = project({ "src/server.js": SERVER, "package.json": manifest, ".gitignore": "dist" });
    git(dir, "init");
    const before = contents(dir);
    const { code, stdout } = await fix(dir, "close-schemas", "--", "node", "dist/server.js");
    expect([code, stdout]).toEqual([0, expect.stringContaining("changed        src/server.js:")]);
    expect(Object.keys(contents(dir))).toEqual(Object.keys(before));
    expect(read(dir, "src/server.js")).toContain("additionalProperties");
  });

  test("proves a fix to a build that git ignores, when --path names it", async () => {
    const manifest = { type: "module", scripts: { build: "exit 1" } };
    const dir = project({ "dist/server.js": SERVER, "package.json": manifest, ".gitignore": "dist" });
    git(dir, "init");
    expect((await fix(dir, "close-schemas", "--path", "dist", "--", "node", "dist/server.js")).code).toBe(0);
    expect(read(dir, "dist/server.js")).toContain("additionalProperties");
  });
});

describe("faults", () => {
  test("file modes are kept", async () => {
    const dir = project({ "server.js": SERVER });
    chmodSync(join(dir, "server.js"), 0o775);
    await fix(dir);
    expect([read(dir, "server.js") === SERVER, statSync(join(dir, "server.js")).mode & 0o777]).toEqual([false, 0o775]);
  });

  test.each(["SIGINT", "SIGTERM"])("%s during the proof writes nothing and ends the build", async (signal) => {
    const signals = tempDir();
    const hang = `const fs = require("fs");
if (fs.existsSync("toolsurface-runtime.js")) {
  fs.writeFileSync(${JSON.stringify(signals)} + "/" + process.pid, "");
  setInterval(() => {}, 1000);
}`;
    const dir = project({ "server.js": SERVER, "build.cjs": hang });
    const before = contents(dir);
    const watcher = watch(signals);
    const { child, done } = start(process.execPath, [CLI, "fix", ...ALL, "--setup", "node build.cjs", ...START], {
      cwd: dir,
    });
    const pid = await new Promise((resolve) => watcher.once("change", (_event, name) => resolve(Number(name))));
    watcher.close();
    child.kill(signal);
    expect([(await done).signal, contents(dir)]).toEqual([signal, before]);
    const state = () => (existsSync(`/proc/${pid}/stat`) ? readFileSync(`/proc/${pid}/stat`, "utf8") : ") Z");
    await expect.poll(state).toContain(") Z");
  });

  test("Ctrl-C in the middle of writing leaves all files or none", async () => {
    const interrupt = `const fs = require("fs");
const rename = fs.renameSync;
fs.renameSync = (from, to) => { rename(from, to); process.kill(process.pid, "SIGINT"); };
require("module").syncBuiltinESMExports();`;
    const [interrupted, whole] = [project({ "server.js": SERVER }), project({ "server.js": SERVER })];
    await run(
      process.execPath,
      ["--require", join(tempDir({ "hook.cjs": interrupt }), "hook.cjs"), CLI, "fix", ...ALL],
      {
        cwd: interrupted,
      },
    );
    await fix(whole, ...ALL);
    expect(contents(interrupted)).toEqual(contents(whole));
  });

  const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

  /** Runs `fix` on a small disk of its own, then brings back what is on it. */
  async function onSmallDisk(files, size, args) {
    const dir = project({
      ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`before/${file}`, text])),
      "disk/.keep": "",
    });
    const script = `mount -t tmpfs -o size=${size} none disk && cp before/* disk && cd disk && "$@"; code=$?; cp -r . ../after; exit $code`;
    const result = await run("unshare", ["-rm", "sh", "-c", script, "sh", process.execPath, CLI, "fix", ...args], {
      cwd: dir,
    });
    return { ...result, before: contents(join(dir, "before")), after: contents(join(dir, "after")) };
  }

  test.skipIf(!canMount)("a full disk changes no file", async () => {
    const { code, stderr, before, after } = await onSmallDisk({ "server.js": SERVER }, "12k", ALL);
    expect([code, stderr, after]).toEqual([2, expect.stringMatching(/no file was changed[\s\S]*ENOSPC/), before]);
  });
});

test("check does not load the TypeScript parser", async () => {
  const spy = 'process.on("exit", () => console.error(Object.keys(require.cache).join()));';
  const dir = project({ "server.js": SERVER, "spy.cjs": spy });
  const loadsParser = async (...args) =>
    (await run(process.execPath, ["--require", "./spy.cjs", CLI, ...args], { cwd: dir })).stderr.includes("ts-morph");
  expect([await loadsParser("check", ...START), await loadsParser("fix", "--check")]).toEqual([false, true]);
});
