import { chmodSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { commit, git, tempRepo } from "../support/git.js";
import { cli, ROOT, run, tempDir, writeFiles } from "../support/run.js";
import { freePort, listen, rawServer, reportOf, SDK_V1 } from "../support/servers.js";
import { ADDED, addsTool, check, checkEdits, NODE, pythonServer, REMOVED, serving } from "./support.js";

function linkTo(path) {
  const link = join(tempDir(), "link");
  symlinkSync(path, link);
  return link;
}

describe("the base runs its own code", () => {
  test.each([
    ["an absolute path", (cwd) => ["--", "node", join(cwd, "server.mjs")]],
    ["an absolute path in a shell line", (cwd) => ["--", `cd / && node "${cwd}/server.mjs"`]],
    ["a variable", (cwd) => ["--env", `HOME_DIR=${cwd}`, "--", "sh", "-c", 'node "$HOME_DIR/server.mjs"']],
    ["a path that leaves and comes back", (cwd) => ["--", "node", `../${cwd.split("/").at(-1)}/server.mjs`]],
    ["a link to the workspace", (cwd) => ["--", "node", join(linkTo(cwd), "server.mjs")]],
    ["a link in a variable", (cwd) => ["--env", `HOME_DIR=${linkTo(cwd)}`, "--", 'node "$HOME_DIR/server.mjs"']],
    [
      "a link in a shell line's variable",
      (cwd) => ["--", `MAIN="${linkTo(cwd)}/server.mjs" sh -c 'node "$MAIN"' server.mjs`],
    ],
    [
      "a link in a .env file",
      (cwd) => {
        for (const tools of [["a"], ["a", "b"]])
          commit(cwd, { "main.mjs": "await import(process.env.MAIN)", "server.mjs": serving(...tools) });
        writeFiles(cwd, { ".env": `MAIN="${linkTo(cwd)}/server.mjs"\n` });
        return ["--", "node", "--env-file=.env", "main.mjs"];
      },
    ],
    [
      "a script that holds the checkout's path",
      (cwd) => {
        for (const tools of [["a"], ["a", "b"]])
          commit(cwd, { "start.sh": `exec node "${cwd}/server.mjs"`, "server.mjs": serving(...tools) });
        return ["--", "sh", "start.sh"];
      },
    ],
    [
      "a committed link that holds the checkout's path",
      (cwd) => {
        symlinkSync(join(cwd, "server.mjs"), join(cwd, "main.mjs"));
        for (const tools of [["a"], ["a", "b"]]) commit(cwd, { "server.mjs": serving(...tools) });
        return ["--", "node", "main.mjs"];
      },
    ],
    ["an npm script", () => ["--", "npm", "--silent", "start"]],
    ["package.json's bin", () => []],
  ])("by %s", async (_, args) => {
    const cwd = addsTool({ "package.json": { name: "s", bin: "server.mjs", scripts: { start: "node server.mjs" } } });
    expect(reportOf(await check(cwd, args(cwd)))).toMatchObject(ADDED);
  });

  test("from its own entry in the config", async () => {
    const config = (file) => ({
      "toolsurface.json": { mcpServers: { main: { command: "node", args: [file], cwd: "app" } } },
    });
    const cwd = tempRepo({ "app/old.mjs": serving("a"), ...config("old.mjs") });
    commit(cwd, { "app/new.mjs": serving("a", "b"), ...config("new.mjs") });
    expect(reportOf(await check(cwd, []))).toMatchObject(ADDED);
  });

  test("over HTTP, on the port that the head uses", async () => {
    const cwd = tempRepo({ "server.mjs": `import ${JSON.stringify(SDK_V1)};` });
    commit(cwd, {});
    const port = await freePort();
    expect(reportOf(await check(cwd, [`http://127.0.0.1:${port}/mcp`, ...NODE, "http", port]))).toMatchObject({
      comparison: "compared",
      changes: [],
    });
  });

  test("a description that holds the checkout's path is no change", async () => {
    const cwd = tempRepo({
      "server.mjs": rawServer(
        `serve([tool("a", { description: "Reads " + process.cwd() + " as " + import.meta.url })])`,
      ),
    });
    commit(cwd, {});
    expect(reportOf(await check(cwd, NODE))).toMatchObject({ changes: [], cache: { verdict: "kept" } });
  });
});

describe("installing and building", () => {
  test("a TypeScript server with no setup is installed, built and compared", async () => {
    const source = (names) =>
      `import { serve, tool } from "helper";\nconst names: string[] = ${JSON.stringify(names)};\nserve(names.map((name) => tool(name)));`;
    const cwd = tempRepo({
      ".gitignore": "node_modules\ndist\n",
      "helper/package.json": { name: "helper", version: "1.0.0", main: "index.mjs" },
      "helper/index.mjs": readFileSync(join(ROOT, "test/support/servers/raw.mjs")),
      "package.json": {
        type: "module",
        dependencies: { helper: "file:helper" },
        scripts: {
          build: `node "${ROOT}/node_modules/typescript/bin/tsc" --noCheck --module esnext --outDir dist server.ts`,
        },
      },
      "server.ts": source(["a"]),
    });
    await run("npm", ["install", "--offline"], { cwd });
    commit(cwd, {});
    commit(cwd, { "server.ts": source(["a", "b"]) });
    await run("npm", ["run", "build"], { cwd });
    const report = reportOf(await check(cwd, ["--", "node", "dist/server.js"]));
    expect(report).toMatchObject({
      ...ADDED,
      notes: [expect.stringMatching(/installed from its npm lockfile and built/)],
    });
  });

  test("a package of a monorepo is found from the command", async () => {
    const cwd = addsTool(
      { "packages/s/package.json": { scripts: { build: "mkdir -p dist && cp src.mjs dist/s.mjs" } } },
      "packages/s/src.mjs",
    );
    await run("npm", ["run", "build"], { cwd: join(cwd, "packages/s") });
    expect(reportOf(await check(cwd, ["--", "node", "packages/s/dist/s.mjs"]))).toMatchObject(ADDED);
  });

  test("a setup that the packages of a workspace share runs once on each side", async () => {
    const log = join(tempDir(), "builds");
    const entry = (cwd) => ({ command: "node ../server.mjs", cwd, setup: `cd .. && echo >> "${log}"` });
    const mcpServers = { one: entry("one"), two: entry("two") };
    await check(addsTool({ "one/file": "", "two/file": "", "toolsurface.json": { mcpServers } }), []);
    expect(readFileSync(log, "utf8")).toHaveLength(2);
  });

  test("a given setup runs on both sides", async () => {
    expect(
      reportOf(
        await check(addsTool(), ["--setup", "mkdir dist && cp server.mjs dist", "--", "node", "dist/server.mjs"]),
      ),
    ).toMatchObject(ADDED);
  });
});

describe("not compared", () => {
  function newFlag() {
    const cwd = tempRepo({ "server.mjs": rawServer(`console.error("unknown flag --fresh"); process.exit(1)`) });
    commit(cwd, { "server.mjs": rawServer(`serve([tool("a", { inputSchema: {} })])`) });
    return cwd;
  }

  test("a base that does not start marks nothing new, and passes", async () => {
    const result = await check(newFlag(), NODE);
    const { findings, ...report } = reportOf(result);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining("unknown flag --fresh") });
    expect(result.stdout).not.toMatch(/unknown flag|server\.mjs/);
    expect(report).toMatchObject({ comparison: "not-compared", baseCounts: null, cache: { verdict: "unknown" } });
    expect(new Set(findings.map((finding) => finding.new))).toEqual(new Set([false]));
  });

  test.each(["breaking", "change"])("under --fail-on %s it exits 2, with the report", async (failOn) => {
    const { code, stdout } = await check(newFlag(), ["--fail-on", failOn, "--format", "markdown", ...NODE]);
    expect([code, stdout]).toEqual([2, expect.stringMatching(/^### Tool surface: not compared/)]);
  });

  test.each([
    ["a script outside the repository", (outside) => ["--", "node", join(outside, "server.mjs"), "."]],
    ["a program installed elsewhere", () => ["--", "installed-server", "--config", "package.json"]],
    ["uvx with the project's own name", () => ["--", "uvx", "notes"]],
    ["uv tool run", () => ["--", "uv", "tool", "run", "notes"]],
    ["dlx with the project's own name", () => ["--", "pnpm", "--silent", "dlx", "notes"]],
    ["a global install as setup", () => ["--setup", "true || npm link", ...NODE]],
  ])("%s cannot be tied to the base", async (_, args) => {
    const outside = tempDir({ "server.mjs": serving("a") });
    for (const program of ["installed-server", "uvx", "uv", "pnpm"])
      writeFileSync(join(outside, program), `#!/bin/sh\nexec node "$(dirname "$0")/server.mjs"\n`, { mode: 0o755 });
    const files = { "package.json": { name: "notes", bin: "server.mjs" }, "notes/__init__.py": "" };
    const result = await check(addsTool(files), args(outside), {
      PATH: `${outside}:${process.env.PATH}`,
    });
    expect(reportOf(result).comparison).toBe("not-compared");
  });

  describe.skipIf(process.platform !== "linux")("a launcher that leads to other code", () => {
    const PROGRAM = `#!/usr/bin/env node\n${serving("a")}`;
    const launchers = {
      "package.json": { scripts: { start: "my-mcp" } },
      "start.sh": "my-mcp",
      "start.cjs": 'require("child_process").spawn("my-mcp", { stdio: "inherit" })',
    };

    test.each([
      ["npm --silent start", "linked"],
      ["sh start.sh", "installed"],
      ["node start.cjs", "installed"],
    ])("%s, which starts a program that is %s", async (command, kind) => {
      const cwd = tempRepo({ ...launchers, "server.mjs": PROGRAM });
      const bin = tempDir({ "server.mjs": PROGRAM });
      const program = join(kind === "linked" ? cwd : bin, "server.mjs");
      chmodSync(program, 0o755);
      symlinkSync(program, join(bin, "my-mcp"));
      expect(reportOf(await checkEdits(cwd, ["--", command], { PATH: `${bin}:${process.env.PATH}` }))).toMatchObject({
        comparison: "not-compared",
        notes: [expect.stringContaining("both sides would run the same code")],
      });
    });

    test("a Python of another environment, unless the module is found in this side", async () => {
      const venv = tempDir();
      await run("python3", ["-m", "venv", "--without-pip", venv]);
      const start = `exec "${venv}/bin/python" -m notes`;
      const cwd = tempRepo({ "src/notes.py": pythonServer("a", "b"), "start.sh": start });
      const link = `import site; open(site.getsitepackages()[0] + "/notes.pth", "w").write("${cwd}/src")`;
      await run(join(venv, "bin/python"), ["-c", link]);
      writeFiles(cwd, { "src/notes.py": pythonServer("a") });
      expect(reportOf(await checkEdits(cwd, ["--", "sh start.sh"])).comparison).toBe("not-compared");
      expect(reportOf(await checkEdits(cwd, ["--", "PYTHONPATH=src sh start.sh"]))).toMatchObject(REMOVED);
    });

    test("is not confused with a server that starts a helper, or with a proxy in front of one", async () => {
      const helper = 'import { spawn } from "node:child_process"; spawn("sleep", ["60"]);';
      const proxy = `const server = require("child_process").spawn("sh", ["-c", process.env.SERVER]);
process.stdin.pipe(server.stdin); server.stdout.pipe(process.stdout);`;
      const start = `SERVER="node server.mjs" node "${tempDir({ "proxy.cjs": proxy })}/proxy.cjs"`;
      const cwd = tempRepo({ "server.mjs": helper + serving("a", "b"), "start.sh": start });
      writeFiles(cwd, { "server.mjs": helper + serving("a") });
      expect(reportOf(await checkEdits(cwd, ["--", "sh", "start.sh"]))).toMatchObject(REMOVED);
    });
  });

  test("an error on both sides is a failure", async () => {
    const cwd = tempRepo({ "server.mjs": rawServer(`serve(() => { throw new Error("index is locked") })`) });
    commit(cwd, {});
    expect(await check(cwd, NODE)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("index is locked"),
    });
  });

  test("a base that is no file and no commit is a failure", async () => {
    const url = await listen(() => {});
    expect(await cli(["check", url, "--base", "mian"], { cwd: addsTool() })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("neither a file nor a commit"),
    });
  });
});

