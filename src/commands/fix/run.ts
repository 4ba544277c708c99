import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { mergeSettings } from "../../../codemods/settings.js";
import { DEFAULT_CODEMODS, type Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import type { Server } from "../../model/server.js";
import { findServers, namesServer } from "../../servers/find/find-servers.js";
import { openWorkspace, type Workspace } from "../../servers/find/workspace.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { SourceOptions } from "../capture/source-options.js";
import { type Fix, unmatchedExemptions } from "./account.js";
import { noServerFound, requireJavaScript } from "./no-server.js";
import { judge, type Proof } from "./proof.js";
import type { Planner, ProofOptions, Proved } from "./prove.js";
import { tradeOff } from "./trade-offs.js";
import { findChecks } from "./verify.js";
import { writeFiles } from "./write.js";

export type FixOptions = SourceOptions & FixSettings;

/** What a fix needs besides its workspace and servers. */
export interface FixSettings extends ProofOptions {
  /** Default: close-schemas, and sort-tools where the source does not fix the list's order. */
  codemods?: readonly CodemodName[];
  /** The folder or file to rewrite, relative to `cwd`. Default: `cwd`. */
  path?: string;
  /** Each one that is given wins over the config's. */
  settings?: Settings;
  /** A shell line that runs the project's own checks. Default: the config's, except with `dryRun`. */
  verify?: string;
  /** Write nothing, and start no server. */
  dryRun?: boolean;
}

/** `files` are those written, or with `dryRun` those that would be. */
export interface FixResult extends Fix {
  /** For each codemod that changed something. */
  tradeOffs: { codemod: CodemodName; text: string }[];
}

const SPARES_GEMINI =
  "Schemas were left open, because `clients` in toolsurface.json names Gemini, whose API refuses `additionalProperties`. To close them anyway, name `close-schemas`.";

const UNVERIFIED: Proof = { verdict: "unverified", lines: [], unchecked: [], servers: [] };

/** Plans the codemods and writes their edits. If a server or `verify` is given, the edits are first tried in a copy. */
export async function runFix(options: FixOptions): Promise<FixResult> {
  if (options.file !== undefined)
    throw new ToolsurfaceError(
      "A saved list cannot show whether a fix works. Give the server's command or URL, or no server at all.",
    );
  const workspace = await openWorkspace(options);
  return fixWorkspace(
    workspace,
    !options.dryRun && namesServer(workspace) ? await findServers(workspace) : [],
    options,
  );
}

/** With no server in `toProve`, the fix is unverified. */
export async function fixWorkspace(workspace: Workspace, toProve: Server[], options: FixSettings): Promise<FixResult> {
  const { cwd, config } = workspace;
  const { path = ".", dryRun, log } = options;
  const byDefault = !options.codemods?.length;
  const sparesGemini = byDefault && config.clients?.includes("gemini");
  const asked = byDefault
    ? DEFAULT_CODEMODS.filter((codemod) => !sparesGemini || codemod !== "close-schemas")
    : [...new Set(options.codemods)];
  const dir = resolve(cwd, path);
  if (!existsSync(dir))
    throw new ToolsurfaceError(`${path} does not exist. Give --path the folder of the server's source.`);
  const settings = mergeSettings(config.codemods, options.settings);
  requireJavaScript(dir);

  const planIn: Planner = async (move) => {
    log?.progress("Reading the source");
    const { planFixes } = await import("../../../codemods/index.js");
    const plan = planFixes(move({ dir, codemods: asked, settings, byDefault, format: true }));
    if (sparesGemini) plan.notes.push(SPARES_GEMINI);
    else if (plan.outcomes.length === 0) throw noServerFound(dir);
    return plan;
  };
  const checks = findChecks(workspace, options.verify, dryRun);
  // With no server, the copy is only for the checks, which a plan without edits does not need.
  const untried = toProve.length === 0 ? await planIn((value) => value) : undefined;
  const { plan, servers, verification }: Proved =
    untried && (!checks || untried.files.length === 0)
      ? { plan: untried, servers: [] }
      : await (await import("./prove.js")).prove(workspace, { servers: toProve, checks }, dir, planIn, options);
  const { codemods } = plan;
  const proof = servers.length > 0 ? judge(servers, codemods, plan.outcomes, settings) : UNVERIFIED;
  if (!dryRun && !(options.inPlace && plan !== untried)) writeFiles(plan.files);
  const tradeOffs = codemods
    .filter((codemod) => plan.outcomes.some((outcome) => outcome.codemod === codemod && outcome.status === "changed"))
    .map((codemod) => ({ codemod, text: tradeOff(codemod, settings) }));
  const fix = { ...plan, settings, tradeOffs, proof, verification };
  return { ...fix, notes: [...fix.notes, ...unmatchedExemptions(fix)] };
}
