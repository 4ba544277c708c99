import type { WorkspaceOptions } from "../../servers/find/workspace.js";
import type { Log } from "../../shared/log.js";
/** How servers are started. */
export interface StartOptions {
    /** Wait two seconds for tools that arrive after the handshake. A check decides this for itself. */
    listen?: boolean;
    log?: Log;
}
/** Where the list comes from: `file`, else `server`'s command or URL, else the config, else package.json's `bin`. */
export interface SourceOptions extends WorkspaceOptions, StartOptions {
    /** A saved list; `-` is stdin. */
    file?: string;
}
