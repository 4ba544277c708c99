import { execFile } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { ToolsurfaceError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { cleanUpOnExit } from "./cleanup.js";
import type { Env } from "./command.js";
import { withoutJudgeKey } from "./judge-key.js";

/**
 * Inside a git hook these variables point at the user's checkout, so git commands in a copy would change the checkout.
 */
export const NO_INHERITED_REPOSITORY: Env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

export interface GitOptions {
  /** Added to our environment. */
  env?: Env;
  input?: string | Uint8Array;
}

export function gitEnv(added?: Env): Env {
  return { ...withoutJudgeKey(process.env), ...NO_INHERITED_REPOSITORY, GIT_TERMINAL_PROMPT: "0", ...added };
}

/** Runs git and returns the bytes of its output. */
export function gitBytes(cwd: string, args: string[], { env, input }: GitOptions = {}): Promise<Buffer> {
  const options = { cwd, env: gitEnv(env), maxBuffer: LIMITS.bytes, encoding: "buffer" } as const;
  return new Promise((resolve, reject) => {
    const child = execFile("git", args, options, (error, stdout, stderr) => {
      forget();
      if (!error) return resolve(stdout);
      const subcommand = args.find((arg) => /^[a-z][a-z-]+$/.test(arg));
      const fault = error.code === "ENOENT" ? "git could not be started. Install it." : `git ${subcommand} failed.`;
      reject(
        new ToolsurfaceError(
          fault,
          stderr
            .toString()
            .trim()
            .replace(/^(?=.)/gm, "  | "),
        ),
      );
    });
    const forget = cleanUpOnExit(() => child.kill());
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** Runs git and returns its output without the last line end. */
export async function git(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return (await gitBytes(cwd, args, options)).toString().replace(/\r?\n$/, "");
}

export interface Revision {
  /** The top of the user's work tree. */
  root: string;
  /** Shared by all work trees. */
  gitDir: string;
  commit: string;
}

export async function findRevision(cwd: string, ref: string): Promise<Revision> {
  const places = ["--path-format=absolute", "--show-toplevel", "--git-common-dir"];
  const output = await git(cwd, ["rev-parse", ...places, "--verify", "--end-of-options", `${ref}^{commit}`]);
  const [root = "", gitDir = "", commit = ""] = output.split("\n");
  // `git rev-parse` echoes an option that it does not know.
  if (root.startsWith("--")) throw new ToolsurfaceError("The installed git is too old. Install git 2.32 or later.");
  return { root: resolve(root), gitDir, commit };
}

/** A file of the checkout, as it is at a commit. */
export function fileAt(commit: string, file: string): Promise<Uint8Array> {
  return gitBytes(dirname(file), ["cat-file", "blob", `${commit}:./${basename(file)}`]);
}
