import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import spawnProgram from "cross-spawn";
import { forLog } from "../text/redact.js";
import { cleanUpOnExit } from "./cleanup.js";
import { type Command, commandLine } from "./command.js";
import { JUDGE_KEY, withoutJudgeKey } from "./judge-key.js";
import { descendantsOf, signalTree } from "./tree.js";
import { within } from "./within.js";

export interface Child {
  process: ChildProcessWithoutNullStreams;
  /** How it ended, as a phrase: "exited with code 1". */
  ended: Promise<{ code: number | null; phrase: string }>;
  /** The command and the end of its output, for a log. */
  evidence(): string;
  /** Ends it and all that it started. */
  stop(): Promise<void>;
}

const KEPT_OUTPUT = 32_768;
const GRACE_MS = 500;

/** Stack frames inside Node itself would push the error message out of the lines that we show. */
function isTelling(line: string): boolean {
  return line !== "" && !/^\s+at .*\bnode:[\w/]+:\d+:\d+\)?$/.test(line);
}

/**
 * Starts a process that is killed when we exit. The `logged` streams are kept as evidence, and the caller reads any
 * other.
 */
export function startChild(spec: Command, logged: ("stdout" | "stderr")[] = ["stdout", "stderr"]): Child {
  const { command, args, cwd } = spec;
  const env = { ...withoutJudgeKey(spec.env), [JUDGE_KEY]: spec.judgeKey };
  const isWindows = process.platform === "win32";
  const options = { cwd, env, detached: !isWindows, windowsHide: true };
  // On Windows, cross-spawn would report a shell line that exits with 1 as a missing program.
  const child = args ? spawnProgram(command, args, options) : spawn(command, { ...options, shell: true });
  const { pid, stdin, stdout, stderr } = child as ChildProcessWithoutNullStreams;
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  let strays: number[] = [];
  const signal = (name: NodeJS.Signals): void => {
    // Windows has no process groups, and soon gives the id of a process that has ended to another one.
    if (pid === undefined || (isWindows && !isRunning())) return;
    if (isRunning()) strays = [...strays, ...descendantsOf(pid)];
    signalTree(pid, strays, name);
  };
  const forget = cleanUpOnExit(() => signal("SIGKILL"));

  let output = "";
  for (const stream of logged)
    child[stream]?.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      // Drop the first line too: the cut may have split a secret, and half a secret would not be masked.
      if (output.length > 2 * KEPT_OUTPUT) output = output.slice(-KEPT_OUTPUT).replace(/^.*/, "");
    });
  // A write fails if the process has ended, which `ended` reports.
  stdin.on("error", () => {});

  const closed = new Promise<void>((resolve) => child.on("close", () => resolve()));
  const ended: Child["ended"] = new Promise((resolve) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "ENOENT" ? "no such program or folder" : code === "EACCES" ? "not executable" : code;
      resolve({ code: null, phrase: `could not be started (${cause})` });
    });
    child.on("exit", async (code, signalName) => {
      await within(GRACE_MS, closed);
      resolve({ code, phrase: code === null ? `was killed by ${signalName}` : `exited with code ${code}` });
    });
  });

  return {
    process: child as ChildProcessWithoutNullStreams,
    ended,
    evidence() {
      const lines = forLog(output).trimEnd().split("\n").filter(isTelling).slice(-20);
      return [`  $ ${forLog(commandLine(spec))}`, ...lines.map((line) => `  | ${line.slice(0, 300)}`)].join("\n");
    },
    async stop() {
      signal("SIGTERM");
      stdin.end();
      await within(GRACE_MS, closed);
      signal("SIGKILL");
      stdout.destroy();
      stderr.destroy();
      await ended;
      forget();
    },
  };
}
