import { describeError } from "../shared/errors.js";
import { forLog } from "../shared/text/redact.js";
import { terminalLog } from "./terminal.js";

type Run = (argv: string[]) => Promise<number>;

function report(error: unknown): number {
  terminalLog.info(`toolsurface: ${forLog(describeError(error))}`);
  return 2;
}

/** Each command is a bundle of its own, and only that bundle knows the secrets to keep out of an error. */
export function reportingFailure(run: Run): Run {
  return (argv) => {
    // Node would exit with 1, which means that problems were found.
    process.on("uncaughtException", (error) => process.exit(report(error)));
    return run(argv).catch(report);
  };
}
