// The `verify` command runs the project's own checks, once before the edits and once after them.
import { dirname } from "node:path";
import type { CodemodName } from "../../model/names.js";
import type { Server } from "../../model/server.js";
import { givenServer } from "../../servers/find/find-servers.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import { runStep } from "../../shared/process/run.js";
import { forLog } from "../../shared/text/redact.js";

/** How the project's own checks went. There is no value for a fix that breaks them, because that throws. */
export type Verification = "passed" | "failed-before";

/**
 * The `verify` command, if there is one. It is described as a `Server`, so that the same code installs and builds for
 * it.
 */
export function findChecks(
  { cwd, config, configFile, query }: Workspace,
  given?: string,
  dryRun = false,
): Server | undefined {
  const command = given ?? (dryRun ? undefined : config.verify);
  if (!command) return undefined;
  const server = { command, setup: query.server?.setup };
  return givenServer(given === undefined ? dirname(configFile) : cwd, { server, env: query.env });
}

/** Returns why the checks failed, or undefined if they passed. */
export async function runChecks(
  { setup, target }: Server,
  when: "before" | "after",
  log?: Log,
): Promise<ToolsurfaceError | undefined> {
  log?.progress(`Running the verify command ${when} the fix`);
  try {
    for (const step of setup) await runStep(step, "The install or build", "");
    await runStep({ ...target, command: target.command ?? "" }, "The `verify` command", "");
    return undefined;
  } catch (error) {
    if (error instanceof ToolsurfaceError) return error;
    throw error;
  }
}

/** Throws if the fix broke checks that passed without it. */
export function compareChecks(
  before: ToolsurfaceError | undefined,
  after: ToolsurfaceError | undefined,
  codemods: readonly CodemodName[],
  log?: Log,
): Verification {
  if (!after) return "passed";
  if (!before)
    throw new ToolsurfaceError(
      `The project's checks pass without the fix and fail with it, so the fix was not made. ${after.message} To see the edits, run \`toolsurface fix ${codemods.join(" ")} --dry-run\`.`,
      after.evidence,
    );
  log?.info(
    forLog(
      `The project's checks fail without the fix too, so they cannot show whether the fix is safe. ${describeError(before)}`,
    ),
  );
  return "failed-before";
}
