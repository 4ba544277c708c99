// A server often loads a `.env` file itself, so we must read those files too in order to mask its secrets.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ancestors, foldersUp, isInside, repositoryRoot } from "./paths.js";
import type { Command } from "./process/command.js";
import { addExample, addSecretVariable } from "./secrets/known.js";
import { decodeText } from "./text/decode.js";

const ENV_FILE = /^\.env(?:rc$|[.-]|$)|\.env$|^\.dev\.vars$/;
const EXAMPLE_FILE = /example|sample|template|\.dist$/i;
const LARGEST_FILE = 1024 * 1024;
// Loaders disagree on `#` in a value and on a name that is set twice, so one loader's parser would miss some values.
const SETTING = /^[ \t]*(?:export +)?([\w.-]+)[ \t]*[=:][ \t]*(?:"((?:\\[\s\S]|[^"\\])*)"|'([^']*)'|`([^`]*)`|(.*))/gm;

function readSettings(file: string): [name: string, value: string][] {
  let text: string;
  try {
    // A password manager may serve `.env` through a pipe, which only the server should read.
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > LARGEST_FILE) return [];
    text = decodeText(readFileSync(file));
  } catch {
    // What we cannot read, the server cannot read either.
    return [];
  }
  return [...text.matchAll(SETTING)].flatMap(([, name = "", escaped, single, backticked, bare = ""]) => {
    const quoted = escaped ?? single ?? backticked;
    const readings =
      quoted === undefined
        ? [bare.replace(/\s#.*/, ""), bare.replace(/#.*/, "")]
        : [quoted, quoted.replaceAll("\\n", "\n").replace(/\\(["\\$])/g, "$1")];
    return [...new Set(readings)].map((value): [string, string] => [name, value.trim()]);
  });
}

export function addSecretsOfEnvFile(file: string): void {
  const isExample = EXAMPLE_FILE.test(basename(file));
  for (const [name, value] of readSettings(file)) isExample ? addExample(value) : addSecretVariable(name, value);
}

function envFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (ENV_FILE.test(name) ? join(folder, name) : []));
  } catch {
    // Not every word of a command is a path.
    return [];
  }
}

/**
 * Learns the secrets in env files: those that the command names, and those in its working directory, beside its script,
 * and in the folders above these in the repository.
 */
export function addSecretsOfEnvFiles({ command = "", args, cwd }: Partial<Command> & Pick<Command, "cwd">): void {
  const root = repositoryRoot(cwd);
  const words = (args ? [command, ...args] : (command.match(/"[^"]*"|'[^']*'|[^\s"';&]+/g) ?? [])).map((word) =>
    word.replace(/^["']|["']$/g, ""),
  );
  const paths = words.map((word) => resolve(cwd, word.replace(/^[\w-]+=/, "")));
  const isEnvFlag = (word = ""): boolean => /^(?:--[\w-]*env[\w-]*|dotenv_config_path|-e$)/i.test(word);
  const named = paths.filter(
    (path, at) => ENV_FILE.test(basename(path)) || isEnvFlag(words[at]) || isEnvFlag(words[at - 1]),
  );
  const folders = [resolve(cwd), ...paths.filter((path) => isInside(root, dirname(path)))].flatMap((path) =>
    foldersUp(path, root),
  );
  // python-dotenv also looks above the repository.
  const above = ancestors(root).map((folder) => join(folder, ".env"));
  for (const file of new Set([...named, ...above, ...[...new Set(folders)].flatMap(envFilesIn)]))
    addSecretsOfEnvFile(file);
}
