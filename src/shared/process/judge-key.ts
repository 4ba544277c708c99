import type { Env } from "./command.js";

/** The variable that holds the key of the user's language model. Of all child processes, only the judge gets it. */
export const JUDGE_KEY = "TOOLSURFACE_JUDGE_KEY";

export function withoutJudgeKey(env: Env): Env {
  // Names are case-insensitive on Windows.
  return Object.fromEntries(Object.entries(env).filter(([name]) => name.toUpperCase() !== JUDGE_KEY));
}
