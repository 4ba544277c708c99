/** A failure that the user can act on. The CLI prints it and exits 2. */
export declare class ToolsurfaceError extends Error {
    /** Commands, process output and server messages. For logs and terminals only, never for comments or report files. */
    evidence: string;
    /** `message` names the cause and the next step. */
    constructor(message: string, evidence?: string);
}
/** The head could not be built, started or listed. */
export declare class HeadNotListedError extends ToolsurfaceError {
    /** The base failed too, so this change is probably not the cause. */
    baseFailedToo: boolean;
}
/** The command would run the same code for the base and the head, so comparing them would show nothing. */
export declare class UntiedError extends ToolsurfaceError {
}
export declare function messageOf(error: unknown): string;
/** The whole failure, for a log or terminal. Pass it through `forLog`. */
export declare function describeError(error: unknown): string;
