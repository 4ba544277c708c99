import { type Server } from "../../model/server.js";
import type { Snapshot } from "../../model/snapshot.js";
import { type Workspace } from "../../servers/find/workspace.js";
import type { SourceOptions, StartOptions } from "./source-options.js";
export declare function readSaved(file: string, cwd?: string): Promise<Snapshot>;
/** Removes the copies that a killed run left. Call it once the servers are starting, so that it costs no time. */
export declare function tidyUp(): Promise<void>;
export interface Captured {
    name: string;
    snapshot: Snapshot;
}
/** Runs each server's `setup`, starts it once and takes its list. */
export declare function captureAll(servers: Server[], { log, listen }: StartOptions): Promise<Captured[]>;
/** The saved list, or the list of each server that the options point to. */
export declare function captureServers(options: SourceOptions): Promise<Captured[]>;
/** Captures one server. A config with several is refused before any starts, with an error that begins with `why`. */
export declare function captureOne(options: SourceOptions, why: string, workspace?: Workspace): Promise<Snapshot>;
