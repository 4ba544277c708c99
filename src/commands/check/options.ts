import type { ServerEntry } from "../../model/config/config.js";
import type { Listing } from "../../model/snapshot.js";
import type { Server } from "../../servers/find/find-servers.js";

/** Where the servers come from: `file`, else `server`'s command or URL, else the config, else package.json's `bin`. */
export interface SourceOptions {
  /** Default: the current directory. */
  cwd?: string;
  /** A saved list; `-` is stdin. */
  file?: string;
  /** Without a command or URL, its other fields apply to each server that is found. */
  server?: ServerEntry;
  /** Only the server of this name in the config. */
  only?: string;
  /** Servers that are already worked out, as `withCheckout` gives them. */
  servers?: Server[];
  /** Default: toolsurface.json in `cwd`, if there is one. */
  configFile?: string;
  /** Run the `build` script of a server with no `setup`, if its build is older than its source. */
  rebuild?: boolean;
  /** The environment of every child process. Default: ours. */
  env?: Record<string, string | undefined>;
  log?: Log;
}

export interface CheckOptions extends SourceOptions {
  /** A saved list, else a git ref. */
  base?: string;
  /** Fetches `base`, a full commit id that the repository may lack. Called only if it has to be built. */
  fetchBase?: () => Promise<void>;
  baseCache?: BaseCache;
  /** Install and build a head that has no `setup` and is not installed yet, as is done for the base. */
  buildHead?: boolean;
  /** The work tree is a fresh build of this commit, so its list can be cached for runs that have it as their base. */
  headCommit?: string;
  /** Throw as soon as one side fails, for a caller that then exits, which ends whatever still runs. */
  failFast?: boolean;
  /** Find where each tool is defined, which loads the TypeScript parser. */
  positions?: boolean;
}

/** Text given to a log is already redacted and free of control characters, but is still someone else's. */
export interface Log {
  /** What is being waited for. In a check or a fix, these are our own words alone. */
  progress(text: string): void;
  /** Worth keeping on screen; may quote commands and process output. */
  info(text: string): void;
}

/** Keeps a base's listing between runs. A cache that fails behaves as an empty one. */
export interface BaseCache {
  /** `key` is a hex digest of the commit and the server entry. */
  read(key: string): Promise<Listing | undefined>;
  write(key: string, listing: Listing): Promise<void>;
}
