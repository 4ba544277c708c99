import type { Command, Env } from "../shared/process/command.js";
import type { ServerEntry } from "./config/config.js";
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
    /** Called with the id of the started process once it has listed its tools, while it still runs. */
    onListed?(pid: number): void;
}
export interface Caller {
    name: string;
    target: Target;
}
export interface Server {
    name: string;
    /** As it was configured. */
    entry: ServerEntry;
    target: Target;
    callers: Caller[];
    /** What to run before it is started. */
    setup: Command[];
}
/** The name of a server that the config does not name. */
export declare const DEFAULT_NAME = "default";
