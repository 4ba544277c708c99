import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { ancestors, folderReplacer, isInside } from "../../shared/paths.js";
import { NO_INHERITED_REPOSITORY } from "../../shared/process/git.js";
import { mapCommands, mapWords } from "./words.js";

/** Variables that point at the machine's own files. They are not moved, even if those files are inside the checkout. */
const MACHINE_FOLDER = /^(?:HOME|USERPROFILE|TMPDIR|TE?MP|RUNNER_TEMP)$|CACHE/i;
/** All that follows a quote or an equals sign on its line, which may hold spaces, and then each single word. */
const WHOLE_PATH = /(?<=["'=])\/(?!\/)[^"'\r\n]+/g;
const ABSOLUTE_PATH = /(?<=^|[\s"'=,:]|file:\/\/)\/(?!\/)[^\s"',:;]+/g;
/** If both sides built into one Cargo target folder, either could start the other's program. */
const NO_SHARED_OUTPUT = { CARGO_TARGET_DIR: undefined, CARGO_BUILD_TARGET_DIR: undefined };

/** The same place in the other checkout, also when links lead to it. A path outside the checkout stays as it is. */
export function counterpart(path: string, root: string, otherRoot: string): string {
  const existing = isInside(root, path) ? undefined : ancestors(path).find(existsSync);
  const real = existing === undefined ? path : join(realpathSync(existing), relative(existing, path));
  return isInside(root, real) ? join(otherRoot, relative(root, real)) : path;
}

/**
 * Rewrites every absolute path in a text from the checkout to the other one, including paths that reach it through a
 * link.
 */
export function pathMover(root: string, otherRoot: string): (text: string) => string {
  const replaceRoot = folderReplacer(root, otherRoot);
  const followed = new Map<string, string>();
  const follow = (path: string): string => {
    if (!followed.has(path)) followed.set(path, counterpart(path, root, otherRoot));
    return followed.get(path) ?? path;
  };
  // The text may be a path with spaces, a list of paths, or options that hold some.
  return (text) =>
    replaceRoot(text)
      .split(delimiter)
      .map((part) => (isAbsolute(part) ? follow(part) : part))
      .join(delimiter)
      .replace(WHOLE_PATH, follow)
      .replace(ABSOLUTE_PATH, follow);
}

/** A server as it runs from another checkout: every path into the user's checkout now leads there. */
export function relocate(server: Server, root: string, otherRoot: string): Server {
  if (root === otherRoot) return server;
  const replaceRoot = folderReplacer(root, otherRoot);
  const moveValue = pathMover(root, otherRoot);
  const follow = (path: string): string => counterpart(path, root, otherRoot);
  return mapCommands(server, (spec) => {
    const home = counterpart(spec.cwd, otherRoot, root);
    const cwd = follow(home);
    // These reach the checkout by a link, or leave it by "..".
    const moveWord = (word: string): string => {
      if (isAbsolute(word) || word.startsWith("file:")) return moveValue(word);
      if (cwd !== home && (!word.startsWith("..") || isInside(otherRoot, resolve(cwd, word)))) return word;
      const path = resolve(home, word);
      return existsSync(path) && (cwd !== home || follow(path) !== path) ? follow(path) : word;
    };
    const command = spec.command && replaceRoot(spec.command);
    const env = Object.fromEntries(
      Object.entries(spec.env).map(([name, value]) => [
        name,
        MACHINE_FOLDER.test(name) ? value : value && moveValue(value),
      ]),
    );
    return {
      ...mapWords({ ...spec, command, args: spec.args?.map(replaceRoot) }, moveWord),
      cwd,
      env: { ...env, PWD: cwd, ...NO_INHERITED_REPOSITORY, ...NO_SHARED_OUTPUT },
    };
  });
}
