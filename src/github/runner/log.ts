import type { Log } from "../../commands/check/options.js";
import { forLog } from "../../shared/text/redact.js";

/** Prints text that may be someone else's. The runner obeys no workflow command between the two marks. */
export function print(text: string): void {
  const mark = process.getBuiltinModule("node:crypto").randomUUID();
  process.stdout.write(`::stop-commands::${mark}\n${forLog(text)}\n::${mark}::\n`);
}

export const workflowLog: Log = { info: print, progress: (text) => process.stdout.write(`${text}\n`) };
