import * as v from "../../valibot.js";
declare const pair: v.ObjectSchema<{
    readonly a: v.StringSchema<undefined>;
    readonly b: v.StringSchema<undefined>;
    readonly kind: v.PicklistSchema<readonly ["same", "cover", "alias"], undefined>;
    readonly request: v.StringSchema<undefined>;
    readonly advice: v.StringSchema<undefined>;
}, undefined>;
export type Pair = v.InferOutput<typeof pair>;
/** An answer that was understood, as it is cached. */
export declare const answerSchema: v.ObjectSchema<{
    readonly pairs: v.ArraySchema<v.ObjectSchema<{
        readonly a: v.StringSchema<undefined>;
        readonly b: v.StringSchema<undefined>;
        readonly kind: v.PicklistSchema<readonly ["same", "cover", "alias"], undefined>;
        readonly request: v.StringSchema<undefined>;
        readonly advice: v.StringSchema<undefined>;
    }, undefined>, undefined>;
    readonly tokens: v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, undefined>, v.MinValueAction<number, 0, undefined>]>;
}, undefined>;
export type Answer = v.InferOutput<typeof answerSchema>;
/** What a model sent back, not yet checked. */
export interface Reply {
    text: string;
    /** For the prompt and the reply together, if the provider counted them. */
    tokens?: number;
}
export declare function readReply(stream: AsyncIterable<Uint8Array>): Promise<string>;
export declare const ANSWER_JSON_SCHEMA: object;
export declare function parseOrUndefined(json: string): unknown;
/** Models that are not held to a schema put their reasoning, a sentence or a code fence around the object. */
export declare function readPairs(text: string): Pair[];
export {};
