import { execFile } from "node:child_process";
import { createHash, scrypt } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { DATA_FILE } from "../../servers/sides/tie.js";
import { wordsOf } from "../../servers/sides/words.js";
import { mapStrings } from "../../shared/parse-json.js";
import { folderReplacer, isInside, realPath } from "../../shared/paths.js";
import type { Env } from "../../shared/process/command.js";
import { git } from "../../shared/process/git.js";
import { findProgram } from "../../shared/process/programs.js";
import { VERSION } from "../../shared/version.js";
import type { Context } from "./context.js";

const ENTRY_FORMAT = 2;

/** What a shell, a terminal or a CI runner sets anew each time. Any other variable may switch tools on or off. */
const CHANGES_EVERY_RUN = new RegExp(
  `^(?:${[
    "_|OLDPWD|SHLVL|HOSTNAME|COLUMNS|LINES|WINDOWID|GPG_TTY|STY|TMUX(?:_PANE)?|SECURITYSESSIONID|WT_SESSION",
    "SSH_\\w+|I?TERM_SESSION_ID|XDG_SESSION_\\w+|VSCODE_\\w+|GIT_CONFIG_(?:COUNT|KEY_\\d+|VALUE_\\d+)|npm_lifecycle_script",
    "INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID|MEMORY_PRESSURE_\\w+|ImageVersion|RUNNER_(?!OS$|ARCH$)\\w+",
    "GITHUB_(?:ACTION\\w*|ACTOR\\w*|TRIGGERING_ACTOR|BASE_REF|HEAD_REF|REF\\w*|SHA|EVENT_\\w+|RUN_\\w+|WORKFLOW\\w*|RETENTION_DAYS|ARTIFACTS\\w*)",
  ].join("|")})$`,
);
/** The setup actions unpack some toolchains into a folder with a random name. */
const RANDOM_FOLDER = /(?<=_temp[\\/])[\da-f-]{36}/g;

/** Each toolchain: how to ask for its version, and the words of a command that use it. */
const TOOLCHAINS: [string[], RegExp][] = [
  [["node", "--version"], /^(?:node|np[mx]|pnpm|yarn|tsx|ts-node)$|\.[cm]?[jt]s$/],
  [["python3", "--version"], /^(?:python[\d.]*|uvx?|pip3?|poetry|pdm|hatch|pipenv)$|\.py$/],
  [["go", "version"], /^go$/],
  [["rustc", "--version"], /^cargo$/],
  [["java", "--version"], /^(?:java|gradlew?)$/],
  ...["bun", "deno", "ruby", "php"].map((name): [string[], RegExp] => [[name, "--version"], new RegExp(`^${name}$`)]),
];

function versionOf([command = "", ...args]: string[], cwd: string, env: Env): Promise<string> {
  return new Promise((done) => execFile(command, args, { cwd, env, timeout: 10_000 }, (_, stdout) => done(stdout)));
}

async function toolchainOf({ target, setup }: Server): Promise<unknown[]> {
  const names = [target, ...setup].flatMap(wordsOf).map((word) => basename(word));
  const used = TOOLCHAINS.filter(([, pattern]) => names.some((name) => pattern.test(name)));
  // An unrecognised command may be a Node or a Python program, so both versions count.
  const asked = (used.length > 0 ? used : TOOLCHAINS.slice(0, 2)).map(([ask]) =>
    versionOf(ask, target.cwd, target.env),
  );
  return [realPath(findProgram(names[0] ?? "", target.env) ?? ""), await Promise.all(asked)];
}

/** The settings files outside the checkout that a server's command or variables name. */
function outsideFiles({ target }: Server, root: string): string[] {
  const values = Object.entries(target.env).flatMap(([name, value = ""]) =>
    CHANGES_EVERY_RUN.test(name) ? [] : value,
  );
  return [...wordsOf(target), ...values]
    .filter((word) => DATA_FILE.test(word) && !/\.(?:log|db|sqlite3?)$/.test(word))
    .map((word) => resolve(target.cwd, word))
    .filter((path) => !isInside(root, path) && existsSync(path) && statSync(path).isFile());
}

function steadyVariables(env: Env): unknown[] {
  return Object.entries(env)
    .filter(([name]) => !CHANGES_EVERY_RUN.test(name))
    .sort();
}

/** A digest of all that a base's list depends on besides its commit. */
export async function digestSettings(context: Context): Promise<string> {
  const { root, workspace, servers } = context;
  const digestOf = async (file: string) => [
    file,
    createHash("sha256")
      .update(await readFile(resolve(root, file)).catch(() => ""))
      .digest("hex"),
  ];
  const [toolchains, files, sparsePatterns] = await Promise.all([
    Promise.all(servers.map(toolchainOf)),
    context
      .localFiles()
      .then((paths) =>
        Promise.all([...paths, ...servers.flatMap((server) => outsideFiles(server, root))].map(digestOf)),
      ),
    git(root, ["sparse-checkout", "list"]).catch(() => ""),
  ]);
  const entries = servers.map(({ name, entry, target }) => [name, entry, target.cwd, steadyVariables(target.env)]);
  const { server, only } = workspace.query;
  const machine = [process.platform, process.arch, toolchains];
  const parts = [
    VERSION,
    ENTRY_FORMAT,
    basename(root),
    workspace.configFile,
    server,
    only,
    entries,
    machine,
    files,
    sparsePatterns,
  ];
  const withoutRoot = folderReplacer(root, ".");
  const withoutPlaces = (text: string): string => withoutRoot(text).replace(RANDOM_FOLDER, "");
  return createHash("sha256")
    .update(JSON.stringify(mapStrings(parts, withoutPlaces)))
    .digest("hex");
}

/** The settings hold secrets and others can read cache keys, so the key is a slow hash, salted with the commit. */
export function cacheKey(commit: string, settings: string): Promise<string> {
  return new Promise((done, fail) =>
    scrypt(settings, commit, 32, { N: 4096 }, (error, key) => (error ? fail(error) : done(key.toString("hex")))),
  );
}
