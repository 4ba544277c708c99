// Runs the built Action with each package manager, on a machine like GitHub's runner: npm, Yarn 1 and Python, and empty caches.
// Needs the npm registry and PyPI. Usage: npx tsx bench/installs.ts [RUNS] [CASE...]
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";
import { ms, printTable, scratchFolder } from "./measure.js";
import { inventTools } from "./tools.js";

// The tests' helpers have no types, so the compiler is not shown their paths.
const support = (name: string) => import(new URL(`../test/action/support/${name}.ts`, import.meta.url).href);
const [{ startProject }, { sdkServer }] = await Promise.all(["project", "servers"].map(support));

const RUNS = Number(process.argv[2] ?? 10);
const CHOSEN = process.argv.slice(3);
type Files = Record<string, string>;

const tools = scratchFolder();
const sh = (line: string, cwd = tools): unknown => execSync(line, { cwd, stdio: "pipe" });
sh("npm install --no-audit --no-fund --prefix yarn yarn@1.22.22 && python3 -m pip install --quiet --target uv uv");
mkdirSync(join(tools, "bin"));
for (const name of ["node", "npm", "npx"]) symlinkSync(which.sync(name), join(tools, "bin", name));
symlinkSync(String(sh('python3 -c "import sys; print(sys.executable)"')).trim(), join(tools, "bin/python3"));
const PATH = [join(tools, "bin"), join(tools, "yarn/node_modules/.bin"), "/usr/bin", "/bin"].join(delimiter);

/** The files, with the lockfile that `lock` makes for them. */
function locked(files: Files, lockfile: string, lock: string): Files {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  sh(lock, cwd);
  return { ...files, [lockfile]: readFileSync(join(cwd, lockfile), "utf8") };
}

interface Case {
  command: string;
  source(toolCount: number): Files;
  /** With `more`, the project has one more dependency. */
  manifests(more: boolean): Files;
}

/** esbuild has an install script, which pnpm does not run unless it is approved. */
function nodeCase(lockfile: string, lock: string, packageManager?: string, command = "node build/server.js"): Case {
  const manifest = (more: boolean): object => ({
    name: "server",
    type: "module",
    packageManager,
    scripts: { build: "esbuild src/server.ts --outdir=build", start: "node build/server.js" },
    dependencies: { "@modelcontextprotocol/sdk": "^1", zod: "^4", ...(more && { picocolors: "^1" }) },
    devDependencies: { esbuild: "^0.25" },
  });
  return {
    command,
    source: (count) => ({ "src/server.ts": sdkServer(inventTools(count)) }),
    manifests: (more) => locked({ "package.json": `${JSON.stringify(manifest(more), null, 2)}\n` }, lockfile, lock),
  };
}

const UV: Case = {
  command: "uv run server.py",
  source: (count) => ({
    "server.py": `from mcp.server.fastmcp import FastMCP

server = FastMCP("test")
for number in range(${count}):
    server.add_tool(lambda query: query, name=f"find_{number}", description=f"Searches shelf {number}.")
server.run()
`,
  }),
  manifests: (more) => {
    const project = `[project]\nname = "server"\nversion = "1"\nrequires-python = ">=3.10"\n`;
    const dependencies = `dependencies = ["mcp>=1.20,<2"${more ? ', "six"' : ""}]\n`;
    return locked({ "pyproject.toml": project + dependencies }, "uv.lock", `"${tools}/uv/bin/uv" lock`);
  },
};

const PNPM_LOCK = "npx --yes pnpm@10.18.0 install --lockfile-only";
const CASES: Record<string, Case> = {
  npm: nodeCase("package-lock.json", "npm install --package-lock-only"),
  "pnpm-pinned": nodeCase("pnpm-lock.yaml", PNPM_LOCK, "pnpm@10.18.0", "pnpm --silent start"),
  "pnpm-unpinned": nodeCase("pnpm-lock.yaml", PNPM_LOCK),
  "yarn-1": nodeCase("yarn.lock", `"${tools}/yarn/node_modules/.bin/yarn" install --ignore-engines`),
  "yarn-4": nodeCase("yarn.lock", "npx --yes -p @yarnpkg/cli-dist@4.9.2 yarn install", "yarn@4.9.2", "yarn start"),
  bun: nodeCase("bun.lock", "npx --yes bun@1 install --lockfile-only"),
  uv: UV,
};

async function runCase(name: string, { command, source, manifests }: Case): Promise<string[]> {
  const home = scratchFolder();
  const ignored = { ".gitignore": "build\nnode_modules\n.venv\n.yarn\n.pnp.*\n" };
  const { github, openPull, runAction } = await startProject({ ...ignored, ...manifests(false), ...source(3) }, home);
  // With another lockfile, both sides have to install.
  const events = [openPull(source(4)), openPull({ ...source(4), ...manifests(true) }, { branch: "dependency" })];
  const times: number[] = [];
  for (let at = 0; at < RUNS; at++) {
    const HOME = join(home, "home");
    rmSync(HOME, { recursive: true, force: true });
    mkdirSync(HOME);
    const inherited = Object.keys(process.env).filter((variable) => /^(?:npm_|XDG_)/.test(variable));
    const env = { ...Object.fromEntries(inherited.map((variable) => [variable, undefined])), HOME, PATH, CI: "true" };
    const run = await runAction(events[at % 2], { command, "fail-on": "breaking" }, { env });
    const [server] = run.report?.servers ?? [];
    if (run.code === 0 && server.baseCounts?.tools === 3 && server.counts.tools === 4) times.push(run.milliseconds);
    else console.error(`${name}, run ${at + 1}:\n${run.stdout}`);
  }
  github.close();
  return [name, `${times.length} of ${RUNS}`, ms(times.sort((a, b) => a - b)[times.length >> 1])];
}

const rows = [];
for (const [name, each] of Object.entries(CASES))
  if (CHOSEN.length === 0 || CHOSEN.includes(name)) rows.push(await runCase(name, each));
printTable(["Package manager", "Runs that found the added tool", "Time"], rows);
