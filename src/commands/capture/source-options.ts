import type { WorkspaceOptions } from "../../servers/find/workspace.js";
import type { Log } from "../../shared/log.js";

/** How servers are started. */
export interface StartOptions {
  /** Run the `build` script of a server with no `setup`, if its build is older than its source. */
  rebuild?: boolean;
  log?: Log;
}

/** Where the list comes from: `file`, else `server`'s command or URL, else the config, else package.json's `bin`. */
export interface SourceOptions extends WorkspaceOptions, StartOptions {
  /** A saved list; `-` is stdin. */
  file?: string;
}
