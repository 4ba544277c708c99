import type { Counts, Finding, Report } from "./report.js";
/** The servers of a client's config, as one menu. `servers` holds those that were listed, and may be empty. */
export interface Audit extends Report {
    /** Summed over `servers`. */
    counts: Counts & {
        instructionTokens: number;
    };
    /** Findings about clients' tool limits that the servers exceed together. */
    findings: Finding[];
    /** Servers that could not be listed. A reason never quotes a command or a process's output. */
    unlisted: {
        name: string;
        reason: string;
    }[];
    /** The names of the entries that the file switches off. */
    disabled: string[];
}
