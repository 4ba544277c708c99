// Checks that a command is "tied" to its side, which means that it runs the code of the checkout it is started in. One
// that runs the same code from both checkouts would report "no change" for every pull request.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { UntiedError } from "../../shared/errors.js";
import { own } from "../../shared/json.js";
import { foldersUp, isInside, realPath } from "../../shared/paths.js";
import { findProgram } from "../../shared/process/programs.js";
import { readJsonFile } from "../../shared/text/json-file.js";
import { folderChanges, wordsOf } from "./words.js";

const CONTAINER = /^(?:docker|podman|nerdctl|docker-compose|kubectl|ssh)$/;
export const INSTALLS_GLOBALLY =
  /\b(?:npm|pnpm|yarn|bun) link\b|(?:-g|--global|global add) +\.|\. +(?:-g|--global)\b|\bgo install(?! +\S+@)|\bcargo install .*--path|\b(?:pipx|uv tool) install +(?:-\S+ +)*\.|\bpip3? install .*--(?:system|user|break-system)|\b(?:make|mvn) install\b/;
/** These run the project that they are started in. */
const PROJECT_RUNNER =
  /(?:^| )(?:(?:npm|bun) (?:\S+ )*?(?:run|start)|(?:pnpm|yarn)(?! dlx)|(?:uv|poetry|pdm|hatch|pipenv|cargo|dotnet|swift|mix) (?:\S+ )*?run|go run(?! \S+@)|deno task|bundle exec|(?:mvn|gradle)w?|make|just)(?: |$)/;
const RUNS_NEXT_WORD = /^(?:node|bun|deno|tsx|ts-node|python[\d.]*|-m|-cp|-classpath)$/;
/** These run a package: the project's own if it has that name, else the published one. */
const PREFERS_OWN = /^(?:npx|bunx|exec)$/;
/** These always run the published package of a name, even inside that package's own checkout. */
const RUNS_PUBLISHED = /(?:^| )(?:uvx|uv tool run|pipx run|dlx|pnpx) /;
const TAKES_PACKAGE = /^(?:npx|bunx|exec|uvx|dlx|--from|--spec|--with|--with-editable|--package)$/;
export const DATA_FILE =
  /(?:\.(?:jsonc?|ya?ml|toml|ini|conf|cfg|txt|md|csv|xml|env|db|sqlite3?|log|pem)|(?:^|[\\/])\.env[\w.]*)$/;

export function untied(why: string): UntiedError {
  return new UntiedError(`${why} Start the server by a path inside the repository, or compare with a saved snapshot.`);
}

/** Whether the server is only reached by its URL, or runs in a container or on another machine. */
export function runsElsewhere({ target }: Server): boolean {
  return target.command === undefined || wordsOf(target).some((word) => CONTAINER.test(basename(word)));
}

/** Whether the command may run a build of its own, which would write into the folder that it starts in. */
export function mayBuild({ target }: Server): boolean {
  const line = wordsOf(target)
    .map((word) => basename(word))
    .join(" ");
  // Go keeps what it builds in its own cache, and Cargo in a folder that holds nothing else.
  if (/^(?:go|cargo) /.test(line)) return false;
  return PROJECT_RUNNER.test(line) || /(?:^|[ .])(?:ba|z)?sh(?: |$)/.test(line) || /[;&]/.test(target.command ?? "");
}

/** Throws if it is plain, before anything is built, that this server cannot run the base's code. */
export function refuseIfNeverTied(server: Server): void {
  const { target, entry } = server;
  if (target.command === undefined)
    throw untied("A server that is only reached by URL cannot be started from the base's code.");
  if (runsElsewhere(server))
    throw untied("The server runs in a container or on another machine, so it cannot be started from the base's code.");
  if (INSTALLS_GLOBALLY.test(entry.setup ?? ""))
    throw untied(
      "The `setup` installs outside the checkout, so running it for the base would replace the head's install.",
    );
}

async function isOwnPackage(name: string, dir: string): Promise<boolean> {
  if (existsSync(join(dir, "node_modules/.bin", name)) || existsSync(join(dir, "node_modules", name, "package.json")))
    return true;
  const manifest = existsSync(join(dir, "package.json")) ? await readJsonFile(join(dir, "package.json")) : null;
  const bin = own(manifest, "bin");
  return own(bin, name) !== undefined || (typeof bin === "string" && own(manifest, "name") === name);
}

