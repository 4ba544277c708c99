import type { FileChange, Plan, Settings } from "../../../codemods/types.js";
import { type Proof } from "./proof.js";
import type { Verification } from "./verify.js";
export interface Fix extends Plan {
    settings: Settings;
    proof: Proof;
    verification?: Verification;
}
export interface ChangedTools {
    names: string[];
    /** There may be more, because the source does not show every tool's name. */
    atLeast: boolean;
    /** How many tools the servers list, if they were started. */
    listed?: number;
}
/** The tools whose definition or calls change. If servers were started, the count comes from their lists. */
export declare function changedTools(fix: Fix): ChangedTools;
/** Completes "The fix changes ...", as in "12 of the 14 tools that the server lists". */
export declare function describeScope(fix: Fix): string;
/** Why the helper file is there, and what each function in it does. `path` is the file as the reader knows it. */
export declare function describeHelper({ before, after, helperExports }: FileChange, path: string): {
    text: string;
    functions: string[];
};
export declare const VERIFICATIONS: Record<Verification, string>;
/** What the lists could not show. */
export declare function describeUnchecked({ outcomes, proof }: Fix): string[];
/** A sentence for each tool that `spotlight` is told to skip, but that is neither in the source nor in a list. */
export declare function unmatchedExemptions({ codemods, outcomes, settings, proof }: Fix): string[];
