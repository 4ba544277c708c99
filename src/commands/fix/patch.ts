import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { structuredPatch } from "diff";
import type { FileChange } from "../../../codemods/types.js";
import { ancestors, isInside, relativePath } from "../../shared/paths.js";

/** Quotes a path as git does, with C escapes where they are needed. */
function gitPath(path: string): string {
  const escaped = Buffer.from(path)
    .toString("latin1")
    .replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return escaped === path ? path : `"${escaped}"`;
}

function filePatch({ file, before, after, encoding }: FileChange, root: string): Buffer {
  const [from, to] = ["a", "b"].map((side) => gitPath(`${side}/${relativePath(root, file)}`)) as [string, string];
  const ended = (path: string): string => (path.includes(" ") ? `${path}\t` : path);
  const lines = [
    `diff --git ${from} ${to}`,
    ...(before === null ? ["new file mode 100644", "--- /dev/null"] : [`--- ${ended(from)}`]),
    `+++ ${ended(to)}`,
  ];
  const hunks = structuredPatch("", "", before ?? "", after, "", "", { context: 3 }).hunks.flatMap((hunk) => [
    `@@ -${hunk.oldLines === 0 ? 0 : hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return Buffer.from(`${[...lines, ...hunks].join("\n")}\n`, encoding);
}

/** A patch for `git apply`, which reads its paths from the repository's root, or from `cwd` outside of one. */
export function renderPatch(changes: FileChange[], cwd: string): Buffer {
  const rootAbove = (path: string): string | undefined => ancestors(path).find((dir) => existsSync(join(dir, ".git")));
  const holdsAll = (dir: string | undefined): boolean => !!dir && changes.every(({ file }) => isInside(dir, file));
  const here = realpathSync(cwd);
  const first = changes[0]?.file ?? here;
  const packageRoot = ancestors(first).find((dir) => existsSync(join(dir, "package.json")) && holdsAll(dir));
  const root =
    [rootAbove(here), here, rootAbove(first), packageRoot, ...ancestors(first).slice(1)].find(holdsAll) ?? here;
  return Buffer.concat(changes.map((change) => filePatch(change, root)));
}
