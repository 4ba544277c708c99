import { type Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import type { Server } from "../../model/server.js";
import { type Workspace } from "../../servers/find/workspace.js";
import type { SourceOptions } from "../capture/source-options.js";
import { type Fix } from "./account.js";
import type { ProofOptions } from "./prove.js";
export type FixOptions = SourceOptions & FixSettings;
/** What a fix needs besides its workspace and servers. */
export interface FixSettings extends ProofOptions {
    /** Default: close-schemas, and sort-tools where the source does not fix the list's order. */
    codemods?: readonly CodemodName[];
    /** The folder or file to rewrite, relative to `cwd`. Default: `cwd`. */
    path?: string;
    /** Each one that is given wins over the config's. */
    settings?: Settings;
    /** A shell line that runs the project's own checks. Default: the config's, except with `dryRun`. */
    verify?: string;
    /** Write nothing, and start no server. */
    dryRun?: boolean;
}
/** `files` are those written, or with `dryRun` those that would be. */
export interface FixResult extends Fix {
    /** For each codemod that changed something. */
    tradeOffs: {
        codemod: CodemodName;
        text: string;
    }[];
}
/** Plans the codemods and writes their edits. If a server or `verify` is given, the edits are first tried in a copy. */
export declare function runFix(options: FixOptions): Promise<FixResult>;
/** With no server in `toProve`, the fix is unverified. */
export declare function fixWorkspace(workspace: Workspace, toProve: Server[], options: FixSettings): Promise<FixResult>;
