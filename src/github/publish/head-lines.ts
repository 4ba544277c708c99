import { git } from "../../shared/process/git.js";

/** Maps a line number in the checkout to that line's number in the pull request's head, if the head has the line. */
export interface LineMap {
  get(line: number): number | undefined;
}

/** The checkout is GitHub's test merge, where changes from the base branch shift the line numbers. */
export function headLines(root: string, headSha: string): (file: string) => Promise<LineMap> {
  const maps = new Map<string, Promise<LineMap>>();
  return (file) => {
    const map = maps.get(file) ?? mapFile(root, headSha, file);
    maps.set(file, map);
    return map;
  };
}

async function mapFile(root: string, headSha: string, file: string): Promise<LineMap> {
  const plain = ["--no-color", "--no-ext-diff", "--no-textconv", "--text", "--unified=0", "--inter-hunk-context=0"];
  const diff = await git(root, ["--literal-pathspecs", "diff", ...plain, headSha, "--", file]);
  const hunks = [...diff.matchAll(/\n@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map(
    ([, removed = 1, start, added = 1]) => ({
      // A hunk that adds nothing names the line before it.
      start: Number(start) + (Number(added) === 0 ? 1 : 0),
      added: Number(added),
      removed: Number(removed),
    }),
  );
  return {
    get(line) {
      const above = hunks.filter(({ start }) => start <= line);
      if (above.some(({ start, added }) => line < start + added)) return undefined;
      return above.reduce((moved, { added, removed }) => moved - added + removed, line);
    },
  };
}
