import type { CodemodName } from "../../model/names.js";
import type { Server } from "../../model/server.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
/** How the project's own checks went. There is no value for a fix that breaks them, because that throws. */
export type Verification = "passed" | "failed-before";
/**
 * The `verify` command, if there is one. It is described as a `Server`, so that the same code installs and builds for
 * it.
 */
export declare function findChecks({ cwd, config, configFile, query }: Workspace, given?: string, dryRun?: boolean): Server | undefined;
/** Returns why the checks failed, or undefined if they passed. */
export declare function runChecks({ setup, target }: Server, when: "before" | "after", log?: Log): Promise<ToolsurfaceError | undefined>;
/** Throws if the fix broke checks that passed without it. */
export declare function compareChecks(before: ToolsurfaceError | undefined, after: ToolsurfaceError | undefined, codemods: readonly CodemodName[], log?: Log): Verification;