/** Throws unless the command, in a built checkout, runs something from that checkout. */
export async function refuseIfUntied({ target }: Server, root: string): Promise<void> {
  const words = wordsOf(target);
  const isOurs = (path: string | undefined): boolean => isInside(root, (path && realPath(path)) ?? dirname(root));
  const cwd = resolve(target.cwd, ...folderChanges(words));
  const isScript = (path: string): boolean => isOurs(path) && statSync(path).isFile() && !DATA_FILE.test(path);
  // A flag such as `--dir` may be the server's own, and then the script is still found from where the command starts.
  const scriptAt = (word: string, at: number): string =>
    resolve(target.cwd, ...folderChanges(words.slice(0, at)), word);
  if (words.some((word, at) => isScript(resolve(cwd, word)) || isScript(scriptAt(word, at)))) return;

  const wordBefore = (at: number): string =>
    basename(
      words
        .slice(0, at)
        .findLast((other) => RUNS_NEXT_WORD.test(other) || TAKES_PACKAGE.test(other) || !other.startsWith("-")) ?? "",
    );
  const isOurFolder = (word: string): boolean => /^[./]|^\w:/.test(word) && isOurs(resolve(cwd, word));
  if (words.some((word, at) => TAKES_PACKAGE.test(wordBefore(at)) && isOurFolder(word))) return;
  const line = words.map((word) => basename(word)).join(" ");
  if (RUNS_PUBLISHED.test(line)) throw untied("The command runs a published package, not the code in this repository.");

  if (isOurs(cwd) && PROJECT_RUNNER.test(line)) return;
  for (const [at, word] of words.entries()) {
    if (word.startsWith("-")) continue;
    const program = /[\\/]/.test(word) ? resolve(cwd, word) : findProgram(word, target.env);
    // An environment's python is a link that leads out of the checkout.
    if (program && isOurs(dirname(program)) && /[\\/](?:\.?bin|Scripts)$/.test(dirname(program))) return;
    const before = wordBefore(at);
    const path = resolve(cwd, before === "-m" ? word.replaceAll(".", "/") : word);
    if (RUNS_NEXT_WORD.test(before) && ["", ".js", ".py"].some((ending) => isOurs(path + ending))) return;
    if (PREFERS_OWN.test(before) && isOurs(cwd))
      for (const dir of foldersUp(cwd, root)) if (await isOwnPackage(word, dir)) return;
  }
  throw untied(
    "The command runs no file of this repository: either the build does not make it, or the program is installed elsewhere.",
  );
}

/** Whether a server clearly does not come from this repository, so that building the checkout would be pointless. */
export async function isForeign(server: Server, root: string): Promise<boolean> {
  const { cwd, env } = server.target;
  if (server.setup.length > 0) return false;
  const words = wordsOf(server.target);
  if (
    await refuseIfUntied(server, root).then(
      () => true,
      () => false,
    )
  )
    return false;
  if (RUNS_PUBLISHED.test(words.map((word) => basename(word)).join(" "))) return true;

  // What is left may be a file that the build has yet to make, or a program that the project installs.
  const [program = ""] = words;
  if (!findProgram(program, env)) return false;
  const isUnbuilt = (word: string): boolean =>
    /^[\w.][^:@]*(?:[\\/]|\.(?:[cm]?js|jar|dll)$)/.test(word) || (isAbsolute(word) && !existsSync(word));
  if (words.some((word) => isUnbuilt(word) && isInside(root, resolve(cwd, word)))) return false;
  const folders = foldersUp(cwd, root);
  const mentions = (file: string, text: string): boolean =>
    folders.some((dir) => existsSync(join(dir, file)) && readFileSync(join(dir, file), "utf8").includes(text));
  const name = basename(program);
  if (PREFERS_OWN.test(name) || words.includes("exec"))
    return !words
      .slice(1)
      .some((word) => mentions("package.json", `"${word}"`) || mentions("package-lock.json", `"${word}"`));
  return !["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"].some((file) =>
    mentions(file, name.startsWith("python") ? "" : name),
  );
}
