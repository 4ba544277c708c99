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

Edits the source of a TypeScript or JavaScript server. If you name no codemod, it runs close-schemas, and also
sort-tools if the order of the tools can vary. Neither changes how a call is handled. The project's formatter is run
on the edits.

Codemods
  close-schemas        add additionalProperties: false to each tool's input schema (Gemini's API refuses that keyword)
  sort-tools           list tools in order of name
  spotlight            mark the text that tools return as data, not instructions
  cache-hints          send ttlMs and cacheScope with the list

Options
  --path DIR|FILE      the source or built JavaScript to edit (default: the current folder)
  --dry-run            print a patch for git apply, and write nothing
  --check              write nothing, and exit with 1 if anything would change or a server cannot be fixed
  --verify CMD         run the project's own checks before and after; write nothing if the edits break them
  --central            make one edit where the server is constructed, instead of editing each tool
  --enforce            close-schemas: also refuse calls with unknown arguments
  --except NAME,...    spotlight: leave these tools unwrapped (repeatable)
  --ttl-ms N           cache-hints: how many milliseconds clients may cache the list (default 300000)
  --cache-scope SCOPE  cache-hints: private (default) or public
  --verbose            list every place in the source that was changed, left alone or declined

Testing the fix on the server
  If you name a server, here or in toolsurface.json, fix builds it in a temporary copy and lists its tools before and
  after the edits. If it no longer builds, or anything else in the list changed, nothing is written (exit 2).
  If the intended change does not show in the list, the edits are written and fix says so (exit 1).
  With --as-built, the copy includes the files that git ignores, and only --setup installs or builds it.
  --setup, --env, --header, --timeout, --config and --server work as they do for check.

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
