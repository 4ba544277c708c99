import type { Change, Report } from "../model/report.js";
export declare const FAIL_ON: readonly ["error", "warning", "breaking", "tightened", "change", "never"];
export type FailOn = (typeof FAIL_ON)[number];
/** Reads a list such as "error,breaking". */
export declare function parseFailOn(text?: string): FailOn[];
/** Whether the choice is about changes, and so needs a base, rather than about findings. */
export declare function needsBase(choice: FailOn): boolean;
/** The choice, if any, that cannot be decided without a comparison. */
export declare function gateOnChanges(failOn: readonly FailOn[]): FailOn | undefined;
/** Whether `failOn` stops this change, unless it is accepted. */
export declare function stops(failOn: readonly FailOn[], { breaking, tightened }: Change): boolean;
/** The changes that fail the run. */
export declare function stoppedChanges({ servers }: Report, failOn: readonly FailOn[]): Change[];
/** Why the run fails; empty if it passes. Throws if `failOn` asks about changes that could not be seen. */
export declare function failures({ servers }: Report, failOn: readonly FailOn[]): string[];
/**
 * Why the run fails, and how to accept an intended change: by `advice` if given, or else in the config. Undefined if
 * the run passes. Throws as `failures` does.
 */
export declare function explainGate(report: Report, failOn: readonly FailOn[], advice?: string): string | undefined;
