import { settingsFromFlags } from "../../codemods/settings.js";
import { DEFAULT_CODEMODS } from "../../codemods/types.js";
import { CODEMOD_NAMES, type CodemodName } from "../model/names.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { suggest } from "../shared/text/nearest.js";
import { quote } from "../shared/text/quote.js";
import { parseCommand, SOURCE_FLAGS, sourceOptions } from "./args.js";
import { reportingFailure } from "./failure.js";
import { print, terminalLog } from "./terminal.js";

export const help = `toolsurface fix [CODEMOD...] [--path DIR] [--dry-run | --check] [URL] [-- COMMAND...]

Rewrites a TypeScript or JavaScript server. With no names, it runs close-schemas, and sort-tools if the source does
not fix the order of the tools. Both leave every call working. Your installed formatter is run on the edits.

Codemods
  close-schemas        add additionalProperties: false to each tool's input schema (Gemini's API refuses that keyword)
  sort-tools           list tools in order of name
  spotlight            mark the text that tools return as data, not instructions
  cache-hints          send ttlMs and cacheScope with the list

Options
  --path DIR|FILE      the source, or built JavaScript (default: here)
  --dry-run            print a patch for git apply, and write nothing
  --check              exit 1 if anything would change or an entry point is left out, and write nothing
  --verify CMD         run the project's own checks before and after, in a copy; a fix that breaks them is not made
  --central            make one edit where the server is constructed
  --enforce            close-schemas: also refuse calls with unknown arguments
  --except NAME,...    spotlight: leave these tools unwrapped (repeatable)
  --ttl-ms N           cache-hints: how long a list may be kept (default 300000)
  --cache-scope SCOPE  cache-hints: private (default) or public
  --verbose            list every site

Trying the fix on the server
  Given a server, here or in toolsurface.json, fix builds it in a temporary copy and lists its tools before and
  after the edits. If it no longer builds, or anything else in the list changed, nothing is written (exit 2).
  If the intended change does not show in the list, the edits are written and fix says so (exit 1).
  --as-built also copies the files that git ignores, and runs no install or build but --setup.
  --setup, --env, --header, --timeout, --config and --server are as for check.

Examples
  toolsurface fix --dry-run
  toolsurface fix --setup "npm run build" -- node dist/server.js
  toolsurface fix --verify "npm run lint && npm test"
  toolsurface fix spotlight --except ping --check`;

const FLAGS = {
  ...SOURCE_FLAGS,
  path: { type: "string" },
  "dry-run": { type: "boolean" },
  check: { type: "boolean" },
  "as-built": { type: "boolean" },
  verify: { type: "string" },
  central: { type: "boolean" },
  enforce: { type: "boolean" },
  except: { type: "string", multiple: true },
  "ttl-ms": { type: "string" },
  "cache-scope": { type: "string" },
  verbose: { type: "boolean" },
} as const;

const FLAG_OWNERS = {
  enforce: "close-schemas",
  except: "spotlight",
  "ttl-ms": "cache-hints",
  "cache-scope": "cache-hints",
} as const;

function toCodemod(word: string): CodemodName {
  const name = CODEMOD_NAMES.find((each) => each === word);
  if (name) return name;
  const next = /[./\\]/.test(word)
    ? "A folder goes after --path, and a server's command after `--`."
    : suggest(word, CODEMOD_NAMES);
  throw new ToolsurfaceError(`Unknown codemod ${quote(word)}. ${next}`);
}

async function fix(argv: string[]): Promise<number> {
  const parsed = parseCommand(argv, FLAGS);
  const { values, positionals } = parsed;
  const urls = positionals.filter((word) => word.includes("://"));
  const codemods = positionals
    .filter((word) => !urls.includes(word))
    .flatMap((word) => word.split(","))
    .map(toCodemod);
  if (values["dry-run"] && values.check) throw new ToolsurfaceError("Give --dry-run or --check, not both.");
  for (const [flag, owner] of Object.entries(FLAG_OWNERS))
    if (flag in values && !(codemods.length > 0 ? codemods : DEFAULT_CODEMODS).includes(owner))
      throw new ToolsurfaceError(`--${flag} is for ${owner}. Name it: \`toolsurface fix ${owner} --${flag} ...\`.`);

  const dryRun = Boolean(values["dry-run"] || values.check);
  const options = {
    ...sourceOptions({ ...parsed, positionals: urls }),
    asBuilt: values["as-built"],
    codemods,
    path: values.path,
    settings: settingsFromFlags(values),
    verify: values.verify,
    dryRun,
  };
  const [{ runFix }, { renderSummary }] = await Promise.all([
    import("../commands/fix/run.js"),
    import("../commands/fix/summary.js"),
  ]);
  const result = await runFix(options);
  const summary = renderSummary(result, {
    cwd: process.cwd(),
    dryRun,
    verbose: Boolean(values.verbose),
    byDefault: codemods.length === 0,
  });
  if (values["dry-run"]) {
    await print((await import("../commands/fix/patch.js")).renderPatch(result.files, "."));
    terminalLog.info(summary.trimEnd());
  } else await print(summary);
  return (values.check ? result.files.length + result.leftOut.length > 0 : result.proof.verdict === "not-arrived")
    ? 1
    : 0;
}

export const run = reportingFailure(fix);
