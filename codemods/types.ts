import type { Config } from "../src/model/config/config.js";
import type { CodemodName } from "../src/model/names.js";

/** These leave every call working as before. */
export const DEFAULT_CODEMODS: CodemodName[] = ["close-schemas", "sort-tools"];

export const DEFAULT_HINTS = { ttlMs: 300_000, cacheScope: "private" } as const;

/** The file of run-time help, without its extension. */
export const RUNTIME_NAME = "toolsurface-runtime";

export type Settings = NonNullable<Config["codemods"]>;

export interface PlanOptions {
  /** A folder, or one file. */
  dir: string;
  codemods: readonly CodemodName[];
  settings?: Settings;
}

/** Replaces `start` to `end`, which are offsets into the file's `before` text. */
export interface Edit {
  /** Absolute, as all paths in a plan are. */
  file: string;
  start: number;
  end: number;
  text: string;
}

export interface FileChange {
  file: string;
  /** Null for a new file. */
  before: string | null;
  after: string;
  /** How the texts map to bytes. A file that is not UTF-8 is read as latin1, which keeps every byte. */
  encoding: "utf8" | "latin1";
  edits: Edit[];
}

export const COVERED_CENTRALLY = "covered where the server is constructed";

/** What one codemod makes of one site. */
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
  /** `spotlight` only: `structuredContent` passes it by. */
  partly: boolean;
  /** `spotlight` only: the site is wrapped as the source stands, even if the plan moves its wrapper. */
  wrapped: boolean;
  /** The edits at this site, if they need no import and no edit elsewhere. Otherwise empty. */
  standaloneEdits: Edit[];
}

export interface Plan {
  files: FileChange[];
  /** Empty if no server was found. */
  outcomes: Outcome[];
  /** What the user should know or do besides. */
  notes: string[];
}

export interface ToolSite {
  name: string;
  file: string;
  line: number;
}
