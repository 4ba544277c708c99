export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = {
    [key: string]: Json | undefined;
};
export declare function isObject(value: unknown): value is JsonObject;
/** An own property, so that `__proto__` and `constructor` are ordinary names. */
export declare function own(value: unknown, key: string): Json | undefined;
/** A string as it is, and any other value as JSON. `String()` throws on an object with a `toString` key. */
export declare function asText(value: Json | undefined): string;
export declare function keysOfBoth(a: Json | undefined, b: Json | undefined): Set<string>;
/** Equal whatever the order of keys. */
export declare function sameJson(a: Json | undefined, b: Json | undefined): boolean;
/** A path as reports show it: `inputSchema.properties.query`, `anyOf[0]`, `properties["a.b"]`. */
export declare function childPath(path: string, key: string | number): string;
/** The keys of a path that `childPath` made. */
export declare function pathKeys(path: string): string[];
export declare function listOf(value: Json | undefined): Json[];
