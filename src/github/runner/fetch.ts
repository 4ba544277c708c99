import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { devNull, homedir } from "node:os";
import { join } from "node:path";
import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import { isInside, repositoryRoot } from "../../shared/paths.js";
import type { Env } from "../../shared/process/command.js";
import { git } from "../../shared/process/git.js";
import { basicCredential } from "./environment.js";
import { scratchDir } from "./scratch.js";

/** The checkout, and what it takes to fetch into it. */
export interface Remote {
  dir: string;
  serverUrl: string;
  token: string;
}

/** The commit that a name stands for, if the checkout has it. */
export function findCommit(dir: string, name: string): Promise<string | undefined> {
  return git(dir, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${name}^{commit}`]).catch(() => undefined);
}

export async function isShallow(dir: string): Promise<boolean> {
  return (await git(dir, ["rev-parse", "--is-shallow-repository"])) === "true";
}

/** Variables that add settings to those that git already gets from the environment. */
function gitSettings(settings: string[][]): Env {
  const first = Number(process.env.GIT_CONFIG_COUNT || 0);
  const variables = settings.flatMap(([key, value], at) => [
    [`GIT_CONFIG_KEY_${first + at}`, key],
    [`GIT_CONFIG_VALUE_${first + at}`, value],
  ]);
  return { GIT_CONFIG_COUNT: String(first + settings.length), ...Object.fromEntries(variables) };
}

/**
 * In a container job the checkout and its submodules belong to another user, and git would refuse them. Before 2.38, git takes
 * this setting only from a global config, so our own git calls get one that includes the user's.
 */
export function trustCheckout(dir: string, workspace: string): void {
  const root = repositoryRoot(dir);
  if (!isInside(workspace, root) || statSync(root).uid === process.getuid?.()) return;
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME = join(homedir(), ".config") } = process.env;
  const usual = GIT_CONFIG_GLOBAL
    ? [GIT_CONFIG_GLOBAL]
    : [join(XDG_CONFIG_HOME, "git/config"), join(homedir(), ".gitconfig")];
  const includes = usual.map((path) => `path = ${JSON.stringify(path)}`);
  const file = join(scratchDir(), "gitconfig");
  mkdirSync(scratchDir(), { recursive: true });
  writeFileSync(file, ["[include]", ...includes, "[safe]", "directory = *", ""].join("\n"));
  process.env.GIT_CONFIG_GLOBAL = file;
}

/** Variables with which one git process can fetch after `persist-credentials: false`. The token goes only to GitHub's address. */
export function credentials({ serverUrl, token }: Remote): Env {
  const header = `http.${serverUrl}/.extraheader`;
  const withToken = [
    // The empty value drops a header that actions/checkout saved, since GitHub refuses two.
    [header, ""],
    [header, `Authorization: basic ${basicCredential(token)}`],
  ];
  // An install may have set up hooks, which would see the token.
  return gitSettings([["core.hooksPath", devNull], ...(token ? withToken : [])]);
}

export async function fetchRefs(remote: Remote, refs: string[], history: boolean): Promise<void> {
  const { dir } = remote;
  const env = credentials(remote);
  // `--depth` would cut off the history of a full clone.
  const depth = (await isShallow(dir)) ? [history ? "--unshallow" : "--depth=1"] : [];
  const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", ...depth];
  await git(dir, ["fetch", ...flags, "--end-of-options", "origin", ...refs], { env }).catch((error) => {
    throw new ToolsurfaceError(
      "The commit could not be fetched. Give the job `contents: read`, or check out with `fetch-depth: 0`.",
      describeError(error),
    );
  });
}

export async function ensureCommit(remote: Remote, commit: string): Promise<void> {
  if (!(await findCommit(remote.dir, commit))) await fetchRefs(remote, [commit], false);
}
