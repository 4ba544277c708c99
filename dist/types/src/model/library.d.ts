/** What a server is written with, which decides the advice that it gets. `typescript` is any JavaScript SDK. */
export type Library = "typescript" | "python-sdk" | "fastmcp" | "go-sdk" | "mcp-go" | "rmcp";
