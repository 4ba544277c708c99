import { explainGate, type FailOn, needsBase, parseFailOn } from "../analyse/gate.js";
import { runCheck } from "../commands/check/run.js";
import { readJudgeSettings } from "../judge/settings.js";
import type { Report } from "../model/report.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { inertJson } from "../shared/text/inert.js";
import { suggest } from "../shared/text/nearest.js";
import { quote } from "../shared/text/quote.js";
import { parseCommand, SOURCE_FLAGS, sourceOptions } from "./args.js";
import { reportingFailure } from "./failure.js";
import { SOURCE_HELP } from "./source-help.js";
import { print, terminalLog, terminalWidth, wantsColour } from "./terminal.js";

export const help = `toolsurface check [SOURCE] [options]

Lists a server's tools, counts them and reports problems, such as tools that a model cannot tell apart (collisions).
With --base, it also shows what changed.

Options
  --base REF|FILE      compare with a git ref or a saved list; the server is installed and built in a temporary copy
  --head REF           check this git ref instead of the work tree
  --as-built           with a base, start the checkout's server as it is built, without making a copy
  --format FORMAT      text (default), markdown, json, sarif, or changelog for release notes
  --fail-on LIST       what makes the command exit with 1, separated by commas: error (default), warning, breaking,
                       tightened (any stricter schema), change or never; findings that the base had too do not count
  --verbose            print the full report, with every change, the findings that the base had too, and all tools

Asking a language model to look for collisions (off by default; its API key goes in TOOLSURFACE_JUDGE_KEY)
  --judge-url URL      an OpenAI-compatible API, which is sent the tool definitions
  --judge-model NAME   the model to ask there
  --judge-command LINE instead of a URL, a shell command that reads the prompt on stdin and prints the answer

${SOURCE_HELP}

Examples
  toolsurface check -- node dist/server.js
  toolsurface check --base main --setup "npm ci && npm run build" -- node dist/server.js
  toolsurface check --base v1.4.0 --head v1.5.0 --format changelog
  toolsurface check http://localhost:3000/mcp -- npm start
  toolsurface check --base tools.lock.json --fail-on change -- uvx some-server

Exit codes: 0 success, 1 --fail-on matched, 2 could not run.`;

const FLAGS = {
  ...SOURCE_FLAGS,
  base: { type: "string" },
  head: { type: "string" },
  "as-built": { type: "boolean" },
  format: { type: "string" },
  "fail-on": { type: "string", multiple: true },
  verbose: { type: "boolean" },
  "judge-url": { type: "string" },
  "judge-model": { type: "string" },
  "judge-command": { type: "string" },
} as const;

const RENDERERS: Record<
  string,
  (verbose: boolean | undefined, failOn: FailOn[]) => Promise<(report: Report) => string>
> = {
  async text(verbose, failOn) {
    const { renderText } = await import("../render/text.js");
    const width = terminalWidth();
    return (report) => renderText(report, { colour: wantsColour(process.stdout), width, verbose, failOn });
  },
  async markdown(verbose, failOn) {
    const { renderMarkdown } = await import("../render/markdown.js");
    return (report) =>
      renderMarkdown(report, { failOn, ...(verbose && { full: true, maxLength: Number.MAX_SAFE_INTEGER }) });
  },
  changelog: async () => (await import("../render/changelog.js")).renderChangelog,
  json: async () => inertJson,
  sarif: async () => (await import("../render/sarif.js")).renderSarif,
};

async function check(argv: string[]): Promise<number> {
  const parsed = parseCommand(argv, FLAGS);
  const { base, format = "text", verbose } = parsed.values;
  const loadRenderer = Object.hasOwn(RENDERERS, format) && RENDERERS[format];
  if (!loadRenderer)
    throw new ToolsurfaceError(`--format does not take ${quote(format)}. ${suggest(format, Object.keys(RENDERERS))}`);
  const failOn = parseFailOn(parsed.values["fail-on"]?.join());
  if (base === undefined && failOn.every(needsBase))
    throw new ToolsurfaceError(
      `--fail-on ${failOn.join()} needs something to compare with. Add --base REF or --base FILE.`,
    );
  if (base === undefined && format === "changelog")
    throw new ToolsurfaceError("--format changelog needs something to compare with. Add --base REF or --base FILE.");

  const source = sourceOptions(parsed);
  const { "judge-url": url, "judge-model": model, "judge-command": command } = parsed.values;
  const options = {
    ...source,
    judge: readJudgeSettings({ url, model, command, timeout: source.server?.timeout }, (name) => `--judge-${name}`),
    asBuilt: parsed.values["as-built"],
    failOn,
    base,
    head: parsed.values.head,
    positions: format === "sarif" || ((format === "text" || format === "json") && ("new" as const)),
    failFast: true,
  };
  const [report, render] = await Promise.all([runCheck(options), loadRenderer(verbose, failOn)]);
  await print(render(report));
  const failure = explainGate(report, failOn);
  if (failure) terminalLog.info(failure);
  return failure ? 1 : 0;
}

export const run = reportingFailure(check);
