import { tmpdir } from "node:os";
import { join } from "node:path";

/** Outside the workspace, and emptied by the runner after the job. */
export function scratchDir(): string {
  return join(process.env.RUNNER_TEMP || tmpdir(), "toolsurface");
}
