import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { mergeSettings } from "../../../codemods/settings.js";
import { DEFAULT_CODEMODS, type Plan, type Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import type { Server } from "../../model/server.js";
import { findServers, namesServer } from "../../servers/find/find-servers.js";
import { openWorkspace, type Workspace } from "../../servers/find/workspace.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { cleanUpOnExit } from "../../shared/process/cleanup.js";
import { type Captured, captureAll } from "../capture/capture.js";
import type { SourceOptions, StartOptions } from "../capture/source-options.js";
import { noServerFound, requireJavaScript } from "./no-server.js";
import { judge, type Proof, type ServerProof, steadyPart, strayChange } from "./proof.js";
import { tradeOff } from "./trade-offs.js";
import { restoreFiles, writeFiles } from "./write.js";

export type FixOptions = SourceOptions & FixSettings;

/** What a fix needs besides its workspace and servers. */
export interface FixSettings extends StartOptions {
  /** Default: close-schemas, and sort-tools where the source does not fix the list's order. */
  codemods?: readonly CodemodName[];
  /** The folder or file to rewrite, relative to `cwd`. Default: `cwd`. */
  path?: string;
  /** Each one that is given wins over the config's. */
  settings?: Settings;
  /** Plan only: write nothing and start nothing. */
  dryRun?: boolean;
}

/** `files` are those written, or with `dryRun` those that would be. */
export interface FixResult extends Plan {
  /** For each codemod that changed something. */
  tradeOffs: { codemod: CodemodName; text: string }[];
  proof: Proof;
}

const UNVERIFIED: Proof = { verdict: "unverified", lines: [], servers: [] };

function pairUp(before: Captured[], after: Captured[]): ServerProof[] {
  return before.map(({ name, snapshot }, at) => ({ name, before: snapshot, after: after[at]?.snapshot ?? snapshot }));
}

function firstStray(servers: ServerProof[], codemods: readonly CodemodName[]): string | undefined {
  return servers.map(({ before, after }) => strayChange(before, after, codemods)).find(Boolean);
}

/** Lists the rewritten servers. Throws if they are broken. */
async function listAgain(
  toProve: Server[],
  options: FixSettings,
  before: Captured[],
  codemods: readonly CodemodName[],
): Promise<ServerProof[]> {
  const after = await captureAll(toProve, options).catch((error) => {
    const evidence = error instanceof ToolsurfaceError ? error.evidence : "";
    throw new ToolsurfaceError(
      "After the fix, the server did not build or start.",
      `${messageOf(error)}\n${evidence}`.trim(),
    );
  });
  const servers = pairUp(before, after);
  if (!firstStray(servers, codemods)) return servers;
  const built = toProve.map((server) => ({ ...server, setup: [] }));
  const again = await captureAll(built, options);
  const steady = servers.map((server, at) => ({
    ...server,
    after: steadyPart(server.before, server.after, again[at]?.snapshot ?? server.after),
  }));
  const stray = firstStray(steady, codemods);
  if (stray) throw new ToolsurfaceError(`After the fix, the list differs in a way that was not intended: ${stray}.`);
  return servers.map((server) => ({ ...server, unstable: true }));
}

/** Writes the plan, and takes it back unless the servers then list as they should. */
async function writeAndList(
  plan: Plan,
  toProve: Server[],
  options: FixSettings,
  before: Captured[],
  codemods: readonly CodemodName[],
): Promise<ServerProof[]> {
  let isWritten = false;
  const forget = cleanUpOnExit(() => {
    if (isWritten) restoreFiles(plan.files);
  });
  try {
    writeFiles(plan.files);
    isWritten = true;
    return await listAgain(toProve, options, before, codemods);
  } catch (error) {
    if (!isWritten) throw error;
    const saved = restoreFiles(plan.files);
    isWritten = false;
    if (!(error instanceof ToolsurfaceError)) throw error;
    // This also replaces build output that was made from the rewritten source.
    const restored = await captureAll(toProve, options).catch(() => undefined);
    const isFlaky = !restored || firstStray(pairUp(before, restored), []);
    const next = isFlaky
      ? "The restored server does not list as it first did either, so it cannot prove a fix. Run the fix without a server to apply it unverified."
      : `See the edits with --dry-run${options.settings?.central ? "" : ", or try --central"}.`;
    const kept = saved.length > 0 ? ` Edits that were made meanwhile are kept in ${saved.join(", ")}.` : "";
    throw new ToolsurfaceError(`${error.message} Every file was restored.${kept} ${next}`, error.evidence);
  } finally {
    forget();
  }
}

/** Plans the codemods, writes them and, if a server is named, proves them on the wire. A fix that breaks it is taken back. */
export async function runFix(options: FixOptions): Promise<FixResult> {
  if (options.file !== undefined)
    throw new ToolsurfaceError("A saved list cannot prove a fix. Give the server's command or URL, or none.");
  const workspace = await openWorkspace(options);
  return fixWorkspace(
    workspace,
    !options.dryRun && namesServer(workspace) ? await findServers(workspace) : [],
    options,
  );
}

/** With no server in `toProve`, the fix is unverified. */
export async function fixWorkspace(
  { cwd, config }: Workspace,
  toProve: Server[],
  options: FixSettings,
): Promise<FixResult> {
  const { path = ".", dryRun, log } = options;
  const byDefault = !options.codemods?.length;
  const asked = byDefault ? DEFAULT_CODEMODS : [...new Set(options.codemods)];
  const dir = resolve(cwd, path);
  if (!existsSync(dir))
    throw new ToolsurfaceError(`${path} does not exist. Give --path the folder of the server's source.`);
  const settings = mergeSettings(config.codemods, options.settings);
  requireJavaScript(dir);

  // `setup` comes first, since the rewrite depends on the versions that it installs.
  const before = toProve.length > 0 ? await captureAll(toProve, options) : undefined;
  log?.progress("Reading the source");
  const { planFixes } = await import("../../../codemods/index.js");
  const plan = planFixes({ dir, codemods: asked, settings, byDefault, format: true });
  const { codemods } = plan;
  if (plan.outcomes.length === 0) throw noServerFound(dir);

  let proof = UNVERIFIED;
  if (before) {
    const servers =
      plan.files.length > 0 ? await writeAndList(plan, toProve, options, before, codemods) : pairUp(before, before);
    proof = judge(servers, codemods, plan.outcomes, settings);
  } else if (!dryRun) {
    // With a handler in place, a signal waits until all files are written.
    const forget = cleanUpOnExit(() => {});
    try {
      writeFiles(plan.files);
    } finally {
      forget();
    }
  }
  const tradeOffs = codemods
    .filter((codemod) => plan.outcomes.some((outcome) => outcome.codemod === codemod && outcome.status === "changed"))
    .map((codemod) => ({ codemod, text: tradeOff(codemod, settings) }));
  return { ...plan, tradeOffs, proof };
}
