/** Text given to a log is already redacted and free of control characters, but is still someone else's. */
export interface Log {
  /** What is being waited for. In a check or a fix, these are our own words alone. */
  progress(text: string): void;
  /** Worth keeping on screen; may quote commands and process output. */
  info(text: string): void;
}
