// The report is plain data, and is printed unchanged as the JSON output. Its prose follows shared/text/quote.ts.
// Import only types from here, except to validate a saved report, because the schema takes time to load.
// A new key needs a default, so that reports saved by earlier releases still open.
import * as v from "valibot";
import type { Json } from "../shared/json.js";
import { LIMITS } from "../shared/limits.js";
import { CODEMOD_NAMES, LEVELS } from "./names.js";
import { savedListsSchema } from "./saved-lists.js";

const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
// With `Json` as its input type too, the published declarations would be too recursive for a compiler to check.
const json: v.GenericSchema<unknown, Json> = v.custom<Json>(() => true);
const commit = v.pipe(text, v.regex(/^[0-9a-f]{40,64}$/));

const sizes = {
  /** Summed over each schema's root, as is `required`. */
  fields: count,
  required: count,
  /** Fields below the root or behind `$ref` and combinators. */
  nestedFields: count,
  tokens: count,
};

const counts = v.object({ tools: count, ...sizes });
export type Counts = v.InferOutput<typeof counts>;

/** `tokens` covers what every client sends to the model for the tools. The other token counts come on top of it. */
const serverCounts = v.object({
  ...counts.entries,
  instructionTokens: v.optional(count, 0),
  outputSchemaTokens: v.optional(count, 0),
  /** Null if they were not listed, as is `resourceTemplates`. */
  prompts: v.optional(v.nullable(count), null),
  resourceTemplates: v.optional(v.nullable(count), null),
});
export type ServerCounts = v.InferOutput<typeof serverCounts>;

const position = v.object({
  /** Relative to the repository's root, with forward slashes. */
  file: text,
  line: count,
});
export type Position = v.InferOutput<typeof position>;

const toolSize = v.object({
  name: text,
  ...sizes,
  /** Where the tool is defined, when positions were asked for and one is certain. */
  position: v.optional(position),
});
export type ToolSize = v.InferOutput<typeof toolSize>;

const collision = v.object({
  a: text,
  b: text,
  /** Confidence, from 0 to 1. */
  score: v.number(),
  reason: text,
  remedy: text,
  /** On a pair that the judge found: a user's request that fits both tools. `reason` quotes it. */
  request: v.optional(text),
  /** As for a finding. */
  new: v.boolean(),
});
export type Collision = v.InferOutput<typeof collision>;

/** An added tool, and the nearest tool that the base had. */
const closest = v.object({
  tool: text,
  to: text,
  /** The first sentence of each one's description, or "". It is the server's own text, not report prose. */
  summary: text,
  toSummary: text,
});
export type Closest = v.InferOutput<typeof closest>;

const judgement = v.object({
  model: text,
  /** What the answers cost when they were given, even if this run read them from the cache. 0 if nothing was asked. */
  tokens: count,
  /** Why the list, or a part of it, was not judged: whole sentences with the cause and the next step. */
  failure: v.optional(text),
});
export type Judgement = v.InferOutput<typeof judgement>;

const cacheCause = v.picklist(["added", "removed", "edited", "reordered", "key-order"]);
export type CacheCause = v.InferOutput<typeof cacheCause>;

const cacheDiff = v.object({
  verdict: v.picklist(["kept", "invalidated", "unknown"]),
  causes: v.array(cacheCause),
  /** False: differs between calls or starts. Null: read from a file. */
  stable: v.nullable(v.boolean()),
  /** The first place, counted from 1, at which the two lists differ. */
  firstChange: v.nullable(v.object({ position: count, tool: text })),
  tokensRewritten: count,
  /** How much more it costs to write those tokens to the cache than to read them, expressed in input tokens. */
  extraCostTokens: v.pipe(v.number(), v.finite()),
});
export type CacheDiff = v.InferOutput<typeof cacheDiff>;

