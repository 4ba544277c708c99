// A fix is made and proved in a copy of the checkout, so the user's files are written once, and only if the fix works.
import { realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Plan } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import type { Server } from "../../model/server.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { Builder } from "../../servers/sides/builder.js";
import { asIfInCheckout } from "../../servers/sides/built-server.js";
import { findProjectRoot } from "../../servers/sides/checkout.js";
import { localFiles, workTreeFiles } from "../../servers/sides/checkout-files.js";
import { makeCopy, type Place } from "../../servers/sides/copy.js";
import { counterpart, relocate } from "../../servers/sides/relocate.js";
import { prepare } from "../../servers/sides/setup.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { mapStrings } from "../../shared/parse-json.js";
import { folderReplacer, isInside } from "../../shared/paths.js";
import { replaceFile } from "../../shared/replace-file.js";
import { type Captured, captureAll } from "../capture/capture.js";
import type { StartOptions } from "../capture/source-options.js";
import { type ServerProof, steadyPart, strayChange } from "./proof.js";
import { compareChecks, runChecks, type Verification } from "./verify.js";
import { writeFiles } from "./write.js";

const IN_A_COPY =
  "It ran in a copy of the checkout, without the files that git ignores. If it needs one of those, name it under `copyFiles` in toolsurface.json, or use `--as-built`.";

export interface ProofOptions extends StartOptions {
  /** Also copy the files that git ignores, and run no install or build but a `setup`. */
  asBuilt?: boolean;
  /** The workspace is already an installed copy, so the fix is tried in it directly. */
  inPlace?: boolean;
}

/** Plans the codemods. `move` turns a path of the user's checkout into that of the tree which is read. */
export type Planner = (move: <T>(value: T) => T) => Promise<Plan>;

/** What a fix is tried on. */
export interface Trial {
  servers: Server[];
  /** The `verify` command. */
  checks?: Server;
}

export interface Proved {
  plan: Plan;
  servers: ServerProof[];
  verification?: Verification;
}

function pairUp(before: Captured[], after: Captured[]): ServerProof[] {
  return before.map(({ name, snapshot }, at) => ({ name, before: snapshot, after: after[at]?.snapshot ?? snapshot }));
}

function firstStray(servers: ServerProof[], codemods: readonly CodemodName[]): string | undefined {
  return servers.map(({ before, after }) => strayChange(before, after, codemods)).find(Boolean);
}

/** Builds and lists the rewritten servers. Throws if they are broken. */
async function listAgain(
  toProve: Server[],
  before: Captured[],
  codemods: readonly CodemodName[],
  options: StartOptions,
): Promise<ServerProof[]> {
  const after = await captureAll(toProve, options).catch((error) => {
    const evidence = error instanceof ToolsurfaceError ? error.evidence : "";
    throw new ToolsurfaceError(
      "After the fix, the server did not build or start, so nothing was written. See the edits with --dry-run, or try --central.",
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
  if (!stray) return servers.map((server) => ({ ...server, unstable: true }));
  const next = firstStray(pairUp(after, again), [])
    ? "The list also differs from one start to the next, so it cannot show whether a fix works. Run the fix without a server to apply it unverified."
    : "See the edits with --dry-run, or try --central.";
  throw new ToolsurfaceError(
    `After the fix, the list differs in a way that was not intended: ${stray}. Nothing was written. ${next}`,
  );
}

async function proveHere(
  { servers, checks }: Trial,
  before: Captured[],
  plan: Plan,
  options: StartOptions,
): Promise<Proved> {
  if (plan.files.length === 0) return { plan, servers: pairUp(before, before) };
  const { log } = options;
  const failedBefore = checks && (await runChecks(checks, "before", log));
  // The checks may have rewritten files, as `eslint --fix` does, but the plan's text is what the user gets.
  for (const { file, before: text, encoding } of checks ? plan.files : [])
    if (text !== null) replaceFile(file, Buffer.from(text, encoding));
  writeFiles(plan.files);
  const listed = servers.length > 0 ? await listAgain(servers, before, plan.codemods, options) : [];
  const verification = checks && compareChecks(failedBefore, await runChecks(checks, "after", log), plan.codemods, log);
  return { plan, servers: listed, verification };
}

/** The project that holds the source, which is the working directory's unless `--path` leads out of that. */
function rootOf(cwd: string, source: string): string {
  const folder = statSync(source).isDirectory() ? source : dirname(source);
  const own = findProjectRoot(cwd);
  if (own !== undefined && isInside(own, source)) return own;
  return findProjectRoot(folder) ?? (isInside(cwd, source) ? cwd : folder);
}

async function install(
  { servers, checks }: Trial,
  place: Place,
  workspace: Workspace,
  { log }: StartOptions,
): Promise<Trial> {
  const builder = new Builder(place, "server", { log, installEnv: workspace.query.installEnv });
  const prepared = await Promise.all(servers.map((server) => builder.prepare(server)));
  const preparedChecks = checks && (await builder.prepare(checks));
  for (const each of servers.length === 0 && preparedChecks ? [preparedChecks] : prepared) await builder.install(each);
  return buildingOnce({ servers: prepared.map(({ server }) => server), checks: preparedChecks?.server });
}

/** If there is a server, its build runs first, so the checks need no build of their own. */
function buildingOnce({ servers, checks }: Trial): Trial {
  return { servers, checks: checks && servers.length > 0 ? { ...checks, setup: [] } : checks };
}

/**
 * Lists the servers and runs the checks, before and after the edits. Throws if the edits break either. Only with
 * `inPlace` does this write to the workspace.
 */
export async function prove(
  workspace: Workspace,
  trial: Trial,
  sourcePath: string,
  planFixes: Planner,
  options: ProofOptions,
): Promise<Proved> {
  const listBefore = async ({ servers }: Trial): Promise<Captured[]> =>
    servers.length > 0 ? captureAll(servers, options) : [];
  // The build comes before the plan, which depends on the versions that are installed.
  if (options.inPlace) {
    const top = findProjectRoot(workspace.cwd) ?? workspace.cwd;
    const checks = trial.checks && (await prepare(trial.checks, top, top)).server;
    return proveHere(
      buildingOnce({ ...trial, checks }),
      await listBefore(trial),
      await planFixes((value) => value),
      options,
    );
  }

  const source = realpathSync(sourcePath);
  const root = rootOf(realpathSync(workspace.cwd), source);
  // Source that git ignores is a build or an installed package, which a fresh copy would lack.
  const withIgnored =
    options.asBuilt || !(await workTreeFiles(root)).some((file) => isInside(source, join(root, file)));
  const place = await makeCopy(root, { withIgnored, localFiles: await localFiles(root, workspace) });
  try {
    const advise = (error: unknown): never => {
      if (error instanceof ToolsurfaceError && !withIgnored) error.message += ` ${IN_A_COPY}`;
      throw error;
    };
    const move = (server: Server): Server => relocate(server, root, place.root);
    const moved = withIgnored
      ? buildingOnce({ servers: trial.servers.map(move), checks: trial.checks && move(trial.checks) })
      : await install(trial, place, workspace, options).catch(advise);
    const before = await listBefore(moved).catch(advise);
    const plan = await planFixes((value) =>
      mapStrings(value, (text) => (isAbsolute(text) ? counterpart(text, root, place.root) : text)),
    );
    const proved = await proveHere(moved, before, plan, options);
    return {
      ...proved,
      plan: mapStrings(plan, folderReplacer(place.root, root)),
      servers: asIfInCheckout(proved.servers, place),
    };
  } finally {
    await place.remove();
  }
}
