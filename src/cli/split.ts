import { runSplit } from "../commands/split/run.js";
import { renderSplit } from "../render/split.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { inertJson } from "../shared/text/inert.js";
import { suggest } from "../shared/text/nearest.js";
import { quote } from "../shared/text/quote.js";
import { parseCommand, SOURCE_FLAGS, sourceOptions } from "./args.js";
import { reportingFailure } from "./failure.js";
import { SOURCE_HELP } from "./source-help.js";
import { print, terminalWidth, wantsColour } from "./terminal.js";

export const help = `toolsurface split [SOURCE] --jobs FILE

Proposes how to divide a server into smaller ones. Tools that are used for the same job stay together, and tools that
are hard to tell apart are separated. A job is a task that you name, or one session from a log. No file is changed.

Options
  --jobs FILE          which tools each job used, as JSON or CSV; - is stdin
  --format FORMAT      text (default) or json

The jobs file
  {"analytics": ["run_query", "explain"], "admin": ["vacuum", "grant_role"]}
  or a CSV table with a job column and a tool column

${SOURCE_HELP}

Examples
  toolsurface split --jobs jobs.json -- node dist/server.js
  toolsurface split tools.lock.json --jobs calls.csv --format json`;

const FORMATS = ["text", "json"];

async function split(argv: string[]): Promise<number> {
  const parsed = parseCommand(argv, { ...SOURCE_FLAGS, jobs: { type: "string" }, format: { type: "string" } });
  const { jobs: path, format = "text" } = parsed.values;
  if (path === undefined)
    throw new ToolsurfaceError(
      'split needs --jobs FILE, which lists the tools that each job uses, such as {"analytics": ["run_query", "explain"]}.',
    );
  if (!FORMATS.includes(format))
    throw new ToolsurfaceError(`--format does not take ${quote(format)}. ${suggest(format, FORMATS)}`);
  const options = sourceOptions(parsed);
  if (path === "-" && options.file === "-")
    throw new ToolsurfaceError("The tool list and the jobs cannot both come from stdin. Give a file for one of them.");

  const split = await runSplit(options, path);
  await print(
    format === "json"
      ? inertJson(split)
      : renderSplit(split, { colour: wantsColour(process.stdout), width: terminalWidth() }),
  );
  return 0;
}

export const run = reportingFailure(split);
