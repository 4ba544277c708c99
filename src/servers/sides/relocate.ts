import { isAbsolute, join, relative, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { folderReplacer, isInside, realPath } from "../../shared/paths.js";
import { NO_INHERITED_REPOSITORY } from "../../shared/process/git.js";
import { mapCommands, mapWords } from "./words.js";

/** An install in a worktree would otherwise write hooks into the git directory that it shares with the user. */
const NO_HOOK_INSTALLERS = { HUSKY: "0", LEFTHOOK: "0", SKIP_INSTALL_SIMPLE_GIT_HOOKS: "1" };

/** The same place in the other checkout. A path outside the workspace stays as it is. */
export function counterpart(path: string, root: string, otherRoot: string): string {
  const real = realPath(path) ?? path;
  return isInside(root, real) ? join(otherRoot, relative(root, real)) : path;
}

/** A server as it runs from another checkout: every path into the workspace now leads there. */
export function relocate(server: Server, root: string, otherRoot: string): Server {
  const replaceRoot = folderReplacer(root, otherRoot);
  return mapCommands(server, (spec) => {
    const home = counterpart(spec.cwd, otherRoot, root);
    // These reach the workspace by a link, or leave it by "..".
    const followPath = (word: string): string => {
      if (!isAbsolute(word) && !word.startsWith("..")) return word;
      const path = resolve(home, word);
      const staysRight = isInside(otherRoot, resolve(counterpart(home, root, otherRoot), word));
      return staysRight || !realPath(path) ? word : counterpart(path, root, otherRoot);
    };
    const command = spec.command && replaceRoot(spec.command);
    const cwd = counterpart(spec.cwd, root, otherRoot);
    const env = Object.fromEntries(
      Object.entries(spec.env).map(([name, value]) => [name, value && replaceRoot(value)]),
    );
    return {
      ...mapWords({ ...spec, command, args: spec.args?.map(replaceRoot) }, followPath),
      cwd,
      env: { ...env, PWD: cwd, ...NO_INHERITED_REPOSITORY, ...NO_HOOK_INSTALLERS },
    };
  });
}
