import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempRepo } from "../support/git.js";
import { cli, tempDir } from "../support/run.js";
import { isAlive, rawServer, reportOf } from "../support/servers.js";
import { CONSULT, fakeEndpoint, judgeLists, KEY, LOOK_UP, listedIn, pair } from "./support.js";

const TOOLS = [LOOK_UP, CONSULT];
const ANSWER = { pairs: [pair(LOOK_UP, CONSULT)] };
const environment = () => ({ XDG_CACHE_HOME: tempDir(), TOOLSURFACE_JUDGE_KEY: KEY });

test("the flags name an endpoint, its pair fails on warning, and a second run asks nothing and says the same", async () => {
  const { url, requests } = await fakeEndpoint(() => ANSWER.pairs);
  const options = { cwd: tempDir({ "tools.json": TOOLS }), env: environment() };
  const args = ["check", "tools.json", "--judge-url", url, "--judge-model", "reader-1", "--format", "json"];
  const first = await cli([...args, "--fail-on", "warning"], options);
  expect(first.code).toBe(1);
  expect(reportOf(first).collisions).toHaveLength(1);
  expect((await cli(args, options)).stdout).toBe(first.stdout);
  expect(requests).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` } }]);
  expect(readdirSync(options.cwd)).toEqual(["tools.json"]);
});

test("a judge command gets the prompt and the key, and no server, build or config does", async () => {
  const seen = tempDir();
  const record = (name, value) => `fs.appendFileSync(process.env.SEEN + "/${name}", ${value});`;
  const recordAll = (name) => record(name, "JSON.stringify(process.env)");
  const env = { ASKED: ["$", "{TOOLSURFACE_JUDGE_KEY:-withheld}"].join("") };
  const cwd = tempRepo({
    "toolsurface.json": { mcpServers: { main: { command: "node server.mjs", setup: "node build.mjs", env } } },
    "server.mjs": rawServer(`${recordAll("server")} serve(JSON.parse(process.env.TOOLS));`),
    "build.mjs": `import fs from "node:fs"; ${recordAll("build")}`,
    "judge.mjs": `import fs from "node:fs"; ${recordAll("judge")} ${record("prompt", "fs.readFileSync(0)")}
      console.log(${JSON.stringify(JSON.stringify(ANSWER))});`,
  });
  const run = await cli(["check", "--judge-command", "node judge.mjs", "--format", "json"], {
    cwd,
    env: { ...environment(), SEEN: seen, TOOLS: JSON.stringify(TOOLS) },
  });
  const read = (name) => readFileSync(join(seen, name), "utf8");
  expect(reportOf(run)).toMatchObject({ collisions: [{ a: LOOK_UP.name }], judge: { model: "judge command" } });
  expect(reportOf(run).judge.tokens).toBeGreaterThan(500);
  expect(listedIn(read("prompt"))).toEqual([LOOK_UP.name, CONSULT.name]);
  expect(JSON.parse(read("judge")).TOOLSURFACE_JUDGE_KEY).toBe(KEY);
  expect(read("server")).toContain('"ASKED":"withheld"');
  expect(read("server") + read("build")).not.toContain(KEY);
});

test.each(["text", "markdown"])(
  "a failing command is 'not judged' in %s, and only the log quotes it",
  async (format) => {
    const fails = 'console.error("Please sign in", process.env.TOOLSURFACE_JUDGE_KEY); process.exit(3);';
    const cwd = tempDir({ "tools.json": TOOLS, "fails.mjs": fails });
    const args = ["check", "tools.json", "--judge-command", "node fails.mjs", "--format", format];
    const { code, stdout, stderr } = await cli(args, { cwd, env: environment() });
    expect(code).toBe(0);
    expect(stdout).toMatch(/not judged[\s\S]*exited\s+with\s+code\s+3/i);
    expect(stdout).not.toMatch(/no (new )?collisions|sign in|fails\.mjs/i);
    expect(stderr).toContain("Please sign in ***");
  },
);

test("a command that hangs is ended", async () => {
  const dir = tempDir({
    "hangs.cjs": 'require("fs").writeFileSync(__dirname + "/pid", String(process.pid)); setInterval(() => {}, 1000);',
  });
  const report = await judgeLists({ command: `node "${join(dir, "hangs.cjs")}"`, timeout: 3 }, TOOLS);
  expect(report.judge.failure).toContain("timed out");
  for (const file of readdirSync(dir).filter((name) => name === "pid"))
    expect(isAlive(readFileSync(join(dir, file), "utf8"))).toBe(false);
});

test.each([
  [["--judge-url", "http://127.0.0.1/v1"], "--judge-url needs --judge-model"],
  [["--judge-model", "m"], "--judge-model needs --judge-url"],
  [["--judge-url", "localhost:8080", "--judge-model", "m"], "--judge-url takes an HTTP address"],
  [["--judge-url", "http://127.0.0.1/v1", "--judge-command", "cat"], "not both"],
])("%s is refused before anything starts", async (flags, message) => {
  const run = await cli(["check", ...flags, "--", "no-such-server"], { cwd: tempDir() });
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
