import { ACTION_ADDRESS } from "../commands/init/own-address.js";
import { type InitResult, runInit, UNKNOWN_ACTION } from "../commands/init/run.js";
import { describeEntry } from "../commands/init/trial.js";
import { secretFor } from "../commands/init/workflow.js";
import { describeError, ToolsurfaceError } from "../shared/errors.js";
import { joinWithAnd, plural } from "../shared/text/quote.js";
import { forLog } from "../shared/text/redact.js";
import { parseCommand, SOURCE_FLAGS, sourceOptions } from "./args.js";
import { reportingFailure } from "./failure.js";
import { print, stepByStepLog } from "./terminal.js";

export const help = `toolsurface init [URL] [-- COMMAND...] [options]

Finds this repository's server, installs, builds and starts it in a temporary copy, and writes toolsurface.json and a
GitHub workflow. It overwrites nothing, and writes references to secrets, never their values.

Options
  --action OWNER/REPO@REF   the Action that the workflow uses (default: where toolsurface was installed from)
  --setup CMD               a shell command that installs and builds the server
  --env NAME=VALUE          set an environment variable for the server (repeatable)
  --header "N: V"           send an HTTP header (repeatable)
  --timeout SECONDS         how long the server may take to start and list its tools

Examples
  toolsurface init
  toolsurface init --setup "cargo build" -- target/debug/my-server
  toolsurface init http://localhost:3000/mcp -- npm start`;

const { config: _config, server: _server, ...FLAGS } = { ...SOURCE_FLAGS, action: { type: "string" } } as const;

function describe({ servers, failed, config, workflow, action, variables }: InitResult): string {
  const label = (name: string): string => (servers.length + failed.length > 1 ? `${name}: ` : "");
  const fate = ({ file, isNew }: InitResult["config"]): string =>
    isNew ? `Wrote ${file}` : `Kept ${file}, which already existed`;
  const steps = [
    workflow.isNew &&
      action === UNKNOWN_ACTION &&
      `In ${workflow.file}, replace ${action} with the GitHub repository and ref that you got toolsurface from.`,
    variables.length > 0 &&
      `Set ${joinWithAnd(variables)} in your shell, and add ${joinWithAnd(variables.map(secretFor))} to the repository's Actions secrets.`,
    ...servers.map(
      ({ name, freshFailure }) =>
        freshFailure &&
        `${label(name)}The server starts here but not in a fresh copy, so the workflow will fail until this is fixed. ${describeError(freshFailure)}`,
    ),
    config.isNew && servers.some(({ entry }) => /\b(?:ci|install)\b/.test(entry.setup ?? ""))
      ? `Run \`toolsurface check\` to see the report. It installs and builds each time, unless you remove \`setup\` from ${config.file}.`
      : "Run `toolsurface check` to see the report.",
    (config.isNew || workflow.isNew) &&
      "Commit the new files. Each pull request that changes the tools then gets a comment.",
  ].filter(Boolean);
  return [
    ...servers.map(
      ({ name, entry, tools }) => `${label(name)}\`${describeEntry(entry)}\` lists ${plural(tools, "tool")}.`,
    ),
    ...failed.map(
      ({ name, error }) => `${name} did not start${config.isNew ? ", and is left out" : ""}. ${describeError(error)}`,
    ),
    fate(config),
    fate(workflow),
    "\nNext",
    ...steps.map((step, at) => `  ${at + 1}. ${step}`),
  ].join("\n");
}

async function init(argv: string[]): Promise<number> {
  const parsed = parseCommand(argv, FLAGS);
  const { action } = parsed.values;
  if (action !== undefined && !ACTION_ADDRESS.test(action))
    throw new ToolsurfaceError("--action takes the value for the workflow's `uses:`, such as `my-org/toolsurface@v1`.");
  const options = sourceOptions(parsed);
  if (options.file !== undefined)
    throw new ToolsurfaceError(
      "init does not take a path. Run it in the project's folder, alone or with a URL or a command after `--`.",
    );
  await print(`${forLog(describe(await runInit({ ...options, action, log: stepByStepLog })))}\n`);
  return 0;
}

export const run = reportingFailure(init);
