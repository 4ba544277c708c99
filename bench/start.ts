// Our own time on top of a real server's start. Installs the MCP Inspector, so it needs the npm registry.
import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  BARE_CLIENT,
  CLI,
  inRepository,
  medians,
  ms,
  peakMemory,
  printTable,
  type Run,
  ratio,
  scratchFolder,
  time,
} from "./measure.js";

const INSPECTOR = "@modelcontextprotocol/inspector@2.19.0";
const RUNS = Number(process.argv[2] ?? 21);

const cwd = scratchFolder();
const filesystem = inRepository("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
writeFileSync(join(cwd, "server.mjs"), `import ${JSON.stringify(pathToFileURL(filesystem))};\n`);
execSync("git init -q && git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -qm Start", {
  cwd,
});
const server = ["node", "server.mjs", "."];

const ours = (args: string[], expect: RegExp, before?: () => void): Run => ({
  args: [CLI, ...args, "--", ...server],
  cwd,
  expect,
  before,
});
const bare = (starts: number): Run => ({ args: [BARE_CLIENT, String(starts), ...server], cwd, expect: /\d+ tools/ });
const dropCache = (): void => rmSync(join(cwd, ".git/toolsurface"), { recursive: true, force: true });
time(ours(["capture", "-o", "pin.json"], /Saved/));

const cases: [label: string, run: Run, baseline: Run, target: string][] = [
  ["`capture`, against one bare start", ours(["capture"], /"tools"/), bare(1), "≤ 1.15×"],
  [
    "`check`, uncached base, against three bare starts at once",
    ours(["check", "--base", "HEAD"], /no change/, dropCache),
    bare(3),
    "None: it listens for 2 s",
  ],
  [
    "`check`, cached base, against two bare starts at once",
    ours(["check", "--base", "HEAD"], /no change/),
    bare(2),
    "",
  ],
  [
    "`check`, snapshot as base, against two bare starts at once",
    ours(["check", "--base", "pin.json"], /no change/),
    bare(2),
    "≤ 1.45×",
  ],
  [
    "`--help`, against `node -e 0`",
    { args: [CLI, "--help"], expect: /Examples/ },
    { args: ["-e", "0"], expect: /^$/ },
    "≤ 1.6×",
  ],
];

if (!process.argv.includes("--no-peer")) {
  const home = scratchFolder();
  execSync(`npm install --prefix "${home}" --ignore-scripts --silent ${INSPECTOR}`);
  const args = [join(home, "node_modules/.bin/mcp-inspector"), "--cli", ...server, "--method", "tools/list"];
  cases.push([
    "MCP Inspector's CLI, against one bare start",
    { args, cwd, env: { HOME: home }, expect: /"tools"/ },
    bare(1),
    "",
  ]);
}

const rows: string[][] = [];
for (const [label, run, baseline, target] of cases) {
  const [taken, base] = await medians(RUNS, [run, baseline]);
  rows.push([label, ms(taken), ms(base), ratio(taken, base), target, peakMemory(run)]);
}
printTable(["On server-filesystem", "Time", "Baseline", "Ratio", "Target", "Peak memory"], rows);
