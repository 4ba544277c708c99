import { accessSync, constants, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import type { FileChange } from "../../../codemods/types.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { cleanUpOnExit } from "../../shared/process/cleanup.js";
import { replaceFile, stage, stagedName } from "../../shared/replace-file.js";

function holds(file: string, text: string | null, encoding: BufferEncoding): boolean {
  return existsSync(file) ? text !== null && readFileSync(file).equals(Buffer.from(text, encoding)) : text === null;
}

/** Writes all files or none. It is synchronous, so a signal handler cannot run halfway through. */
export function writeFiles(changes: FileChange[]): void {
  const moved = changes.find(({ file, before, encoding }) => !holds(file, before, encoding));
  if (moved)
    throw new ToolsurfaceError(
      `${moved.file} has changed since the fix was planned, so nothing was written. If you edited it meanwhile, run the fix again. If the build writes it, fix its source instead, with --path.`,
    );
  const written: FileChange[] = [];
  // With a handler in place, a signal waits until all files are written.
  const forget = cleanUpOnExit(() => {});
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
    for (const { file, before, encoding } of written)
      if (before === null) rmSync(file);
      else replaceFile(file, Buffer.from(before, encoding));
    throw new ToolsurfaceError(
      "The fix could not be written, and no file was changed. Check the free space and the files' permissions.",
      `  ${messageOf(error)}`,
    );
  } finally {
    forget();
  }
}
