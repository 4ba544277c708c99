import { randomUUID } from "node:crypto";
import type { Log } from "../../shared/log.js";
import { forLog } from "../../shared/text/redact.js";

/** Prints untrusted text. The runner ignores workflow commands between the two marker lines. */
export function print(text: string): void {
  const mark = randomUUID();
  process.stdout.write(`::stop-commands::${mark}\n${forLog(text)}\n::${mark}::\n`);
}

export const workflowLog: Log = { info: print, progress: (text) => process.stdout.write(`${text}\n`) };
