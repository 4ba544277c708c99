import type { Config, ServerEntry } from "../../model/config/config.js";
import type { Env } from "../../shared/process/command.js";
/** What the user said about servers besides the config. */
export interface ServerQuery {
    /** Without a command or URL, its other fields apply to each server that is found. */
    server?: ServerEntry;
    /** Only the server of this name in the config. */
    only?: string;
    /** The environment of every child process. Default: ours. */
    env?: Env;
    /** Extra variables for installs and `setup` only, such as a registry's token. */
    installEnv?: Env;
}
export interface WorkspaceOptions extends ServerQuery {
    /** Default: the current directory. */
    cwd?: string;
    /** Default: toolsurface.json in `cwd`, if there is one. */
    configFile?: string;
}
/** A folder and its config, which a command loads once and hands to its steps. */
export interface Workspace {
    cwd: string;
    /** Absolute. Relative paths in the config start from its folder. It need not exist. */
    configFile: string;
    config: Config;
    query: ServerQuery;
}
export declare function openWorkspace({ cwd, configFile, server, only, env, installEnv, }: WorkspaceOptions): Promise<Workspace>;
