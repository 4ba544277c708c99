import type { Library } from "../../model/library.js";
export type Advice = Partial<Record<Library, string>>;
export declare const ADVICE: {
    closeSchema: {
        "python-sdk": string;
        fastmcp: string;
        "go-sdk": string;
        "mcp-go": string;
        rmcp: string;
    };
    arrayItems: {
        typescript: string;
        "go-sdk": string;
        "mcp-go": string;
    };
    tuple: {
        typescript: string;
        rmcp: string;
        fastmcp?: string | undefined;
        "go-sdk"?: string | undefined;
        "mcp-go"?: string | undefined;
        "python-sdk"?: string | undefined;
    };
    anyType: {
        typescript: string;
        "go-sdk": string;
        "mcp-go": string;
        rmcp: string;
        fastmcp?: string | undefined;
        "python-sdk"?: string | undefined;
    };
    rootUnion: {
        typescript: string;
        rmcp: string;
    };
    intersection: {
        typescript: string;
    };
    pattern: {
        typescript: string;
        fastmcp?: string | undefined;
        "go-sdk"?: string | undefined;
        "mcp-go"?: string | undefined;
        "python-sdk"?: string | undefined;
        rmcp?: string | undefined;
    };
    hugeBound: {
        typescript: string;
        fastmcp?: string | undefined;
        "go-sdk"?: string | undefined;
        "mcp-go"?: string | undefined;
        "python-sdk"?: string | undefined;
        rmcp?: string | undefined;
    };
    enum: {
        typescript: string;
        "go-sdk": string;
        "mcp-go": string;
        rmcp: string;
        fastmcp?: string | undefined;
        "python-sdk"?: string | undefined;
    };
    dateFormat: {
        typescript: string;
        fastmcp?: string | undefined;
        "go-sdk"?: string | undefined;
        "mcp-go"?: string | undefined;
        "python-sdk"?: string | undefined;
        rmcp?: string | undefined;
    };
    describe: {
        typescript: string;
        "go-sdk": string;
        "mcp-go": string;
        rmcp: string;
        fastmcp?: string | undefined;
        "python-sdk"?: string | undefined;
    };
    lostDescriptions: {
        typescript: string;
    };
    lostParameters: {
        typescript: string;
    };
    outputDialect: {
        typescript: string;
    };
    refOutsideDefs: {
        typescript: string;
    };
    nullDefault: Partial<Record<Library, string>>;
    unannotated: {
        "python-sdk": string;
    };
    requiredDefault: {
        typescript: string;
        "mcp-go": string;
    };
    typeArray: {
        typescript: string;
        "go-sdk": string;
    };
    inlineRef: {
        "python-sdk": string;
        rmcp: string;
    };
    readOnlyHint: Partial<Record<Library, string>>;
    destructiveHint: Partial<Record<Library, string>>;
    logToStderr: {
        typescript: string;
        rmcp: string;
        fastmcp?: string | undefined;
        "go-sdk"?: string | undefined;
        "mcp-go"?: string | undefined;
        "python-sdk"?: string | undefined;
    };
    ttl: {
        "python-sdk": string;
        fastmcp: string;
        "go-sdk": string;
        "mcp-go": string;
    };
};
