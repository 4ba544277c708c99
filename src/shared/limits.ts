import { ToolsurfaceError } from "./errors.js";

/** Input past one of these is refused. Later steps rely on them, for instance to recurse without a guard. */
export const LIMITS = {
  tools: 10_000,
  bytes: 64 * 1024 * 1024,
  pages: 1_000,
  /** Nested JSON objects and arrays. A schema level takes two, so this allows schemas over 100 deep. */
  depth: 256,
} as const;

/** In seconds. A longer `timeout` is cut to this, since a timer that overflows would fire at once. */
export const LONGEST_TIMEOUT = 86_400;

const ADVICE: Record<keyof typeof LIMITS, string> = {
  tools: "10,000 tools. Check it one toolset at a time.",
  bytes: "64 MB. Look for output that never ends, or for data embedded in a definition.",
  pages: "1,000 pages. Make sure that the last page has no nextCursor.",
  depth: "256 levels of nesting. Look for a recursive schema that was expanded, and use $ref there.",
};

export function overLimit(limit: keyof typeof LIMITS, what: string): ToolsurfaceError {
  return new ToolsurfaceError(`${what} is over the limit of ${ADVICE[limit]}`);
}
