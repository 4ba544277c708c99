import { describeError } from "../shared/errors.js";
import { forLog } from "../shared/text/redact.js";
import { terminalLog } from "./terminal.js";

type Run = (argv: string[]) => Promise<number>;

function report(error: unknown): number {
  terminalLog.info(`toolsurface: ${forLog(describeError(error))}`);
  return 2;
}

/**
 * Reports a command's error and exits with 2. It wraps each command, because each is a separate bundle, and only that
 * bundle knows which secrets to mask in the error.
 */
export function reportingFailure(run: Run): Run {
  return (argv) => {
    // Node would exit with 1, which means that problems were found.
    process.on("uncaughtException", (error) => process.exit(report(error)));
    return run(argv).catch(report);
  };
}
