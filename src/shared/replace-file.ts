// We do not use write-file-atomic, because it mistakes a partial write for a complete one, and so truncates the file on
// a full disk.
import { chmodSync, chownSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export function stagedName(file: string): string {
  return join(dirname(file), `.${basename(file)}.${process.pid}.tmp`);
}

/** Writes a file's next content beside it, with its mode and owner. */
export function stage(file: string, content: string | Uint8Array): void {
  const original = statSync(file, { throwIfNoEntry: false });
  writeFileSync(stagedName(file), content, { mode: original?.mode });
  if (!original) return;
  if (process.getuid?.() === 0) chownSync(stagedName(file), original.uid, original.gid);
  chmodSync(stagedName(file), original.mode);
}

/** Writes the whole content, or leaves the file as it was. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const file = existsSync(path) ? realpathSync(path) : path;
  try {
    stage(file, content);
    renameSync(stagedName(file), file);
  } finally {
    rmSync(stagedName(file), { force: true });
  }
}