test.each([
  [["uvx", "-q", "--from", ".", "notes"], "-q --with-editable . --from . notes"],
  [["uv run --with=. notes"], "run --with-editable . --with=. notes"],
  [["sh", "-c", "uvx --from ./ notes"], "--with-editable ./ --from ./ notes"],
  [["uvx", "notes", "--from", "."], "notes --from ."],
])("uv is told to run a folder from its source: %j", async (command, given) => {
  const program = `#!/usr/bin/env node\nimport(${JSON.stringify(join(ROOT, "test/support/servers/raw.mjs"))}).then(({ serve }) => serve([{ name: process.argv.slice(2).join(" ") }]))`;
  const cwd = tempDir({ "pyproject.toml": "" });
  for (const name of ["uv", "uvx"]) writeFileSync(join(cwd, name), program, { mode: 0o755 });
  const { stdout } = await cli(["capture", "--", ...command], { cwd, env: { PATH: `${cwd}:${process.env.PATH}` } });
  expect(JSON.parse(stdout).tools).toEqual([{ name: given }]);
});

test("servers that exist on one side only are reported as such", async () => {
  const config = (...names) => ({
    "toolsurface.json": { mcpServers: Object.fromEntries(names.map((name) => [name, { command: "node server.mjs" }])) },
  });
  const cwd = tempRepo({ "server.mjs": serving("a"), ...config("kept", "old") });
  commit(cwd, config("kept", "new"));
  const { servers } = JSON.parse((await check(cwd, [])).stdout);
  expect(servers).toMatchObject([
    { name: "kept", comparison: "compared" },
    { name: "new", comparison: "added", baseCounts: { tools: 0 } },
    { name: "old", comparison: "removed", changes: [{ kind: "removed", breaking: true }] },
  ]);
});

