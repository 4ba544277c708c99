import { failures, needsBase, parseFailOn } from "../analyse/gate.js";
import { runAudit } from "../commands/audit/run.js";
import { parsePairs, parseTimeout } from "../model/config/given.js";
import { renderAudit } from "../render/audit.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { inertJson } from "../shared/text/inert.js";
import { suggest } from "../shared/text/nearest.js";
import { joinWithAnd, quote } from "../shared/text/quote.js";
import { parseCommand } from "./args.js";
import { reportingFailure } from "./failure.js";
import { print, terminalLog, terminalWidth, wantsColour } from "./terminal.js";

export const help = `toolsurface audit FILE [options]

Starts all the servers in an MCP client's config and reports on them together, as the model sees them: the tokens of
each server, tools that share a name or are hard to tell apart, and client limits on the total number of tools.

FILE is the config of Claude Code (.mcp.json), Claude Desktop, VS Code, Cursor or Cline. The commands in it are run,
so give only a file that you trust.

Options
  --format FORMAT      text (default) or json
  --fail-on LEVEL      what makes the command exit with 1: error (default), warning or never
  --env NAME=VALUE     set a variable for the file and its servers (repeatable)
  --input ID=VALUE     give the value of VS Code's \${input:ID} (repeatable)
  --timeout SECONDS    how long each server may take to start and list its tools (default 60)
  --config FILE        take clients, rules and ignorePairs from this toolsurface.json

Examples
  toolsurface audit .mcp.json
  toolsurface audit .vscode/mcp.json --input github-token="$GITHUB_TOKEN"

Exit codes: 0 success, 1 --fail-on matched, 2 could not run or a server could not be listed.`;

const FLAGS = {
  format: { type: "string" },
  "fail-on": { type: "string", multiple: true },
  env: { type: "string", multiple: true },
  input: { type: "string", multiple: true },
  timeout: { type: "string" },
  config: { type: "string" },
} as const;
const FORMATS = ["text", "json"];
const ASSIGNMENT = /^([^=]+)=(.*)$/s;

async function audit(argv: string[]): Promise<number> {
  const { values, positionals, command } = parseCommand(argv, FLAGS);
  const [file, ...extra] = [...positionals, ...command];
  if (file === undefined || extra.length > 0)
    throw new ToolsurfaceError("audit takes one file, a client's config, as in `toolsurface audit .mcp.json`.");
  const { format = "text" } = values;
  if (!FORMATS.includes(format))
    throw new ToolsurfaceError(`--format does not take ${quote(format)}. ${suggest(format, FORMATS)}`);
  const failOn = parseFailOn(values["fail-on"]?.join());
  if (failOn.some(needsBase))
    throw new ToolsurfaceError("An audit has no base to compare with, so --fail-on takes error, warning or never.");

  const result = await runAudit({
    file,
    configFile: values.config,
    env: parsePairs(values.env, ASSIGNMENT, "--env takes NAME=value."),
    inputs: parsePairs(values.input, ASSIGNMENT, "--input takes ID=value."),
    timeout: parseTimeout(values.timeout, "--timeout"),
    log: terminalLog,
  });
  await print(
    format === "json"
      ? inertJson(result)
      : renderAudit(result, { colour: wantsColour(process.stdout), width: terminalWidth() }),
  );
  if (result.unlisted.length > 0) return 2;
  // The gate only reads the findings of servers, so findings about limits that all servers share go under the first.
  const servers = result.servers.map((server, at) =>
    at === 0 ? { ...server, findings: [...server.findings, ...result.findings] } : server,
  );
  const reasons = failures({ ...result, servers }, failOn);
  if (reasons.length > 0) terminalLog.info(`Failed on ${joinWithAnd(reasons)}.`);
  return reasons.length > 0 ? 1 : 0;
}

export const run = reportingFailure(audit);
