// The report is plain data, and is the JSON output as it stands. Its prose follows the convention of text/quote.ts.
import type { Json } from "../shared/json.js";

export const LEVELS = ["error", "warning", "note"] as const;
export type Level = (typeof LEVELS)[number];

export const CODEMOD_NAMES = ["close-schemas", "sort-tools", "spotlight", "cache-hints"] as const;
export type CodemodName = (typeof CODEMOD_NAMES)[number];

export interface Report {
  version: 1;
  /** The commits that were compared, where known. If the head is a test merge, `merged` is the pull request's own. */
  commits: { base: string | null; head: string | null; merged?: string };
  servers: ServerReport[];
}

export interface ServerReport {
  name: string;
  /**
   * `no-base`: none was asked for. `not-compared`: it could not be listed, and `notes` says why.
   * `added` and `removed`: the server exists on one side only, and the other counts as an empty list.
   */
  comparison: "compared" | "no-base" | "not-compared" | "added" | "removed";
  /** What the reader should know about how the lists were taken. Never a command or a process's output. */
  notes: string[];
  protocolVersion: string | null;
  hash: string;
  ttlMs: Json;
  cacheScope: Json;
  counts: Counts;
  baseCounts: Counts | null;
  /** With positions: the file that stands for the server where a finding has no line. As in `Position`. */
  file?: string;
  /** In the server's order. */
  tools: ToolSize[];
  collisions: Collision[];
  /** Pairs that collided on the base and no longer do. */
  resolvedCollisions: Collision[];
  cache: CacheDiff;
  changes: Change[];
  findings: Finding[];
}

export interface Counts {
  tools: number;
  /** Summed over each schema's root, as is `required`. */
  fields: number;
  required: number;
  /** Fields below the root or behind `$ref` and combinators. */
  nestedFields: number;
  tokens: number;
}

export interface ToolSize extends Omit<Counts, "tools"> {
  name: string;
  /** Where the tool is defined, when positions were asked for and one is certain. */
  position?: Position;
}

export interface Position {
  /** Relative to the repository's root, with forward slashes. */
  file: string;
  line: number;
}

export interface Collision {
  a: string;
  b: string;
  /** Confidence, from 0 to 1. */
  score: number;
  reason: string;
  remedy: string;
  /** As for a finding. */
  new: boolean;
}

export type CacheCause = "added" | "removed" | "edited" | "reordered" | "key-order";

export interface CacheDiff {
  verdict: "kept" | "invalidated" | "unknown";
  causes: CacheCause[];
  /** False: differs between calls or starts. Null: read from a file. */
  stable: boolean | null;
  /** The first place, counted from 1, at which the two lists differ. */
  firstChange: { position: number; tool: string } | null;
  tokensRewritten: number;
  /** What writing them costs beyond reading them, in input tokens. */
  extraCostTokens: number;
}

/** `metadata` is any part of a tool that stays out of the prompt. `server` has "" as its tool. */
export type ChangeKind = CacheCause | "renamed" | "metadata" | "server";

export interface Change {
  tool: string;
  kind: ChangeKind;
  /** Within the tool's definition, such as `inputSchema.properties.query`. "" for the whole tool. */
  path: string;
  breaking: boolean;
  /** A short phrase without the tool's name. Changes with the same summary are shown as one line. */
  summary: string;
  /** The value at `path` on each side, where there is one. */
  before?: Json;
  after?: Json;
}

export interface Finding {
  rule: string;
  level: Level;
  /** Empty for a finding about the server as a whole. */
  tools: string[];
  /** The fault and what to do. It need not name the tools: renderers list them. */
  message: string;
  /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
  new: boolean;
  /** Each place that has the fault. */
  sites: { tool: string; path: string }[];
  /** The codemod that clears it. */
  fix?: CodemodName;
}
