import type { Env } from "../shared/process/command.js";

/** A server to start or reach, with nothing left to look up. It has a command, a URL or both. */
export interface Target {
  /** Without `args`, a shell line. */
  command?: string;
  args?: string[];
  cwd: string;
  /** The child's whole environment. */
  env: Env;
  url?: string;
  headers: Record<string, string>;
  /** Seconds to start and list. */
  timeout: number;
}
