import { isatty } from "node:tty";
import { ToolsurfaceError } from "../shared/errors.js";
import type { Log } from "../shared/log.js";

let hasProgressLine = false;

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream.isTTY) && TERM !== "dumb");
}

export function terminalWidth(): number {
  return Math.max(60, Math.min(process.stdout.columns || 110, 120));
}

const canRedraw = (): boolean => isatty(2) && process.env.TERM !== "dumb";

function clearProgress(): void {
  if (hasProgressLine) process.stderr.write("\r\u001b[K");
  hasProgressLine = false;
}

export const terminalLog: Log = {
  progress(text) {
    if (!canRedraw()) return;
    clearProgress();
    process.stderr.write(`${text}…`);
    hasProgressLine = true;
  },
  info(text) {
    clearProgress();
    process.stderr.write(`${text}\n`);
  },
};

/** For a command that can take minutes. In a pipe, where a line cannot be redrawn, each step gets a line of its own. */
export const stepByStepLog: Log = {
  info: terminalLog.info,
  progress: (text) => (canRedraw() ? terminalLog.progress(text) : terminalLog.info(`${text}…`)),
};

/** Resolves once stdout has taken all of the text, so that exiting cannot cut it short. */
export function print(text: string | Uint8Array): Promise<void> {
  clearProgress();
  return new Promise((resolve, reject) => {
    process.stdout.on("error", () => {});
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      // A reader such as `head` may stop early.
      if (error && error.code !== "EPIPE") reject(new ToolsurfaceError(`Cannot write to stdout: ${error.message}.`));
      else resolve();
    });
  });
}
