// A fix is made and proved in a copy of the checkout, so the user's files are written once, and only when it holds.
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
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { mapStrings } from "../../shared/parse-json.js";
import { folderReplacer, isInside } from "../../shared/paths.js";
import { type Captured, captureAll } from "../capture/capture.js";
import type { StartOptions } from "../capture/source-options.js";
import { type ServerProof, steadyPart, strayChange } from "./proof.js";
import { writeFiles } from "./write.js";

const IN_A_COPY =
  "It ran in a copy of the checkout, without the files that git ignores. If it needs one of those, name it under `copyFiles` in toolsurface.json, or use `--as-built`.";

export interface ProofOptions extends StartOptions {
  /** Also copy the files that git ignores, and run no install or build but a `setup`. */
  asBuilt?: boolean;
  /** The workspace is an installed copy already, so the proof runs there. */
  inPlace?: boolean;
}

/** Plans the codemods. `move` turns a path of the user's checkout into that of the tree which is read. */
export type Planner = (move: <T>(value: T) => T) => Promise<Plan>;

export interface Proved {
  plan: Plan;
  servers: ServerProof[];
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
    ? "The list also differs from one start to the next, so it cannot prove a fix. Run the fix without a server to apply it unverified."
    : "See the edits with --dry-run, or try --central.";
  throw new ToolsurfaceError(
    `After the fix, the list differs in a way that was not intended: ${stray}. Nothing was written. ${next}`,
  );
}

async function proveHere(servers: Server[], before: Captured[], plan: Plan, options: StartOptions): Promise<Proved> {
  if (plan.files.length === 0) return { plan, servers: pairUp(before, before) };
  writeFiles(plan.files);
  return { plan, servers: await listAgain(servers, before, plan.codemods, options) };
}

/** The project that holds the source, which is the working directory's unless `--path` leads out of that. */
function rootOf(cwd: string, source: string): string {
  const folder = statSync(source).isDirectory() ? source : dirname(source);
  const own = findProjectRoot(cwd);
  if (own !== undefined && isInside(own, source)) return own;
  return findProjectRoot(folder) ?? (isInside(cwd, source) ? cwd : folder);
}

async function install(
  servers: Server[],
  place: Place,
  workspace: Workspace,
  { log }: StartOptions,
): Promise<Server[]> {
  const builder = new Builder(place, "server", { log, installEnv: workspace.query.installEnv });
  const prepared = await Promise.all(servers.map((server) => builder.prepare(server)));
  for (const each of prepared) await builder.install(each);
  return prepared.map(({ server }) => server);
}

/** Lists the servers before and after the plan's edits, and throws if those break them. The checkout is not written. */
export async function prove(
  workspace: Workspace,
  servers: Server[],
  sourcePath: string,
  planFixes: Planner,
  options: ProofOptions,
): Promise<Proved> {
  // The build comes before the plan, which depends on the versions that are installed.
  if (options.inPlace)
    return proveHere(servers, await captureAll(servers, options), await planFixes((value) => value), options);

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
    const moved = withIgnored
      ? servers.map((server) => relocate(server, root, place.root))
      : await install(servers, place, workspace, options).catch(advise);
    const before = await captureAll(moved, options).catch(advise);
    const plan = await planFixes((value) =>
      mapStrings(value, (text) => (isAbsolute(text) ? counterpart(text, root, place.root) : text)),
    );
    const proved = await proveHere(moved, before, plan, options);
    return { plan: mapStrings(plan, folderReplacer(place.root, root)), servers: asIfInCheckout(proved.servers, place) };
  } finally {
    await place.remove();
  }
}
