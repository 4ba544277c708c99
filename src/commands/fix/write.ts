import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import type { FileChange } from "../../../codemods/types.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { replaceFile, stage, stagedName } from "../../shared/replace-file.js";

function holds(file: string, text: string | null, encoding: BufferEncoding): boolean {
  return existsSync(file) ? text !== null && readFileSync(file).equals(Buffer.from(text, encoding)) : text === null;
}

function putBack(file: string, bytes: Buffer): void {
  try {
    replaceFile(file, bytes);
  } catch {
    // On a full disk there is no room for a copy, but the file has room for what it held before.
    writeFileSync(file, bytes, { flag: "r+" });
    truncateSync(file, bytes.length);
  }
}

/** Undoes changes. A file that someone has edited since is first saved under another name, which is returned. */
export function restoreFiles(changes: FileChange[]): string[] {
  const saved: string[] = [];
  // New files go first, which frees space.
  for (const { file, before, after, encoding } of changes.toSorted(
    (a, b) => Number(b.before === null) - Number(a.before === null),
  )) {
    if (holds(file, before, encoding) || !existsSync(dirname(file))) continue;
    if (existsSync(file) && !holds(file, after, encoding)) {
      saved.push(`${file}.${process.pid}.edited`);
      writeFileSync(saved.at(-1) as string, readFileSync(file), { mode: statSync(file).mode });
    }
    if (before === null) rmSync(file);
    else putBack(file, Buffer.from(before, encoding));
  }
  return saved;
}

/** Writes all files or none. It never yields, so a signal's handler runs before it or after it. */
export function writeFiles(changes: FileChange[]): void {
  const moved = changes.find(({ file, before, encoding }) => !holds(file, before, encoding));
  if (moved)
    throw new ToolsurfaceError(
      `${moved.file} changed while the fix was planned, so nothing was written. Run it again.`,
    );
  const written: FileChange[] = [];
  try {
    for (const { file, before, after, encoding } of changes) {
      if (before !== null) accessSync(file, constants.W_OK);
      stage(file, Buffer.from(after, encoding));
    }
    for (const change of changes) {
      renameSync(stagedName(change.file), change.file);
      written.push(change);
    }
  } catch (error) {
    for (const { file } of changes) if (existsSync(stagedName(file))) rmSync(stagedName(file));
    restoreFiles(written);
    throw new ToolsurfaceError(
      "The fix could not be written, and no file was changed. Check the free space and the files' permissions.",
      `  ${messageOf(error)}`,
    );
  }
}
