import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { folderReplacer, isInside } from "../../shared/paths.js";
import { cleanUpOnExit } from "../../shared/process/cleanup.js";
import { git, gitEnv } from "../../shared/process/git.js";

/** Settings that git ignores can decide whether a server starts and which tools it has, so both sides get them. */
async function copyEnvFiles(root: string, dir: string): Promise<void> {
  const ignored = await git(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
  for (const file of ignored.split("\0").filter((path) => /(?:^|\/)\.env(?:\.[\w.-]+)?$/.test(path))) {
    const [from, to] = [join(root, file), join(dir, file)];
    if (
      statSync(from, { throwIfNoEntry: false })?.isFile() &&
      existsSync(dirname(to)) &&
      !lstatSync(to, { throwIfNoEntry: false })
    )
      writeFileSync(to, folderReplacer(root, dir)(readFileSync(from, "utf8")), { flag: "wx", mode: 0o600 });
  }
}

/** Checks a commit out in a temporary folder, and removes it afterwards, also when we are interrupted. */
export async function withWorktree<T>(root: string, commit: string, use: (dir: string) => Promise<T>): Promise<T> {
  const temp = realpathSync(process.env.RUNNER_TEMP || tmpdir());
  // Inside the workspace, Node would find the head's node_modules above it.
  const parent = mkdtempSync(join(isInside(root, temp) ? dirname(root) : temp, "toolsurface-"));
  // Some servers name themselves after their folder.
  const dir = join(parent, basename(root));
  const removal = ["worktree", "remove", "--force", "--force", dir];
  const removeFiles = (): void => rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  const removeNow = (): void => {
    // With the files gone first, git forgets even a worktree that was cut short.
    removeFiles();
    spawnSync("git", removal, { cwd: root, env: gitEnv() });
  };
  const forget = cleanUpOnExit(removeNow);
  try {
    const noHooks = ["-c", `core.hooksPath=${join(parent, "no-hooks")}`];
    await git(root, [...noHooks, "worktree", "add", "--quiet", "--detach", dir, commit]);
    // A submodule that cannot be had matters only if the build needs it, and then the build says so.
    if (existsSync(join(dir, ".gitmodules")))
      await git(dir, [...noHooks, "submodule", "update", "--init", "--recursive"]).catch(() => {});
    await copyEnvFiles(root, dir);
    return await use(dir);
  } finally {
    await git(root, removal).then(removeFiles, removeNow);
    forget();
  }
}
