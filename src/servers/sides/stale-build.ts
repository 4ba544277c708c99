// A head that runs from an old build lists the tools from before the change, which would read as "no change".
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { isInside, repositoryRoot } from "../../shared/paths.js";
import type { Command } from "../../shared/process/command.js";
import { git } from "../../shared/process/git.js";
import { prepare } from "./setup.js";
import { refuseIfUntied } from "./tie.js";
import { wordsOf } from "./words.js";

const OUTPUT = /(?:^|[\\/])(?:dist|build|lib|out)[\\/]/;
const SOURCE = /\.[cm]?[jt]sx?$/;

function lastWritten(files: string[]): number {
  return files.reduce((last, file) => Math.max(last, statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0), 0);
}

async function isStale(dir: string, scripts: string[]): Promise<boolean> {
  const list = async (pattern: RegExp, ...flags: string[]): Promise<string[]> =>
    (await git(dir, ["ls-files", "-z", "--others", "--exclude-standard", ...flags]))
      .split("\0")
      .flatMap((path) => (pattern.test(path) ? join(dir, path) : []));
  const [sources, outputs] = await Promise.all([
    list(SOURCE, "--cached"),
    list(new RegExp(`${OUTPUT.source}$`), "--ignored", "--directory"),
  ]);
  // A script that is source does not use its own package's build, unless it only launches that.
  const unbuilt = scripts.filter((script) => sources.includes(script) && !OUTPUT.test(readFileSync(script, "utf8")));
  return outputs.some((output) => {
    if (unbuilt.some((script) => isInside(dirname(output), script))) return false;
    const built = readdirSync(output, { recursive: true, encoding: "utf8" }).map((file) => join(output, file));
    return lastWritten(sources.filter((file) => isInside(dirname(output), file))) > lastWritten(built);
  });
}

/** The `build` script of a server with no `setup`, if it runs from output that git ignores and that is out of date. */
export async function staleBuildSteps(server: Server): Promise<Command[]> {
  const { command, cwd } = server.target;
  const scripts = wordsOf(server.target).flatMap((word) => (SOURCE.test(basename(word)) ? resolve(cwd, word) : []));
  if (server.setup.length > 0 || command === undefined || scripts.some((path) => path.includes("node_modules")))
    return [];
  const root = repositoryRoot(cwd);
  try {
    await refuseIfUntied(server, root);
    const steps = (await prepare(server, root, root)).server.setup;
    return steps[0] && (await isStale(steps[0].cwd, scripts)) ? steps : [];
  } catch {
    // Someone else's server, or no repository to tell source from output.
    return [];
  }
}
