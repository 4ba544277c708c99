import type { Config } from "../src/model/config/config.js";
import type { CodemodName } from "../src/model/names.js";
/** These leave every call working as before. */
export declare const DEFAULT_CODEMODS: CodemodName[];
export declare const DEFAULT_HINTS: {
    readonly ttlMs: 300000;
    readonly cacheScope: "private";
};
/** The name of the helper file that edits import, without its extension. */
export declare const RUNTIME_NAME = "toolsurface-runtime";
export type Settings = NonNullable<Config["codemods"]>;
export interface PlanOptions {
    /** A folder, or one file. */
    dir: string;
    codemods: readonly CodemodName[];
    settings?: Settings;
    /** The user named no codemod, so only fixes that the source shows to be needed are made. */
    byDefault?: boolean;
    /** Run the project's formatter on the edits. That executes the formatter and its configuration. */
    format?: boolean;
}
/** Replaces `start` to `end`, which are offsets into the file's `before` text. */
export interface Edit {
    /** Absolute, as all paths in a plan are. */
    file: string;
    start: number;
    end: number;
    text: string;
    /** `key` spells out a shorthand property. `opening` starts a wrapper, and goes outside earlier wrappers. */
    role?: "key" | "opening";
}
export interface FileChange {
    file: string;
    /** Null for a new file. */
    before: string | null;
    after: string;
    /** How the texts map to bytes. A file that is not UTF-8 is read as latin1, which keeps every byte. */
    encoding: "utf8" | "latin1";
    /** The edits before formatting. Empty for a new file. */
    edits: Edit[];
    /** Set for the helper file: the functions that this change adds to it or extends. */
    helperExports?: string[];
}
export declare const COVERED_CENTRALLY = "covered where the server is constructed";
/** The result of one codemod at one site. */
export interface Outcome {
    codemod: CodemodName;
    status: "changed" | "already" | "declined";
    file: string;
    line: number;
    /** The tools that pass through this site, as far as the source tells. */
    tools: string[];
    /** Plain text in which backticks mark a quotation. */
    reason: string;
    /** The fix is, or was already, at the server's construction. */
    central: boolean;
    /** `spotlight` only: the tool sends `structuredContent`, which is not marked. */
    partly: boolean;
    /** `spotlight` only: the site is wrapped as the source stands, even if the plan moves its wrapper. */
    wrapped: boolean;
    /** The edits at this site, if they need no import and no edit elsewhere. Otherwise empty. */
    standaloneEdits: Edit[];
}
export interface Place {
    file: string;
    line: number;
}
export interface Plan {
    /**
     * The codemods that were asked for, without `sort-tools` if it was only a default and the order is already stable.
     */
    codemods: readonly CodemodName[];
    files: FileChange[];
    /** Empty if no server was found. */
    outcomes: Outcome[];
    /** The tools that change. `atLeast` is set if the source does not tell all of their names. */
    changedTools: {
        names: string[];
        atLeast: boolean;
    };
    /** Places that make a server which the codemods cannot fix. */
    leftOut: (Place & {
        reason: string;
    })[];
    /** `spotlight` only: code that seems to parse a tool's text, and so must call `unspotlight` first. */
    textParsers: (Place & {
        isTest: boolean;
    })[];
    /** What the user should know or do besides. */
    notes: string[];
}
export interface ToolSite extends Place {
    name: string;
}
