/** The things for which some client refuses a whole request. */
export type Refusable = "toolName" | "longToolName" | "parameterName" | "rootUnion" | "rootNot" | "arrayWithoutItems" | "lookaround" | "unicodeProperty" | "hugeInteger" | "invalidIn2020" | "invalidInDraft07" | "beyondOpenApi";
export interface Client {
    /** As written in the `clients` setting. */
    id: string;
    name: string;
    /** Counts only when the `clients` setting names it. */
    optIn?: true;
    /** A strict mode has its provider's ordinary limits too. */
    modeOf?: string;
    /** Who refuses a whole request, and the error that users see for each cause. */
    refuses?: {
        by: string;
        errors: Partial<Record<Refusable, string>>;
    }[];
    toolName?: RegExp;
    toolNameLength?: number;
    /** The limit on the server's name and the tool's together, and the characters that the client adds to them. */
    fullName?: {
        most: number;
        added: number;
    };
    parameterName?: RegExp;
    descriptionLength?: number;
    /**
     * The limit on the tools of all connected servers together. `lifted` means that exceeding it no longer loses any
     * tool.
     */
    toolCap?: {
        most: number;
        effect: string;
        lifted?: true;
    };
    /** Keywords that it removes from the root of an input schema. */
    stripsAtRoot?: string[];
    needsProperties?: true;
    readsOnePage?: true;
    strict?: StrictMode;
}
export interface StrictMode {
    allRequired?: true;
    noRecursion?: true;
    refusedKeywords?: string[];
    refusedFormats?: string[];
    /** In one schema. */
    perTool?: {
        properties: number;
        levels: number;
        "enum values": number;
    };
    /** In one request. */
    perList?: {
        tools: number;
        "optional parameters": number;
        "union parameters": number;
    };
}
export declare const CLIENTS: Client[];
export declare function chooseClients(ids: readonly string[] | undefined): Client[];
export declare function hasClient(clients: readonly Client[], id: string): boolean;
/** "Cursor and Windsurf", or "" for none. */
export declare function nameClients(clients: readonly Client[], holds: (client: Client) => unknown): string;
