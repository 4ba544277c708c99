import type { Outcome, Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import type { Snapshot } from "../../model/snapshot.js";
export interface ServerProof {
    name: string;
    before: Snapshot;
    after: Snapshot;
    /** Parts of the list differ between any two starts, and so were not compared. */
    unstable?: boolean;
}
export interface Proof {
    /**
     * `confirmed`: the list shows each change that a list can show, and no other. `not-arrived`: it lacks an intended change.
     * `unverified`: no server was started.
     */
    verdict: "confirmed" | "not-arrived" | "unverified";
    /** What was seen, one line for each codemod and server. Backticks mark quotations. */
    lines: string[];
    /** What the lists could not show, as whole sentences. */
    unchecked: string[];
    servers: ServerProof[];
}
/** The first difference between two lists that the codemods do not explain. */
export declare function strayChange(before: Snapshot, after: Snapshot, codemods: readonly CodemodName[]): string | undefined;
/**
 * The `after` list, with anything that varies between two starts (such as today's date or a shuffled order) reset to
 * its `before` value.
 */
export declare function steadyPart(before: Snapshot, after: Snapshot, again: Snapshot): Snapshot;
/** Whether the codemod's edits change what happens when a tool is called. */
export declare function changesCalls(codemod: CodemodName, outcomes: Outcome[], settings: Settings): boolean;
/** Whether each codemod's change shows in the lists, which are known to differ in no other way. */
export declare function judge(servers: ServerProof[], codemods: readonly CodemodName[], outcomes: Outcome[], settings: Settings): Proof;
