import { devNull } from "node:os";
import type { FileChange } from "../../../codemods/types.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { relativePath } from "../../shared/paths.js";
import { git, gitBytes } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import { digest } from "../runner/result.js";
import type { FixCommit } from "./branch.js";

/**
 * Makes a commit on `parent` that holds only the codemods' edits, and nothing that the install or build wrote in the
 * copy.
 */
export async function commitFix(
  root: string,
  parent: string,
  changes: FileChange[],
  message: string,
): Promise<FixCommit> {
  const run = (args: string[], input?: Buffer | string): Promise<string> =>
    git(root, ["--literal-pathspecs", "-c", `core.hooksPath=${devNull}`, ...args], { input });
  const files: FixCommit["files"] = [];
  const blobs: { path: string; mode: string; before: string | undefined; after: string }[] = [];
  for (const change of changes) {
    const path = relativePath(root, change.file);
    // With the path, git converts line ends as it would for `git add`.
    const store = (text: string): Promise<string> =>
      run(["hash-object", "-w", "--stdin", `--path=${path}`], Buffer.from(text, change.encoding));
    const [oldMode, , before] = (await run(["ls-tree", parent, "--", path])).split(/\s/);
    if (before !== (change.before === null ? undefined : await store(change.before)))
      throw new ToolsurfaceError(
        `The fix edits ${quote(path)}, but the install or build also changes that file. Either ignore it in git, or commit it as the build leaves it.`,
      );
    const after = await store(change.after);
    const mode = oldMode === "100755" ? oldMode : "100644";
    files.push({ path, mode, content: await gitBytes(root, ["cat-file", "blob", after]) });
    blobs.push({ path, mode, before, after });
  }
  await run(["read-tree", parent]);
  await run(
    ["update-index", "-z", "--index-info"],
    blobs.map(({ mode, after, path }) => `${mode} ${after}\t${path}\0`).join(""),
  );
  const [tree, parentTree] = [await run(["write-tree"]), await run(["rev-parse", `${parent}^{tree}`])];
  return { message, parent, parentTree, tree, files, edit: digest(blobs) };
}
