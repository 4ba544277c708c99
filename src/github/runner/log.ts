import { randomUUID } from "node:crypto";
import type { Log } from "../../shared/log.js";
import { forLog } from "../../shared/text/redact.js";

/** Prints text that may be someone else's. The runner obeys no workflow command between the two marks. */
export function print(text: string): void {
  const mark = randomUUID();
  process.stdout.write(`::stop-commands::${mark}\n${forLog(text)}\n::${mark}::\n`);
}

export const workflowLog: Log = { info: print, progress: (text) => process.stdout.write(`${text}\n`) };