const change = v.object({
  tool: text,
  /** `metadata` is any part of a tool that is not sent to the model. For the last three kinds, `tool` is "". */
  kind: v.picklist([...cacheCause.options, "renamed", "metadata", "server", "prompt", "resource-template"]),
  /** Within the tool's definition, such as `inputSchema.properties.query`. "" for the whole tool. */
  path: text,
  /** A call that worked is likely to stop working. */
  breaking: v.boolean(),
  /** The schema is stricter, but a call that worked is likely to go on working. Never set together with `breaking`. */
  tightened: v.optional(v.boolean(), false),
  /** The maintainers said that the change is intended, so it does not fail the run. */
  accepted: v.optional(v.boolean(), false),
  /** Why it is accepted, as a whole sentence. */
  acceptedReason: v.optional(text),
  /** The rest of a sentence that starts with the tool's name, or with "The server": "now requires `schemas`". */
  summary: text,
  /** The parameter, output field, prompt or resource template that the summary names. */
  target: v.optional(text),
  /** What it is about, where that decides how prominently it is shown. */
  topic: v.optional(v.picklist(["safety", "default", "instructions", "capability", "wording", "order", "version"])),
  /** The value at `path` on each side, where there is one. */
  before: v.optional(json),
  after: v.optional(json),
});
export type Change = v.InferOutput<typeof change>;
export type ChangeKind = Change["kind"];

const finding = v.object({
  rule: v.pipe(text, v.regex(/^[a-z][a-z0-9-]{0,60}$/)),
  level: v.picklist(LEVELS),
  /** Empty for a finding about the server as a whole. */
  tools: v.array(text),
  /** The fault and what to do. It need not name the tools: renderers list them. */
  message: text,
  /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
  new: v.boolean(),
  /** Each place that has the fault. */
  sites: v.array(v.object({ tool: text, path: text })),
  /** Set when a client or its API refuses the whole request or tool list. Such findings come first. */
  refusal: v.optional(v.object({ clients: v.array(text), effect: text })),
  /** On a resolved finding: a sentence that says what is better now. */
  resolution: v.optional(text),
  /** The codemod that clears it. Absent for a server that is known not to be written in JavaScript or TypeScript. */
  fix: v.optional(v.picklist(CODEMOD_NAMES)),
});
export type Finding = v.InferOutput<typeof finding>;
export type Refusal = NonNullable<Finding["refusal"]>;

const serverReport = v.object({
  name: text,
  /**
   * `no-base`: none was asked for. `not-compared`: it could not be listed, and `notes` says why.
   * `added` and `removed`: the server exists on one side only, and the other counts as an empty list.
   */
  comparison: v.picklist(["compared", "no-base", "not-compared", "added", "removed"]),
  /** What the reader should know about how the lists were taken. Never a command or a process's output. */
  notes: v.array(text),
  protocolVersion: v.nullable(text),
  hash: text,
  ttlMs: json,
  cacheScope: json,
  counts: serverCounts,
  baseCounts: v.nullable(serverCounts),
  /**
   * Set when positions were asked for: the file to point at for a finding that has no line. The path is as in
   * `Position`.
   */
  file: v.optional(text),
  /** In the server's order. */
  tools: v.pipe(v.array(toolSize), v.maxLength(LIMITS.tools)),
  collisions: v.array(collision),
  /** Pairs that collided on the base and no longer do. */
  resolvedCollisions: v.array(collision),
  closest: v.optional(v.array(closest), []),
  /** Present when the user named a language model as the judge of collisions. */
  judge: v.optional(judgement),
  cache: cacheDiff,
  changes: v.array(change),
  findings: v.array(finding),
  /** Faults that the base had and that this change cleared. */
  resolvedFindings: v.optional(v.array(finding), []),
});
export type ServerReport = v.InferOutput<typeof serverReport>;

export const reportSchema = v.object({
  version: v.literal(1),
  /**
   * The commits that were compared, where known. If the head is GitHub's test merge, `merged` is the pull request's own
   * head commit.
   */
  commits: v.object({ base: v.nullable(commit), head: v.nullable(commit), merged: v.optional(commit) }),
  /** What the reader should know or do about accepting changes, as whole sentences. They are never folded away. */
  notices: v.optional(v.array(text), []),
  servers: v.pipe(v.array(serverReport), v.minLength(1)),
  /** Only in the report of the Action's `mode: check`, for a judge in `mode: publish`. */
  lists: v.optional(savedListsSchema),
});
export type Report = v.InferOutput<typeof reportSchema>;
