import * as v from "../../valibot.js";
import type { Json } from "../shared/json.js";
declare const counts: v.ObjectSchema<{
    readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly tools: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
}, undefined>;
export type Counts = v.InferOutput<typeof counts>;
/** `tokens` covers what every client sends to the model for the tools. The other token counts come on top of it. */
declare const serverCounts: v.ObjectSchema<{
    readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly tools: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly instructionTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
    readonly outputSchemaTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
    /** Null if they were not listed, as is `resourceTemplates`. */
    readonly prompts: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
    readonly resourceTemplates: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
}, undefined>;
export type ServerCounts = v.InferOutput<typeof serverCounts>;
declare const position: v.ObjectSchema<{
    /** Relative to the repository's root, with forward slashes. */
    readonly file: v.StringSchema<undefined>;
    readonly line: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
}, undefined>;
export type Position = v.InferOutput<typeof position>;
declare const toolSize: v.ObjectSchema<{
    readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    readonly name: v.StringSchema<undefined>;
    /** Where the tool is defined, when positions were asked for and one is certain. */
    readonly position: v.OptionalSchema<v.ObjectSchema<{
        /** Relative to the repository's root, with forward slashes. */
        readonly file: v.StringSchema<undefined>;
        readonly line: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    }, undefined>, undefined>;
}, undefined>;
export type ToolSize = v.InferOutput<typeof toolSize>;
declare const collision: v.ObjectSchema<{
    readonly a: v.StringSchema<undefined>;
    readonly b: v.StringSchema<undefined>;
    /** Confidence, from 0 to 1. */
    readonly score: v.NumberSchema<undefined>;
    readonly reason: v.StringSchema<undefined>;
    readonly remedy: v.StringSchema<undefined>;
    /** On a pair that the judge found: a user's request that fits both tools. `reason` quotes it. */
    readonly request: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** As for a finding. */
    readonly new: v.BooleanSchema<undefined>;
}, undefined>;
export type Collision = v.InferOutput<typeof collision>;
/** An added tool, and the nearest tool that the base had. */
declare const closest: v.ObjectSchema<{
    readonly tool: v.StringSchema<undefined>;
    readonly to: v.StringSchema<undefined>;
    /** The first sentence of each one's description, or "". It is the server's own text, not report prose. */
    readonly summary: v.StringSchema<undefined>;
    readonly toSummary: v.StringSchema<undefined>;
}, undefined>;
export type Closest = v.InferOutput<typeof closest>;
declare const judgement: v.ObjectSchema<{
    readonly model: v.StringSchema<undefined>;
    /** What the answers cost when they were given, even if this run read them from the cache. 0 if nothing was asked. */
    readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    /** Why the list, or a part of it, was not judged: whole sentences with the cause and the next step. */
    readonly failure: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
}, undefined>;
export type Judgement = v.InferOutput<typeof judgement>;
declare const cacheCause: v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order"], undefined>;
export type CacheCause = v.InferOutput<typeof cacheCause>;
declare const cacheDiff: v.ObjectSchema<{
    readonly verdict: v.PicklistSchema<["kept", "invalidated", "unknown"], undefined>;
    readonly causes: v.ArraySchema<v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order"], undefined>, undefined>;
    /** False: differs between calls or starts. Null: read from a file. */
    readonly stable: v.NullableSchema<v.BooleanSchema<undefined>, undefined>;
    /** The first place, counted from 1, at which the two lists differ. */
    readonly firstChange: v.NullableSchema<v.ObjectSchema<{
        readonly position: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly tool: v.StringSchema<undefined>;
    }, undefined>, undefined>;
    readonly tokensRewritten: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
    /** How much more it costs to write those tokens to the cache than to read them, expressed in input tokens. */
    readonly extraCostTokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.FiniteAction<number, undefined>]>;
}, undefined>;
export type CacheDiff = v.InferOutput<typeof cacheDiff>;
declare const change: v.ObjectSchema<{
    readonly tool: v.StringSchema<undefined>;
    /** `metadata` is any part of a tool that is not sent to the model. For the last three kinds, `tool` is "". */
    readonly kind: v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order", "renamed", "metadata", "server", "prompt", "resource-template"], undefined>;
    /** Within the tool's definition, such as `inputSchema.properties.query`. "" for the whole tool. */
    readonly path: v.StringSchema<undefined>;
    /** A call that worked is likely to stop working. */
    readonly breaking: v.BooleanSchema<undefined>;
    /** The schema is stricter, but a call that worked is likely to go on working. Never set together with `breaking`. */
    readonly tightened: v.OptionalSchema<v.BooleanSchema<undefined>, false>;
    /** The maintainers said that the change is intended, so it does not fail the run. */
    readonly accepted: v.OptionalSchema<v.BooleanSchema<undefined>, false>;
    /** Why it is accepted, as a whole sentence. */
    readonly acceptedReason: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** The rest of a sentence that starts with the tool's name, or with "The server": "now requires `schemas`". */
    readonly summary: v.StringSchema<undefined>;
    /** The parameter, output field, prompt or resource template that the summary names. */
    readonly target: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** What it is about, where that decides how prominently it is shown. */
    readonly topic: v.OptionalSchema<v.PicklistSchema<["safety", "default", "instructions", "capability", "wording", "order", "version"], undefined>, undefined>;
    /** The value at `path` on each side, where there is one. */
    readonly before: v.OptionalSchema<v.GenericSchema<unknown, Json>, undefined>;
    readonly after: v.OptionalSchema<v.GenericSchema<unknown, Json>, undefined>;
}, undefined>;
export type Change = v.InferOutput<typeof change>;
export type ChangeKind = Change["kind"];
declare const finding: v.ObjectSchema<{
    readonly rule: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>;
    readonly level: v.PicklistSchema<readonly ["error", "warning", "note"], undefined>;
    /** Empty for a finding about the server as a whole. */
    readonly tools: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    /** The fault and what to do. It need not name the tools: renderers list them. */
    readonly message: v.StringSchema<undefined>;
    /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
    readonly new: v.BooleanSchema<undefined>;
    /** Each place that has the fault. */
    readonly sites: v.ArraySchema<v.ObjectSchema<{
        readonly tool: v.StringSchema<undefined>;
        readonly path: v.StringSchema<undefined>;
    }, undefined>, undefined>;
    /** Set when a client or its API refuses the whole request or tool list. Such findings come first. */
    readonly refusal: v.OptionalSchema<v.ObjectSchema<{
        readonly clients: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly effect: v.StringSchema<undefined>;
    }, undefined>, undefined>;
    /** On a resolved finding: a sentence that says what is better now. */
    readonly resolution: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** The codemod that clears it. Absent for a server that is known not to be written in JavaScript or TypeScript. */
    readonly fix: v.OptionalSchema<v.PicklistSchema<readonly ["close-schemas", "sort-tools", "spotlight", "cache-hints"], undefined>, undefined>;
}, undefined>;
export type Finding = v.InferOutput<typeof finding>;
export type Refusal = NonNullable<Finding["refusal"]>;
declare const serverReport: v.ObjectSchema<{
    readonly name: v.StringSchema<undefined>;
    /**
     * `no-base`: none was asked for. `not-compared`: it could not be listed, and `notes` says why.
     * `added` and `removed`: the server exists on one side only, and the other counts as an empty list.
     */
    readonly comparison: v.PicklistSchema<["compared", "no-base", "not-compared", "added", "removed"], undefined>;
    /** What the reader should know about how the lists were taken. Never a command or a process's output. */
    readonly notes: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    readonly protocolVersion: v.NullableSchema<v.StringSchema<undefined>, undefined>;
    readonly hash: v.StringSchema<undefined>;
    readonly ttlMs: v.GenericSchema<unknown, Json>;
    readonly cacheScope: v.GenericSchema<unknown, Json>;
    readonly counts: v.ObjectSchema<{
        readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly tools: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly instructionTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
        readonly outputSchemaTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
        /** Null if they were not listed, as is `resourceTemplates`. */
        readonly prompts: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
        readonly resourceTemplates: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
    }, undefined>;
    readonly baseCounts: v.NullableSchema<v.ObjectSchema<{
        readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly tools: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly instructionTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
        readonly outputSchemaTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
        /** Null if they were not listed, as is `resourceTemplates`. */
        readonly prompts: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
        readonly resourceTemplates: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
    }, undefined>, undefined>;
    /**
     * Set when positions were asked for: the file to point at for a finding that has no line. The path is as in
     * `Position`.
     */
    readonly file: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** In the server's order. */
    readonly tools: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
        readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        readonly name: v.StringSchema<undefined>;
        /** Where the tool is defined, when positions were asked for and one is certain. */
        readonly position: v.OptionalSchema<v.ObjectSchema<{
            /** Relative to the repository's root, with forward slashes. */
            readonly file: v.StringSchema<undefined>;
            readonly line: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        }, undefined>, undefined>;
    }, undefined>, undefined>, v.MaxLengthAction<{
        fields: number;
        required: number;
        nestedFields: number;
        tokens: number;
        name: string;
        position?: {
            file: string;
            line: number;
        } | undefined;
    }[], 10000, undefined>]>;
    readonly collisions: v.ArraySchema<v.ObjectSchema<{
        readonly a: v.StringSchema<undefined>;
        readonly b: v.StringSchema<undefined>;
        /** Confidence, from 0 to 1. */
        readonly score: v.NumberSchema<undefined>;
        readonly reason: v.StringSchema<undefined>;
        readonly remedy: v.StringSchema<undefined>;
        /** On a pair that the judge found: a user's request that fits both tools. `reason` quotes it. */
        readonly request: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** As for a finding. */
        readonly new: v.BooleanSchema<undefined>;
    }, undefined>, undefined>;
    /** Pairs that collided on the base and no longer do. */
    readonly resolvedCollisions: v.ArraySchema<v.ObjectSchema<{
        readonly a: v.StringSchema<undefined>;
        readonly b: v.StringSchema<undefined>;
        /** Confidence, from 0 to 1. */
        readonly score: v.NumberSchema<undefined>;
        readonly reason: v.StringSchema<undefined>;
        readonly remedy: v.StringSchema<undefined>;
        /** On a pair that the judge found: a user's request that fits both tools. `reason` quotes it. */
        readonly request: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** As for a finding. */
        readonly new: v.BooleanSchema<undefined>;
    }, undefined>, undefined>;
    readonly closest: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
        readonly tool: v.StringSchema<undefined>;
        readonly to: v.StringSchema<undefined>;
        /** The first sentence of each one's description, or "". It is the server's own text, not report prose. */
        readonly summary: v.StringSchema<undefined>;
        readonly toSummary: v.StringSchema<undefined>;
    }, undefined>, undefined>, readonly []>;
    /** Present when the user named a language model as the judge of collisions. */
    readonly judge: v.OptionalSchema<v.ObjectSchema<{
        readonly model: v.StringSchema<undefined>;
        /** What the answers cost when they were given, even if this run read them from the cache. 0 if nothing was asked. */
        readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        /** Why the list, or a part of it, was not judged: whole sentences with the cause and the next step. */
        readonly failure: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    }, undefined>, undefined>;
    readonly cache: v.ObjectSchema<{
        readonly verdict: v.PicklistSchema<["kept", "invalidated", "unknown"], undefined>;
        readonly causes: v.ArraySchema<v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order"], undefined>, undefined>;
        /** False: differs between calls or starts. Null: read from a file. */
        readonly stable: v.NullableSchema<v.BooleanSchema<undefined>, undefined>;
        /** The first place, counted from 1, at which the two lists differ. */
        readonly firstChange: v.NullableSchema<v.ObjectSchema<{
            readonly position: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly tool: v.StringSchema<undefined>;
        }, undefined>, undefined>;
        readonly tokensRewritten: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
        /** How much more it costs to write those tokens to the cache than to read them, expressed in input tokens. */
        readonly extraCostTokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.FiniteAction<number, undefined>]>;
    }, undefined>;
    readonly changes: v.ArraySchema<v.ObjectSchema<{
        readonly tool: v.StringSchema<undefined>;
        /** `metadata` is any part of a tool that is not sent to the model. For the last three kinds, `tool` is "". */
        readonly kind: v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order", "renamed", "metadata", "server", "prompt", "resource-template"], undefined>;
        /** Within the tool's definition, such as `inputSchema.properties.query`. "" for the whole tool. */
        readonly path: v.StringSchema<undefined>;
        /** A call that worked is likely to stop working. */
        readonly breaking: v.BooleanSchema<undefined>;
        /** The schema is stricter, but a call that worked is likely to go on working. Never set together with `breaking`. */
        readonly tightened: v.OptionalSchema<v.BooleanSchema<undefined>, false>;
        /** The maintainers said that the change is intended, so it does not fail the run. */
        readonly accepted: v.OptionalSchema<v.BooleanSchema<undefined>, false>;
        /** Why it is accepted, as a whole sentence. */
        readonly acceptedReason: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** The rest of a sentence that starts with the tool's name, or with "The server": "now requires `schemas`". */
        readonly summary: v.StringSchema<undefined>;
        /** The parameter, output field, prompt or resource template that the summary names. */
        readonly target: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** What it is about, where that decides how prominently it is shown. */
        readonly topic: v.OptionalSchema<v.PicklistSchema<["safety", "default", "instructions", "capability", "wording", "order", "version"], undefined>, undefined>;
        /** The value at `path` on each side, where there is one. */
        readonly before: v.OptionalSchema<v.GenericSchema<unknown, Json>, undefined>;
        readonly after: v.OptionalSchema<v.GenericSchema<unknown, Json>, undefined>;
    }, undefined>, undefined>;
    readonly findings: v.ArraySchema<v.ObjectSchema<{
        readonly rule: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>;
        readonly level: v.PicklistSchema<readonly ["error", "warning", "note"], undefined>;
        /** Empty for a finding about the server as a whole. */
        readonly tools: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        /** The fault and what to do. It need not name the tools: renderers list them. */
        readonly message: v.StringSchema<undefined>;
        /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
        readonly new: v.BooleanSchema<undefined>;
        /** Each place that has the fault. */
        readonly sites: v.ArraySchema<v.ObjectSchema<{
            readonly tool: v.StringSchema<undefined>;
            readonly path: v.StringSchema<undefined>;
        }, undefined>, undefined>;
        /** Set when a client or its API refuses the whole request or tool list. Such findings come first. */
        readonly refusal: v.OptionalSchema<v.ObjectSchema<{
            readonly clients: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            readonly effect: v.StringSchema<undefined>;
        }, undefined>, undefined>;
        /** On a resolved finding: a sentence that says what is better now. */
        readonly resolution: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** The codemod that clears it. Absent for a server that is known not to be written in JavaScript or TypeScript. */
        readonly fix: v.OptionalSchema<v.PicklistSchema<readonly ["close-schemas", "sort-tools", "spotlight", "cache-hints"], undefined>, undefined>;
    }, undefined>, undefined>;
    /** Faults that the base had and that this change cleared. */
    readonly resolvedFindings: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
        readonly rule: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>;
        readonly level: v.PicklistSchema<readonly ["error", "warning", "note"], undefined>;
        /** Empty for a finding about the server as a whole. */
        readonly tools: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        /** The fault and what to do. It need not name the tools: renderers list them. */
        readonly message: v.StringSchema<undefined>;
        /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
        readonly new: v.BooleanSchema<undefined>;
        /** Each place that has the fault. */
        readonly sites: v.ArraySchema<v.ObjectSchema<{
            readonly tool: v.StringSchema<undefined>;
            readonly path: v.StringSchema<undefined>;
        }, undefined>, undefined>;
        /** Set when a client or its API refuses the whole request or tool list. Such findings come first. */
        readonly refusal: v.OptionalSchema<v.ObjectSchema<{
            readonly clients: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            readonly effect: v.StringSchema<undefined>;
        }, undefined>, undefined>;
        /** On a resolved finding: a sentence that says what is better now. */
        readonly resolution: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** The codemod that clears it. Absent for a server that is known not to be written in JavaScript or TypeScript. */
        readonly fix: v.OptionalSchema<v.PicklistSchema<readonly ["close-schemas", "sort-tools", "spotlight", "cache-hints"], undefined>, undefined>;
    }, undefined>, undefined>, readonly []>;
}, undefined>;
export type ServerReport = v.InferOutput<typeof serverReport>;
export declare const reportSchema: v.ObjectSchema<{
    readonly version: v.LiteralSchema<1, undefined>;
    /**
     * The commits that were compared, where known. If the head is GitHub's test merge, `merged` is the pull request's own
     * head commit.
     */
    readonly commits: v.ObjectSchema<{
        readonly base: v.NullableSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>, undefined>;
        readonly head: v.NullableSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>, undefined>;
        readonly merged: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>, undefined>;
    }, undefined>;
    /** What the reader should know or do about accepting changes, as whole sentences. They are never folded away. */
    readonly notices: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, readonly []>;
    readonly servers: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
        readonly name: v.StringSchema<undefined>;
        /**
         * `no-base`: none was asked for. `not-compared`: it could not be listed, and `notes` says why.
         * `added` and `removed`: the server exists on one side only, and the other counts as an empty list.
         */
        readonly comparison: v.PicklistSchema<["compared", "no-base", "not-compared", "added", "removed"], undefined>;
        /** What the reader should know about how the lists were taken. Never a command or a process's output. */
        readonly notes: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly protocolVersion: v.NullableSchema<v.StringSchema<undefined>, undefined>;
        readonly hash: v.StringSchema<undefined>;
        readonly ttlMs: v.GenericSchema<unknown, Json>;
        readonly cacheScope: v.GenericSchema<unknown, Json>;
        readonly counts: v.ObjectSchema<{
            readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly tools: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly instructionTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
            readonly outputSchemaTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
            /** Null if they were not listed, as is `resourceTemplates`. */
            readonly prompts: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
            readonly resourceTemplates: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
        }, undefined>;
        readonly baseCounts: v.NullableSchema<v.ObjectSchema<{
            readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly tools: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly instructionTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
            readonly outputSchemaTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, 0>;
            /** Null if they were not listed, as is `resourceTemplates`. */
            readonly prompts: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
            readonly resourceTemplates: v.OptionalSchema<v.NullableSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>, null>;
        }, undefined>, undefined>;
        /**
         * Set when positions were asked for: the file to point at for a finding that has no line. The path is as in
         * `Position`.
         */
        readonly file: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** In the server's order. */
        readonly tools: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
            readonly fields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly required: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly nestedFields: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            readonly name: v.StringSchema<undefined>;
            /** Where the tool is defined, when positions were asked for and one is certain. */
            readonly position: v.OptionalSchema<v.ObjectSchema<{
                /** Relative to the repository's root, with forward slashes. */
                readonly file: v.StringSchema<undefined>;
                readonly line: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            }, undefined>, undefined>;
        }, undefined>, undefined>, v.MaxLengthAction<{
            fields: number;
            required: number;
            nestedFields: number;
            tokens: number;
            name: string;
            position?: {
                file: string;
                line: number;
            } | undefined;
        }[], 10000, undefined>]>;
        readonly collisions: v.ArraySchema<v.ObjectSchema<{
            readonly a: v.StringSchema<undefined>;
            readonly b: v.StringSchema<undefined>;
            /** Confidence, from 0 to 1. */
            readonly score: v.NumberSchema<undefined>;
            readonly reason: v.StringSchema<undefined>;
            readonly remedy: v.StringSchema<undefined>;
            /** On a pair that the judge found: a user's request that fits both tools. `reason` quotes it. */
            readonly request: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** As for a finding. */
            readonly new: v.BooleanSchema<undefined>;
        }, undefined>, undefined>;
        /** Pairs that collided on the base and no longer do. */
        readonly resolvedCollisions: v.ArraySchema<v.ObjectSchema<{
            readonly a: v.StringSchema<undefined>;
            readonly b: v.StringSchema<undefined>;
            /** Confidence, from 0 to 1. */
            readonly score: v.NumberSchema<undefined>;
            readonly reason: v.StringSchema<undefined>;
            readonly remedy: v.StringSchema<undefined>;
            /** On a pair that the judge found: a user's request that fits both tools. `reason` quotes it. */
            readonly request: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** As for a finding. */
            readonly new: v.BooleanSchema<undefined>;
        }, undefined>, undefined>;
        readonly closest: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
            readonly tool: v.StringSchema<undefined>;
            readonly to: v.StringSchema<undefined>;
            /** The first sentence of each one's description, or "". It is the server's own text, not report prose. */
            readonly summary: v.StringSchema<undefined>;
            readonly toSummary: v.StringSchema<undefined>;
        }, undefined>, undefined>, readonly []>;
        /** Present when the user named a language model as the judge of collisions. */
        readonly judge: v.OptionalSchema<v.ObjectSchema<{
            readonly model: v.StringSchema<undefined>;
            /** What the answers cost when they were given, even if this run read them from the cache. 0 if nothing was asked. */
            readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            /** Why the list, or a part of it, was not judged: whole sentences with the cause and the next step. */
            readonly failure: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        }, undefined>, undefined>;
        readonly cache: v.ObjectSchema<{
            readonly verdict: v.PicklistSchema<["kept", "invalidated", "unknown"], undefined>;
            readonly causes: v.ArraySchema<v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order"], undefined>, undefined>;
            /** False: differs between calls or starts. Null: read from a file. */
            readonly stable: v.NullableSchema<v.BooleanSchema<undefined>, undefined>;
            /** The first place, counted from 1, at which the two lists differ. */
            readonly firstChange: v.NullableSchema<v.ObjectSchema<{
                readonly position: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
                readonly tool: v.StringSchema<undefined>;
            }, undefined>, undefined>;
            readonly tokensRewritten: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
            /** How much more it costs to write those tokens to the cache than to read them, expressed in input tokens. */
            readonly extraCostTokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.FiniteAction<number, undefined>]>;
        }, undefined>;
        readonly changes: v.ArraySchema<v.ObjectSchema<{
            readonly tool: v.StringSchema<undefined>;
            /** `metadata` is any part of a tool that is not sent to the model. For the last three kinds, `tool` is "". */
            readonly kind: v.PicklistSchema<["added", "removed", "edited", "reordered", "key-order", "renamed", "metadata", "server", "prompt", "resource-template"], undefined>;
            /** Within the tool's definition, such as `inputSchema.properties.query`. "" for the whole tool. */
            readonly path: v.StringSchema<undefined>;
            /** A call that worked is likely to stop working. */
            readonly breaking: v.BooleanSchema<undefined>;
            /** The schema is stricter, but a call that worked is likely to go on working. Never set together with `breaking`. */
            readonly tightened: v.OptionalSchema<v.BooleanSchema<undefined>, false>;
            /** The maintainers said that the change is intended, so it does not fail the run. */
            readonly accepted: v.OptionalSchema<v.BooleanSchema<undefined>, false>;
            /** Why it is accepted, as a whole sentence. */
            readonly acceptedReason: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** The rest of a sentence that starts with the tool's name, or with "The server": "now requires `schemas`". */
            readonly summary: v.StringSchema<undefined>;
            /** The parameter, output field, prompt or resource template that the summary names. */
            readonly target: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** What it is about, where that decides how prominently it is shown. */
            readonly topic: v.OptionalSchema<v.PicklistSchema<["safety", "default", "instructions", "capability", "wording", "order", "version"], undefined>, undefined>;
            /** The value at `path` on each side, where there is one. */
            readonly before: v.OptionalSchema<v.GenericSchema<unknown, Json>, undefined>;
            readonly after: v.OptionalSchema<v.GenericSchema<unknown, Json>, undefined>;
        }, undefined>, undefined>;
        readonly findings: v.ArraySchema<v.ObjectSchema<{
            readonly rule: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>;
            readonly level: v.PicklistSchema<readonly ["error", "warning", "note"], undefined>;
            /** Empty for a finding about the server as a whole. */
            readonly tools: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            /** The fault and what to do. It need not name the tools: renderers list them. */
            readonly message: v.StringSchema<undefined>;
            /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
            readonly new: v.BooleanSchema<undefined>;
            /** Each place that has the fault. */
            readonly sites: v.ArraySchema<v.ObjectSchema<{
                readonly tool: v.StringSchema<undefined>;
                readonly path: v.StringSchema<undefined>;
            }, undefined>, undefined>;
            /** Set when a client or its API refuses the whole request or tool list. Such findings come first. */
            readonly refusal: v.OptionalSchema<v.ObjectSchema<{
                readonly clients: v.ArraySchema<v.StringSchema<undefined>, undefined>;
                readonly effect: v.StringSchema<undefined>;
            }, undefined>, undefined>;
            /** On a resolved finding: a sentence that says what is better now. */
            readonly resolution: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** The codemod that clears it. Absent for a server that is known not to be written in JavaScript or TypeScript. */
            readonly fix: v.OptionalSchema<v.PicklistSchema<readonly ["close-schemas", "sort-tools", "spotlight", "cache-hints"], undefined>, undefined>;
        }, undefined>, undefined>;
        /** Faults that the base had and that this change cleared. */
        readonly resolvedFindings: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
            readonly rule: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.RegexAction<string, undefined>]>;
            readonly level: v.PicklistSchema<readonly ["error", "warning", "note"], undefined>;
            /** Empty for a finding about the server as a whole. */
            readonly tools: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            /** The fault and what to do. It need not name the tools: renderers list them. */
            readonly message: v.StringSchema<undefined>;
            /** The base did not have it. Everything is new with no base, and nothing when the base was not compared. */
            readonly new: v.BooleanSchema<undefined>;
            /** Each place that has the fault. */
            readonly sites: v.ArraySchema<v.ObjectSchema<{
                readonly tool: v.StringSchema<undefined>;
                readonly path: v.StringSchema<undefined>;
            }, undefined>, undefined>;
            /** Set when a client or its API refuses the whole request or tool list. Such findings come first. */
            readonly refusal: v.OptionalSchema<v.ObjectSchema<{
                readonly clients: v.ArraySchema<v.StringSchema<undefined>, undefined>;
                readonly effect: v.StringSchema<undefined>;
            }, undefined>, undefined>;
            /** On a resolved finding: a sentence that says what is better now. */
            readonly resolution: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** The codemod that clears it. Absent for a server that is known not to be written in JavaScript or TypeScript. */
            readonly fix: v.OptionalSchema<v.PicklistSchema<readonly ["close-schemas", "sort-tools", "spotlight", "cache-hints"], undefined>, undefined>;
        }, undefined>, undefined>, readonly []>;
    }, undefined>, undefined>, v.MinLengthAction<{
        name: string;
        comparison: "added" | "compared" | "no-base" | "not-compared" | "removed";
        notes: string[];
        protocolVersion: string | null;
        hash: string;
        ttlMs: Json;
        cacheScope: Json;
        counts: {
            fields: number;
            required: number;
            nestedFields: number;
            tokens: number;
            tools: number;
            instructionTokens: number;
            outputSchemaTokens: number;
            prompts: number | null;
            resourceTemplates: number | null;
        };
        baseCounts: {
            fields: number;
            required: number;
            nestedFields: number;
            tokens: number;
            tools: number;
            instructionTokens: number;
            outputSchemaTokens: number;
            prompts: number | null;
            resourceTemplates: number | null;
        } | null;
        file?: string | undefined;
        tools: {
            fields: number;
            required: number;
            nestedFields: number;
            tokens: number;
            name: string;
            position?: {
                file: string;
                line: number;
            } | undefined;
        }[];
        collisions: {
            a: string;
            b: string;
            score: number;
            reason: string;
            remedy: string;
            request?: string | undefined;
            new: boolean;
        }[];
        resolvedCollisions: {
            a: string;
            b: string;
            score: number;
            reason: string;
            remedy: string;
            request?: string | undefined;
            new: boolean;
        }[];
        closest: {
            tool: string;
            to: string;
            summary: string;
            toSummary: string;
        }[];
        judge?: {
            model: string;
            tokens: number;
            failure?: string | undefined;
        } | undefined;
        cache: {
            verdict: "invalidated" | "kept" | "unknown";
            causes: ("added" | "edited" | "key-order" | "removed" | "reordered")[];
            stable: boolean | null;
            firstChange: {
                position: number;
                tool: string;
            } | null;
            tokensRewritten: number;
            extraCostTokens: number;
        };
        changes: {
            tool: string;
            kind: "added" | "edited" | "key-order" | "metadata" | "prompt" | "removed" | "renamed" | "reordered" | "resource-template" | "server";
            path: string;
            breaking: boolean;
            tightened: boolean;
            accepted: boolean;
            acceptedReason?: string | undefined;
            summary: string;
            target?: string | undefined;
            topic?: "capability" | "default" | "instructions" | "order" | "safety" | "version" | "wording" | undefined;
            before?: Json | undefined;
            after?: Json | undefined;
        }[];
        findings: {
            rule: string;
            level: "error" | "note" | "warning";
            tools: string[];
            message: string;
            new: boolean;
            sites: {
                tool: string;
                path: string;
            }[];
            refusal?: {
                clients: string[];
                effect: string;
            } | undefined;
            resolution?: string | undefined;
            fix?: "cache-hints" | "close-schemas" | "sort-tools" | "spotlight" | undefined;
        }[];
        resolvedFindings: {
            rule: string;
            level: "error" | "note" | "warning";
            tools: string[];
            message: string;
            new: boolean;
            sites: {
                tool: string;
                path: string;
            }[];
            refusal?: {
                clients: string[];
                effect: string;
            } | undefined;
            resolution?: string | undefined;
            fix?: "cache-hints" | "close-schemas" | "sort-tools" | "spotlight" | undefined;
        }[];
    }[], 1, undefined>]>;
    /** Only in the report of the Action's `mode: check`, for a judge in `mode: publish`. */
    readonly lists: v.OptionalSchema<v.ObjectSchema<{
        readonly config: Omit<v.StrictObjectSchema<{
            readonly $schema: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly mcpServers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.StrictObjectSchema<{
                readonly type: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DescriptionAction<string, string>]>, undefined>;
                readonly command: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                readonly args: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StringSchema<undefined>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
                readonly env: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, v.DescriptionAction<{
                    [x: string]: string | number | boolean;
                }, string>]>, undefined>;
                readonly url: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                readonly headers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, v.DescriptionAction<{
                    [x: string]: string | number | boolean;
                }, string>]>, undefined>;
                readonly setup: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                readonly cwd: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                readonly timeout: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.GtValueAction<number, 0, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
                readonly callers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
                    readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>;
                    readonly env: v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, undefined>;
                    readonly headers: v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, undefined>;
                }, undefined>, undefined>, v.DescriptionAction<{
                    name?: string | undefined;
                    env?: {
                        [x: string]: string | number | boolean;
                    } | undefined;
                    headers?: {
                        [x: string]: string | number | boolean;
                    } | undefined;
                }[], string>]>, undefined>;
            }, undefined>, undefined>, v.DescriptionAction<{
                [x: string]: {
                    type?: string | undefined;
                    command?: string | undefined;
                    args?: string[] | undefined;
                    env?: {
                        [x: string]: string | number | boolean;
                    } | undefined;
                    url?: string | undefined;
                    headers?: {
                        [x: string]: string | number | boolean;
                    } | undefined;
                    setup?: string | undefined;
                    cwd?: string | undefined;
                    timeout?: number | undefined;
                    callers?: {
                        name?: string | undefined;
                        env?: {
                            [x: string]: string | number | boolean;
                        } | undefined;
                        headers?: {
                            [x: string]: string | number | boolean;
                        } | undefined;
                    }[] | undefined;
                };
            }, string>]>, undefined>;
            readonly copyFiles: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
            readonly rules: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.PicklistSchema<["error", "warning", "note", "off"], undefined>, v.StrictObjectSchema<{
                readonly level: v.OptionalSchema<v.PicklistSchema<["error", "warning", "note", "off"], undefined>, undefined>;
                readonly except: v.OptionalSchema<v.ArraySchema<v.UnionSchema<[v.StringSchema<undefined>, v.StrictObjectSchema<{
                    readonly tool: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly parameter: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly reason: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                }, undefined>], undefined>, undefined>, undefined>;
                readonly reason: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>;
            }, undefined>], undefined>, undefined>, v.DescriptionAction<{
                [x: string]: "error" | "note" | "off" | "warning" | {
                    level?: "error" | "note" | "off" | "warning" | undefined;
                    except?: (string | {
                        tool?: string | undefined;
                        parameter?: string | undefined;
                        reason?: string | undefined;
                    })[] | undefined;
                    reason?: string | undefined;
                };
            }, string>]>, undefined>;
            readonly clients: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StringSchema<undefined>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
            readonly budgets: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
                readonly tools: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>;
                readonly tokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>;
            }, undefined>, v.DescriptionAction<{
                tools?: number | undefined;
                tokens?: number | undefined;
            }, string>]>, undefined>;
            readonly ignorePairs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
                readonly a: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>;
                readonly b: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>;
                readonly reason: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>;
            }, undefined>, undefined>, v.DescriptionAction<{
                a: string;
                b: string;
                reason: string;
            }[], string>]>, undefined>;
            readonly acceptChanges: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
                readonly tool: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DescriptionAction<string, "A tool's name, or a pattern with * and ?.">]>;
                readonly path: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                readonly reason: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, "Why the change is intended. The report shows it.">]>;
            }, undefined>, undefined>, v.DescriptionAction<{
                tool: string;
                path?: string | undefined;
                reason: string;
            }[], string>]>, undefined>;
            readonly mountedTogether: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>, v.DescriptionAction<string[][], string>]>, undefined>;
            readonly verify: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
            readonly codemods: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
                readonly central: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
                readonly exclude: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
                readonly "close-schemas": v.OptionalSchema<v.StrictObjectSchema<{
                    readonly enforce: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
                }, undefined>, undefined>;
                readonly spotlight: v.OptionalSchema<v.StrictObjectSchema<{
                    readonly except: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
                }, undefined>, undefined>;
                readonly "cache-hints": v.OptionalSchema<v.StrictObjectSchema<{
                    readonly ttlMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>;
                    readonly cacheScope: v.OptionalSchema<v.PicklistSchema<["public", "private"], undefined>, undefined>;
                }, undefined>, undefined>;
            }, undefined>, v.DescriptionAction<{
                central?: boolean | undefined;
                exclude?: string[] | undefined;
                "close-schemas"?: {
                    enforce?: boolean | undefined;
                } | undefined;
                spotlight?: {
                    except?: string[] | undefined;
                } | undefined;
                "cache-hints"?: {
                    ttlMs?: number | undefined;
                    cacheScope?: "private" | "public" | undefined;
                } | undefined;
            }, string>]>, undefined>;
        }, undefined>, "entries" | "~run" | "~standard" | "~types"> & {
            readonly entries: Pick<{
                readonly $schema: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly mcpServers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.StrictObjectSchema<{
                    readonly type: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly command: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly args: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StringSchema<undefined>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
                    readonly env: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, v.DescriptionAction<{
                        [x: string]: string | number | boolean;
                    }, string>]>, undefined>;
                    readonly url: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly headers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, v.DescriptionAction<{
                        [x: string]: string | number | boolean;
                    }, string>]>, undefined>;
                    readonly setup: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly cwd: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly timeout: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.GtValueAction<number, 0, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
                    readonly callers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
                        readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>;
                        readonly env: v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, undefined>;
                        readonly headers: v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], undefined>, undefined>, undefined>;
                    }, undefined>, undefined>, v.DescriptionAction<{
                        name?: string | undefined;
                        env?: {
                            [x: string]: string | number | boolean;
                        } | undefined;
                        headers?: {
                            [x: string]: string | number | boolean;
                        } | undefined;
                    }[], string>]>, undefined>;
                }, undefined>, undefined>, v.DescriptionAction<{
                    [x: string]: {
                        type?: string | undefined;
                        command?: string | undefined;
                        args?: string[] | undefined;
                        env?: {
                            [x: string]: string | number | boolean;
                        } | undefined;
                        url?: string | undefined;
                        headers?: {
                            [x: string]: string | number | boolean;
                        } | undefined;
                        setup?: string | undefined;
                        cwd?: string | undefined;
                        timeout?: number | undefined;
                        callers?: {
                            name?: string | undefined;
                            env?: {
                                [x: string]: string | number | boolean;
                            } | undefined;
                            headers?: {
                                [x: string]: string | number | boolean;
                            } | undefined;
                        }[] | undefined;
                    };
                }, string>]>, undefined>;
                readonly copyFiles: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
                readonly rules: v.OptionalSchema<v.SchemaWithPipe<readonly [v.RecordSchema<v.StringSchema<undefined>, v.UnionSchema<[v.PicklistSchema<["error", "warning", "note", "off"], undefined>, v.StrictObjectSchema<{
                    readonly level: v.OptionalSchema<v.PicklistSchema<["error", "warning", "note", "off"], undefined>, undefined>;
                    readonly except: v.OptionalSchema<v.ArraySchema<v.UnionSchema<[v.StringSchema<undefined>, v.StrictObjectSchema<{
                        readonly tool: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                        readonly parameter: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                        readonly reason: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    }, undefined>], undefined>, undefined>, undefined>;
                    readonly reason: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>;
                }, undefined>], undefined>, undefined>, v.DescriptionAction<{
                    [x: string]: "error" | "note" | "off" | "warning" | {
                        level?: "error" | "note" | "off" | "warning" | undefined;
                        except?: (string | {
                            tool?: string | undefined;
                            parameter?: string | undefined;
                            reason?: string | undefined;
                        })[] | undefined;
                        reason?: string | undefined;
                    };
                }, string>]>, undefined>;
                readonly clients: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StringSchema<undefined>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
                readonly budgets: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
                    readonly tools: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>;
                    readonly tokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>;
                }, undefined>, v.DescriptionAction<{
                    tools?: number | undefined;
                    tokens?: number | undefined;
                }, string>]>, undefined>;
                readonly ignorePairs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
                    readonly a: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>;
                    readonly b: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>;
                    readonly reason: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>;
                }, undefined>, undefined>, v.DescriptionAction<{
                    a: string;
                    b: string;
                    reason: string;
                }[], string>]>, undefined>;
                readonly acceptChanges: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
                    readonly tool: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DescriptionAction<string, "A tool's name, or a pattern with * and ?.">]>;
                    readonly path: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                    readonly reason: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, "Why the change is intended. The report shows it.">]>;
                }, undefined>, undefined>, v.DescriptionAction<{
                    tool: string;
                    path?: string | undefined;
                    reason: string;
                }[], string>]>, undefined>;
                readonly mountedTogether: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>, v.DescriptionAction<string[][], string>]>, undefined>;
                readonly verify: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
                readonly codemods: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
                    readonly central: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
                    readonly exclude: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
                    readonly "close-schemas": v.OptionalSchema<v.StrictObjectSchema<{
                        readonly enforce: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
                    }, undefined>, undefined>;
                    readonly spotlight: v.OptionalSchema<v.StrictObjectSchema<{
                        readonly except: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
                    }, undefined>, undefined>;
                    readonly "cache-hints": v.OptionalSchema<v.StrictObjectSchema<{
                        readonly ttlMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>, undefined>;
                        readonly cacheScope: v.OptionalSchema<v.PicklistSchema<["public", "private"], undefined>, undefined>;
                    }, undefined>, undefined>;
                }, undefined>, v.DescriptionAction<{
                    central?: boolean | undefined;
                    exclude?: string[] | undefined;
                    "close-schemas"?: {
                        enforce?: boolean | undefined;
                    } | undefined;
                    spotlight?: {
                        except?: string[] | undefined;
                    } | undefined;
                    "cache-hints"?: {
                        ttlMs?: number | undefined;
                        cacheScope?: "private" | "public" | undefined;
                    } | undefined;
                }, string>]>, undefined>;
            }, "ignorePairs" | "rules">;
            readonly "~standard": v.StandardProps<{
                rules?: {
                    [x: string]: "error" | "note" | "off" | "warning" | {
                        level?: "error" | "note" | "off" | "warning" | undefined;
                        except?: (string | {
                            tool?: string | undefined;
                            parameter?: string | undefined;
                            reason?: string | undefined;
                        })[] | undefined;
                        reason?: string | undefined;
                    };
                } | undefined;
                ignorePairs?: {
                    a: string;
                    b: string;
                    reason: string;
                }[] | undefined;
            }, {
                rules?: {
                    [x: string]: "error" | "note" | "off" | "warning" | {
                        level?: "error" | "note" | "off" | "warning" | undefined;
                        except?: (string | {
                            tool?: string | undefined;
                            parameter?: string | undefined;
                            reason?: string | undefined;
                        })[] | undefined;
                        reason?: string | undefined;
                    };
                } | undefined;
                ignorePairs?: {
                    a: string;
                    b: string;
                    reason: string;
                }[] | undefined;
            }>;
            readonly "~run": (dataset: v.UnknownDataset, config: v.Config<v.BaseIssue<unknown>>) => v.OutputDataset<{
                rules?: {
                    [x: string]: "error" | "note" | "off" | "warning" | {
                        level?: "error" | "note" | "off" | "warning" | undefined;
                        except?: (string | {
                            tool?: string | undefined;
                            parameter?: string | undefined;
                            reason?: string | undefined;
                        })[] | undefined;
                        reason?: string | undefined;
                    };
                } | undefined;
                ignorePairs?: {
                    a: string;
                    b: string;
                    reason: string;
                }[] | undefined;
            }, v.ArrayIssue | v.MinLengthIssue<string, 1> | v.PicklistIssue | v.RecordIssue | v.StrictObjectIssue | v.StringIssue | v.UnionIssue<v.MinLengthIssue<string, 1> | v.StrictObjectIssue | v.StringIssue> | v.UnionIssue<v.ArrayIssue | v.MinLengthIssue<string, 1> | v.PicklistIssue | v.StrictObjectIssue | v.StringIssue | v.UnionIssue<v.MinLengthIssue<string, 1> | v.StrictObjectIssue | v.StringIssue>>>;
            readonly "~types"?: {
                readonly input: {
                    rules?: {
                        [x: string]: "error" | "note" | "off" | "warning" | {
                            level?: "error" | "note" | "off" | "warning" | undefined;
                            except?: (string | {
                                tool?: string | undefined;
                                parameter?: string | undefined;
                                reason?: string | undefined;
                            })[] | undefined;
                            reason?: string | undefined;
                        };
                    } | undefined;
                    ignorePairs?: {
                        a: string;
                        b: string;
                        reason: string;
                    }[] | undefined;
                };
                readonly output: {
                    rules?: {
                        [x: string]: "error" | "note" | "off" | "warning" | {
                            level?: "error" | "note" | "off" | "warning" | undefined;
                            except?: (string | {
                                tool?: string | undefined;
                                parameter?: string | undefined;
                                reason?: string | undefined;
                            })[] | undefined;
                            reason?: string | undefined;
                        };
                    } | undefined;
                    ignorePairs?: {
                        a: string;
                        b: string;
                        reason: string;
                    }[] | undefined;
                };
                readonly issue: v.ArrayIssue | v.MinLengthIssue<string, 1> | v.PicklistIssue | v.RecordIssue | v.StrictObjectIssue | v.StringIssue | v.UnionIssue<v.MinLengthIssue<string, 1> | v.StrictObjectIssue | v.StringIssue> | v.UnionIssue<v.ArrayIssue | v.MinLengthIssue<string, 1> | v.PicklistIssue | v.StrictObjectIssue | v.StringIssue | v.UnionIssue<v.MinLengthIssue<string, 1> | v.StrictObjectIssue | v.StringIssue>>;
            } | undefined;
        };
        readonly servers: v.ArraySchema<v.ObjectSchema<{
            readonly name: v.StringSchema<undefined>;
            readonly head: v.SchemaWithPipe<readonly [v.ArraySchema<v.GenericSchema<unknown, Json>, undefined>, v.MaxLengthAction<Json[], 10000, undefined>]>;
            readonly base: v.NullableSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.GenericSchema<unknown, Json>, undefined>, v.MaxLengthAction<Json[], 10000, undefined>]>, undefined>;
        }, undefined>, undefined>;
    }, undefined>, undefined>;
}, undefined>;
export type Report = v.InferOutput<typeof reportSchema>;
export {};
