import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { makeCopy } from "../../servers/sides/copy.js";

/** A copy of the work tree as a runner would check it out: with uncommitted work, and without what git ignores. */
export async function withFreshCopy<T>(root: string, use: (copy: string) => Promise<T>): Promise<T> {
  const place = await makeCopy(root);
  try {
    // A runner has no `.env`, even where no .gitignore says so.
    for (const file of place.files) if (basename(file) === ".env") rmSync(join(place.root, file), { force: true });
    return await use(place.root);
  } finally {
    await place.remove();
  }
}
