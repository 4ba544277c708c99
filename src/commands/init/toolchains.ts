import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Server } from "../../model/server.js";
import { prepare } from "../../servers/sides/setup.js";
import { wordsOf } from "../../servers/sides/words.js";
import { own } from "../../shared/json.js";
import { foldersUp, relativePath } from "../../shared/paths.js";
import { readJsonFile } from "../../shared/text/json-file.js";

export interface WorkflowStep {
  uses?: string;
  run?: string;
  with?: Record<string, string | boolean>;
  env?: Record<string, string>;
}

/** The steps that give a runner the programs with which a server is installed, built and started. */
export async function toolchainSteps(server: Server, root: string): Promise<WorkflowStep[]> {
  if (server.target.command === undefined) return [];
  const commands = [server.target, ...(await prepare(server, root, root)).fromScratch];
  const programs = new Set(commands.flatMap(wordsOf).map((word) => basename(word).replace(/^(python)[\d.]+$/, "$1")));
  const runs = (...names: string[]): boolean => names.some((name) => programs.has(name));
  const allNamed = (...names: string[]): string[] =>
    foldersUp(server.target.cwd, root)
      .flatMap((dir) => names.map((name) => join(dir, name)))
      .filter(existsSync);
  const nearest = (...names: string[]): string | undefined =>
    allNamed(...names).map((file) => relativePath(root, file))[0];
  const manifests = await Promise.all(
    allNamed("package.json").map(async (file) => ({ file, json: await readJsonFile(file) })),
  );
  const declaring = manifests.find(({ json }) => own(json, "packageManager"));

  const steps: WorkflowStep[] = [];
  if (runs("node", "npm", "npx", "pnpm", "yarn", "tsx")) {
    const file = nearest(".nvmrc", ".node-version");
    const lowest = Number(/\d+/.exec(String(own(own(manifests[0]?.json, "engines"), "node")))?.[0] ?? 0);
    const version = String(Math.max(lowest, Number.parseInt(process.versions.node, 10)));
    steps.push({
      uses: "actions/setup-node@v6",
      with: file ? { "node-version-file": file } : { "node-version": version },
    });
  }
  if (runs("pnpm"))
    steps.push({
      uses: "pnpm/action-setup@v6",
      with: declaring ? { package_json_file: relativePath(root, declaring.file) } : { version: "10" },
    });
  if (runs("yarn") && declaring) steps.push({ run: "npm install --global --force corepack && corepack enable" });
  if (runs("bun", "bunx")) steps.push({ uses: "oven-sh/setup-bun@v2" });
  if (runs("uv", "uvx")) steps.push({ uses: "astral-sh/setup-uv@v7" });
  else if (runs("python", "pip")) {
    const file = nearest(".python-version");
    steps.push({
      uses: "actions/setup-python@v6",
      with: file ? { "python-version-file": file } : { "python-version": "3.x" },
    });
  }
  if (runs("go")) {
    const [module, sums] = [nearest("go.mod"), nearest("go.sum")];
    const cache: WorkflowStep["with"] = sums ? { "cache-dependency-path": sums } : { cache: false };
    steps.push({
      uses: "actions/setup-go@v6",
      with: { ...(module ? { "go-version-file": module } : { "go-version": "stable" }), ...cache },
    });
  }
  return steps;
}
