/** A failure that the user can act on. The CLI prints it and exits 2. */
export class ToolsurfaceError extends Error {
  /** Commands, process output and server messages. For logs and terminals only, never for comments or report files. */
  evidence: string;

  /** `message` names the cause and the next step. */
  constructor(message: string, evidence = "") {
    super(message);
    this.evidence = evidence;
  }
}

/** The head could not be built, started or listed. */
export class HeadNotListedError extends ToolsurfaceError {
  /** The base failed too, so this change is probably not the cause. */
  baseFailedToo = false;
}

/** The command would run the same code for the base and the head, so comparing them would show nothing. */
export class UntiedError extends ToolsurfaceError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The whole failure, for a log or terminal. Pass it through `forLog`. */
export function describeError(error: unknown): string {
  if (error instanceof ToolsurfaceError) return [error.message, error.evidence].filter(Boolean).join("\n");
  return error instanceof Error && !("code" in error) ? (error.stack ?? error.message) : messageOf(error);
}
