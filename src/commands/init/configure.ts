import { join } from "node:path";
import type { ServerEntry } from "../../model/config/config.js";
import { prepare } from "../../servers/sides/setup.js";
import { VENV_PROGRAMS } from "../../servers/sides/setup-python.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { relativePath } from "../../shared/paths.js";
import { commandLine, type Env } from "../../shared/process/command.js";
import { withFreshCopy } from "./fresh-copy.js";
import type { Project } from "./projects.js";
import { type Started, searchEntry } from "./search.js";
import { Trial } from "./trial.js";

export interface Configured extends Started {
  name: string;
  /** Why it did not start in a fresh copy, if it started only in the user's own checkout. */
  freshFailure?: ToolsurfaceError;
}

export interface Failed {
  name: string;
  error: ToolsurfaceError;
}

/**
 * These commands install and build by themselves. Trying them in the user's checkout would write to it and show nothing
 * new.
 */
const SELF_SUFFICIENT = ["uv", "go"];

/**
 * Tries each project in a fresh copy, as a CI runner would, and if that fails, in the user's checkout as it is. Nothing
 * is installed in the user's checkout.
 */
export async function configureProjects(
  projects: Project[],
  root: string,
  dir: string,
  env: Env,
  log?: Log,
): Promise<(Configured | Failed)[]> {
  const here = new Trial({ root, dir }, env, log);
  return withFreshCopy(root, async (copy) => {
    const fresh = new Trial({ root: copy, dir: join(copy, relativePath(root, dir)), userRoot: root }, env, log);
    const results: (Configured | Failed)[] = [];
    for (const project of projects) {
      const { name, entries, isGuess } = project;
      const found = await searchEntry(project, fresh);
      if (!(found instanceof ToolsurfaceError)) {
        results.push({ name, ...found, entry: isGuess ? await readyHere(found.entry, here) : found.entry });
        continue;
      }
      const built = entries.filter(({ command = "" }) => command && !SELF_SUFFICIENT.includes(command));
      const local = built.length > 0 ? await searchEntry({ ...project, entries: built }, here) : found;
      results.push(
        local instanceof ToolsurfaceError ? { name, error: found } : { name, ...local, freshFailure: found },
      );
    }
    return results;
  });
}

/** The Action installs and builds by itself and `check` does not, so a server that is not built here gets a `setup`. */
async function readyHere(entry: ServerEntry, here: Trial): Promise<ServerEntry> {
  if (entry.setup || SELF_SUFFICIENT.includes(entry.command ?? "")) return entry;
  if ("tools" in (await here.start(entry, here.env, true))) return entry;
  const server = here.serverOf(entry, here.env);
  const { root } = here.place;
  const prepared = await prepare(server, root, root);
  const inVenv = prepared.server.target.env.VIRTUAL_ENV === server.target.env.VIRTUAL_ENV ? "" : VENV_PROGRAMS;
  const missing = prepared.managers.find(({ registry }) => registry === "npm");
  const withManager = missing ? `npx --yes --package ${missing.spec} -- ` : "";
  let cwd = server.target.cwd;
  const lines = prepared.fromScratch.flatMap((step) => {
    const move = relativePath(cwd, step.cwd);
    cwd = step.cwd;
    return [
      ...(move ? [commandLine({ command: "cd", args: [move] })] : []),
      step.command.replace(/^(?=python -m pip)/, inVenv).replace(/^(?=pnpm|yarn|bun)/, withManager),
    ];
  });
  return lines.length > 0 ? { ...entry, command: inVenv + entry.command, setup: lines.join(" && ") } : entry;
}
