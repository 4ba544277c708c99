import type { Plan } from "../../../codemods/types.js";
import type { Server } from "../../model/server.js";
import type { Workspace } from "../../servers/find/workspace.js";
import type { StartOptions } from "../capture/source-options.js";
import { type ServerProof } from "./proof.js";
import { type Verification } from "./verify.js";
export interface ProofOptions extends StartOptions {
    /** Also copy the files that git ignores, and run no install or build but a `setup`. */
    asBuilt?: boolean;
    /** The workspace is already an installed copy, so the fix is tried in it directly. */
    inPlace?: boolean;
}
/** Plans the codemods. `move` turns a path of the user's checkout into that of the tree which is read. */
export type Planner = (move: <T>(value: T) => T) => Promise<Plan>;
/** What a fix is tried on. */
export interface Trial {
    servers: Server[];
    /** The `verify` command. */
    checks?: Server;
}
export interface Proved {
    plan: Plan;
    servers: ServerProof[];
    verification?: Verification;
}
/**
 * Lists the servers and runs the checks, before and after the edits. Throws if the edits break either. Only with
 * `inPlace` does this write to the workspace.
 */
export declare function prove(workspace: Workspace, trial: Trial, sourcePath: string, planFixes: Planner, options: ProofOptions): Promise<Proved>;
