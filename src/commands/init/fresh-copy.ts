import { cpSync, existsSync, lstatSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { cleanUpOnExit } from "../../shared/process/cleanup.js";
import { git } from "../../shared/process/git.js";

/** A runner has none of these, and an install through a link to one would change the user's own. */
const LOCAL_ONLY = /^(node_modules|\.?venv|\.env|\.git)$/;

/** A copy of the work tree as a runner would check it out: with uncommitted work, and without what git ignores. */
export async function withFreshCopy<T>(root: string, use: (copy: string) => Promise<T>): Promise<T> {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "toolsurface-")));
  const remove = (): void => rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  const forget = cleanUpOnExit(remove);
  try {
    const copy = join(parent, basename(root) || "root");
    let files = ["."];
    if (existsSync(join(root, ".git"))) {
      // Some builds take their version from the history.
      await git(root, ["clone", "--quiet", "--shared", "--no-checkout", ".", copy]);
      files = (await git(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]))
        .split("\0")
        .filter(Boolean);
    }
    const isCopied = (path: string): boolean => {
      const stats = lstatSync(path);
      return !LOCAL_ONLY.test(basename(path)) && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
    };
    for (const file of files)
      if (existsSync(join(root, file)) && !file.split("/").some((step) => LOCAL_ONLY.test(step)))
        cpSync(join(root, file), join(copy, file), { recursive: true, verbatimSymlinks: true, filter: isCopied });
    return await use(copy);
  } finally {
    remove();
    forget();
  }
}
