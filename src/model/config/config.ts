import type { Level } from "../report.js";

/** toolsurface.json, validated. `${VAR}` in server entries is expanded when a server is started. */
export interface Config {
  mcpServers?: Record<string, ServerEntry>;
  /** By rule id. `except` lists tools that the rule skips. */
  rules?: Record<string, Level | "off" | { level?: Level | "off"; except?: string[] }>;
  /** Whose limits count. */
  clients?: string[];
  budgets?: { tools?: number; tokens?: number };
  /** Collisions that were looked at and accepted. */
  ignorePairs?: { a: string; b: string; reason: string }[];
  /** Groups of servers that a client mounts at once, and whose tools can so collide. */
  mountedTogether?: string[][];
  codemods?: {
    central?: boolean;
    "close-schemas"?: { enforce?: boolean };
    spotlight?: { except?: string[] };
    "cache-hints"?: { ttlMs?: number; cacheScope?: "public" | "private" };
  };
}

export interface ServerEntry {
  /** Without `args`, a shell line. */
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  url?: string;
  headers?: Record<string, string>;
  /** A shell line that installs and builds the server. */
  setup?: string;
  /** Relative to the config file. */
  cwd?: string;
  /** Seconds to start and list. */
  timeout?: number;
  callers?: { name?: string; env?: Record<string, string>; headers?: Record<string, string> }[];
}
