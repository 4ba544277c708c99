import { type Json, type JsonObject } from "../shared/json.js";
/** A safe view of one entry of a list, which may be any JSON at all. */
export interface Tool {
    /** Its name, or `(tool 3)` if it has none. Names may repeat. */
    name: string;
    /** "" if missing or not a string. */
    description: string;
    /** `{}` if missing or not an object. */
    inputSchema: JsonObject;
    annotations: JsonObject;
    /** The entry as it was sent. */
    raw: Json;
}
export declare function readTools(entries: readonly unknown[]): Tool[];
/** The fields that clients put in the prompt, and so the only ones that count for tokens and caches. */
export declare const PROMPT_FIELDS: string[];
export declare function promptJson({ raw }: Tool): string;
/** Maps tools by a key that is unique even when names repeat, so that two lists can be matched. */
export declare function keyTools(tools: readonly Tool[]): Map<string, Tool>;
