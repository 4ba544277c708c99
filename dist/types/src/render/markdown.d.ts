import type { FailOn } from "../analyse/gate.js";
import type { Report } from "../model/report.js";
import { type Table } from "./tables.js";
export interface MarkdownOptions {
    /** Folded sections are cut to fit. */
    maxLength?: number;
    /** Markdown of our own, put at the end. */
    footer?: string;
    /** Adds what the comment leaves out: every change, the findings that were already there, and a table of all tools. */
    full?: boolean;
    /** Where the comment sends a reader for the full report. */
    fullReportAt?: string;
    /** The address of docs/rules.md. With it, each finding links to its rule. */
    rulesUrl?: string;
    /** A sentence on how to accept the changes, if they fail the run. */
    acceptAdvice?: string;
    /** What fails the run. Tightened changes are unfolded only if they do. */
    failOn?: readonly FailOn[];
}
export declare function tableLines({ columns, rows }: Table): string[];
/** The pull request comment, or with `full` the job summary. */
export declare function renderMarkdown(report: Report, options?: MarkdownOptions): string;
