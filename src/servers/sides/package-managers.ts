// GitHub's runner has npm and Yarn 1, but no pnpm, Yarn 4, Bun or uv. We install the one that a project needs for this run.
import { delimiter, join } from "node:path";
import type { Log } from "../../shared/log.js";
import type { Env } from "../../shared/process/command.js";
import { pathVariable } from "../../shared/process/programs.js";
import { runStep } from "../../shared/process/run.js";
import { makeScratch } from "./scratch.js";

export const PYTHON = process.platform === "win32" ? "python" : "python3";

/** A package manager's own package. */
export interface Manager {
  registry: "npm" | "pypi";
  /** Such as `pnpm@10`. */
  spec: string;
}

let home: string | undefined;
const installs = new Map<string, Promise<void>>();

function folderOf({ spec }: Manager): string {
  home ??= makeScratch().dir;
  return join(home, spec.replace(/[^\w.]/g, "-"));
}

export function withFirstOnPath(env: Env, folders: string[]): Env {
  const path = pathVariable(env);
  return folders.length > 0 ? { ...env, [path]: [...folders, env[path]].join(delimiter) } : env;
}

/** Where `provide` puts the manager's programs. */
export function programsOf(manager: Manager): string {
  return join(folderOf(manager), manager.registry === "npm" ? "node_modules/.bin" : "bin");
}

/** Installs a package manager once, however many sides and servers ask for it. */
export function provide(manager: Manager, env: Env, log?: Log): Promise<void> {
  const { registry, spec } = manager;
  const folder = folderOf(manager);
  const step =
    registry === "npm"
      ? { command: "npm", args: ["install", "--no-audit", "--no-fund", "--prefix", folder, spec] }
      : { command: PYTHON, args: ["-m", "pip", "install", "--quiet", "--target", folder, spec] };
  let install = installs.get(spec);
  if (!install) {
    log?.progress(`Installing ${spec} for this run`);
    const cwd = join(folder, "..");
    install = runStep({ ...step, cwd, env: { ...env, PIP_REQUIRE_VIRTUALENV: "0" } }, `The install of ${spec}`);
    installs.set(spec, install);
    install.catch(() => installs.delete(spec));
  }
  return install;
}
