import type { Config } from "../model/config/config.js";
import type { Finding } from "../model/report.js";
/** Whole lines of one file, and the text that takes their place. */
export interface SuggestedFix {
    tool: string;
    /** Relative to the repository's root, with forward slashes. */
    file: string;
    startLine: number;
    endLine: number;
    /** With `\n` between lines and none at the end. */
    replacement: string;
}
/** The codemod's edit for each of a finding's tools, if it stands alone, with no import or edit elsewhere. */
export declare function suggestFixes(root: string, dir: string, finding: Finding, config: Config): Promise<SuggestedFix[]>;