test("a base that has moved on is pointed out, also beside a program of its name", async () => {
  const cwd = addsTool();
  git(cwd, "checkout", "-b", "behind", "HEAD~1");
  writeFileSync(join(cwd, "main"), "", { mode: 0o755 });
  expect(reportOf(await cli(["check", "--base", "main", "--format", "json", ...NODE], { cwd }))).toMatchObject({
    changes: [{ kind: "removed" }],
    notes: [expect.stringContaining("commits that the head lacks")],
  });
});

test("a shallow clone does not take its base for one that has moved on", async () => {
  const [origin, cwd] = [addsTool(), tempDir()];
  const base = git(origin, "rev-parse", "HEAD~1");
  git(cwd, "clone", "--depth=1", pathToFileURL(origin).href, ".");
  git(cwd, "fetch", "--depth=1", "origin", base);
  expect(reportOf(await check(cwd, ["--base", base, ...NODE]))).toMatchObject({ ...ADDED, notes: [] });
});

test("a committed list is compared with itself at the base", async () => {
  const cwd = tempRepo({ "tools.json": [{ name: "a" }] });
  commit(cwd, { "tools.json": [{ name: "a" }, { name: "b" }] });
  expect(reportOf(await check(cwd, ["tools.json"]))).toMatchObject(ADDED);
});
