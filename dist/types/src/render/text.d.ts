import type { FailOn } from "../analyse/gate.js";
import type { Report } from "../model/report.js";
export interface TextOptions {
    colour?: boolean;
    width?: number;
    /** Leave nothing out. */
    verbose?: boolean;
    /** What fails the run. Tightened changes are unfolded only if they do. */
    failOn?: readonly FailOn[];
}
/** The terminal report, in the order of the comment. Unless `verbose`, it fits in about 60 lines. */
export declare function renderText(report: Report, { colour, width, verbose, failOn }?: TextOptions): string;
