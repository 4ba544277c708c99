// Times the built Action against the tests' fake GitHub API and cache service, on loopback. Needs the npm registry once.
// Usage: npx tsx bench/action.ts [RUNS]
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BARE_CLIENT, CLI, inRepository, medians, ms, printTable, ratio, scratchFolder, time } from "./measure.js";
import { inventTools } from "./tools.js";

// The tests' helpers have no types, so the compiler is not shown their paths.
const support = (name: string) => import(new URL(`../test/action/support/${name}.ts`, import.meta.url).href);
const [{ startProject }, { startFakeCache }, { plain, sdkServer, TYPESCRIPT }] = await Promise.all(
  ["project", "fake-cache", "servers"].map(support),
);

const RUNS = Number(process.argv[2] ?? 5);
const INSTALL = "npm ci --prefer-offline --no-audit --no-fund";
const NO_TOOL_CHANGE = { "README.md": "Hello" };

const bareList = (script: string, cwd: string): number =>
  time({ args: [BARE_CLIENT, "1", "node", script], cwd, expect: /\d+ tools/ });

/** Fails unless the run did the work that it is timed for. */
function timeOf(run: { code: number; stdout: string; milliseconds: number }, expected: RegExp): number {
  if (run.code !== 0 || !expected.test(run.stdout)) throw new Error(run.stdout);
  return run.milliseconds;
}

function typeScriptServer(): object {
  const { devDependencies } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
  const pinned = (...names: string[]): object => Object.fromEntries(names.map((name) => [name, devDependencies[name]]));
  const manifest = {
    name: "server",
    type: "module",
    scripts: { build: "tsc" },
    dependencies: pinned("@modelcontextprotocol/sdk", "zod"),
    devDependencies: { ...pinned("@types/node"), typescript: "5.9.3" },
  };
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), JSON.stringify(manifest));
  // This also fills npm's cache, from which every case then installs.
  execSync("npm install --no-audit --no-fund", { cwd, stdio: "pipe" });
  const lockfile = readFileSync(join(cwd, "package-lock.json"), "utf8");
  return {
    ...TYPESCRIPT,
    ".gitignore": "build\nnode_modules\n",
    "package.json": manifest,
    "package-lock.json": lockfile,
    "src/server.ts": sdkServer(inventTools(20)),
  };
}

/** Milliseconds that a shell line takes. */
function timeLine(line: string, cwd: string): number {
  const started = performance.now();
  execSync(line, { cwd, stdio: "pipe" });
  return performance.now() - started;
}

async function withBuilds(): Promise<void> {
  const { github, openPull, checkOut, runAction } = await startProject(typeScriptServer(), scratchFolder());
  const same = openPull(NO_TOOL_CHANGE);
  const edited = openPull({ "src/server.ts": sdkServer(inventTools(20, 1)) }, { branch: "reworded" });
  const cache = await startFakeCache();
  const check = (event: unknown, workspace?: string) => {
    github.comments.length = 0;
    return runAction(event, { command: "node build/server.js" }, { env: cache.env, workspace });
  };
  const byHand = (commit: string): number => {
    const cwd = checkOut(commit);
    return timeLine(`${INSTALL} && npm run build`, cwd) + bareList("build/server.js", cwd);
  };
  let installed = "";
  const locally = (expect: RegExp): number =>
    time({ args: [CLI, "check", "--base", "main", "--", "node", "build/server.js"], cwd: installed, expect });

  const [inTurn, cold, cachedSame, cachedEdited, afterInstall, build, local] = await medians(RUNS, [
    () => byHand(edited.sha) + byHand(edited.pull.base.sha),
    async () => {
      cache.entries.length = 0;
      return timeOf(await check(edited), /Setting up the base[\s\S]*Posted the comment/);
    },
    async () => timeOf(await check(same), /from the cache[\s\S]*no change/),
    async () => timeOf(await check(edited), /from the cache[\s\S]*Posted the comment/),
    async () => {
      installed = checkOut(edited.sha, { shallow: false });
      timeLine(`${INSTALL} && git branch --force main HEAD^`, installed);
      return timeOf(await check(edited, installed), /from the cache[\s\S]*Posted the comment/);
    },
    () => timeLine("npm run build", installed),
    () => {
      locally(/Tool surface/);
      return locally(/from the cache/);
    },
  ]);
  github.close();
  cache.close();
  printTable(
    ["A TypeScript server with `npm ci` and `tsc`", "Time", "Ratio", "Target"],
    [
      ["Install, build and list both sides in turn", ms(inTurn), "", ""],
      ["Action, cold base, tools reworded", ms(cold), ratio(cold, inTurn), "≤ 0.75×"],
      ["Action, cached base, tools reworded", ms(cachedEdited), ratio(cachedEdited, inTurn), "≤ 0.55×"],
      ["Action, cached base, no tool changed", ms(cachedSame), ratio(cachedSame, inTurn), "≤ 0.55×"],
    ],
  );
  const beyondBuild = (total = 0): string => ms(total - (build ?? 0));
  printTable(
    ["The same server, installed, with a cached base and tools reworded", "Time", "Beyond the build", "Target"],
    [
      ["Its `build` script", ms(build), "", ""],
      ["Action, after an earlier step has installed", ms(afterInstall), beyondBuild(afterInstall), "≤ 1,500 ms"],
      ["`check --base main`", ms(local), beyondBuild(local), "≤ 3,000 ms"],
    ],
  );
}

async function withTools(count: number): Promise<string[]> {
  const home = scratchFolder();
  const { github, openPull, checkOut, runAction } = await startProject(plain(inventTools(count)), home);
  const same = openPull(NO_TOOL_CHANGE);
  const edited = openPull(plain(inventTools(count, 1)), { branch: "reworded" });
  const post = async (env = {}): Promise<number> => {
    github.comments.length = 0;
    return timeOf(await runAction(edited, {}, { env }), /Posted the comment/);
  };
  const times = await medians(RUNS, [
    () => bareList("server.mjs", checkOut(same.sha)),
    async () => timeOf(await runAction(same), /no change/),
    post,
  ]);

  // Servers load this too, but the Action is the last to exit.
  const [hook, peak] = [join(home, "peak.cjs"), join(home, "peak")];
  writeFileSync(
    hook,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)))`,
  );
  await post({ NODE_OPTIONS: `--require ${JSON.stringify(hook)}` });
  github.close();
  return [
    String(count),
    ...times.map((each) => ms(each)),
    `${Math.round(Number(readFileSync(peak, "utf8")) / 1024)} MB`,
  ];
}

await withBuilds();
const rows = [];
for (const count of [10, 250, 2500]) rows.push(await withTools(count));
printTable(
  ["Tools", "One bare start", "Action, no change", "Action, a tenth reworded and a comment posted", "Peak memory"],
  rows,
);
