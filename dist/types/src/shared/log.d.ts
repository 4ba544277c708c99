/** Text given to a log is already redacted and free of control characters, but is still untrusted. */
export interface Log {
    /** Says what is being waited for. In a check or a fix, it never includes outside text. */
    progress(text: string): void;
    /** Worth keeping on screen; may quote commands and process output. */
    info(text: string): void;
}
