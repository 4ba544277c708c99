import { ToolsurfaceError } from "../errors.js";
import { startChild } from "./child.js";
import type { Command } from "./command.js";
import { within } from "./within.js";

const LONGEST_MINUTES = 30;

const SETUP_ADVICE = "Run it by hand to see why, or give a different `setup` command.";

/** Runs a step, such as an install or a build, to its end. `what` names it in the error, which ends with `advice`. */
export async function runStep(step: Command, what: string, advice = SETUP_ADVICE): Promise<void> {
  const child = startChild(step);
  child.process.stdin.end();
  const end = await within(LONGEST_MINUTES * 60_000, child.ended);
  await child.stop();
  if (end?.code === 0) return;
  const phrase = end?.phrase ?? `did not finish in ${LONGEST_MINUTES} minutes`;
  throw new ToolsurfaceError(`${what} ${phrase}. ${advice}`.trimEnd(), child.evidence());
}
