import * as v from "../../../valibot.js";
export declare const serverSchema: v.StrictObjectSchema<{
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
}, undefined>;
export declare const exceptionSchema: v.UnionSchema<[v.StringSchema<undefined>, v.StrictObjectSchema<{
    readonly tool: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
    readonly parameter: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
    readonly reason: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
}, undefined>], undefined>;
export declare const acceptedChangeSchema: v.StrictObjectSchema<{
    readonly tool: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DescriptionAction<string, "A tool's name, or a pattern with * and ?.">]>;
    readonly path: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
    readonly reason: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, "Why the change is intended. The report shows it.">]>;
}, undefined>;
export declare const configSchema: v.StrictObjectSchema<{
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
}, undefined>;
