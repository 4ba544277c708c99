import type { Server } from "../../model/server.js";
import { LISTEN_MS } from "../../servers/mcp/follow.js";
import { observe } from "../../servers/mcp/observe.js";
import { type Builder, InstallError } from "../../servers/sides/builder.js";
import { BuiltServer } from "../../servers/sides/built-server.js";
import { serversIn } from "../../servers/sides/checkout.js";
import { checkoutItself } from "../../servers/sides/copy.js";
import { isInstalled } from "../../servers/sides/installed.js";
import { isLocked } from "../../servers/sides/locked.js";
import { type Prepared, prepare } from "../../servers/sides/setup.js";
import { isForeign, mayBuild, runsElsewhere } from "../../servers/sides/tie.js";
import { allFinished } from "../../shared/all-finished.js";
import { describeError } from "../../shared/errors.js";
import { git } from "../../shared/process/git.js";
import { within } from "../../shared/process/within.js";
import { forLog } from "../../shared/text/redact.js";
import type { Context } from "./context.js";
import { blameHead, type Head, listAsItIs } from "./head.js";

const AS_BUILT =
  "The head was listed from the checkout's existing build, so a build that is out of date would hide a change.";
const IN_A_COPY =
  "It ran in a copy of the checkout, without the files that git ignores. If it needs one of those, name it under `copyFiles` in toolsurface.json; if you build it by other steps, give them as `setup`, or use `--as-built`.";
const NOT_INSTALLED =
  "The head's dependencies could not be installed, so it was listed from the checkout's existing build. Give a `setup` that installs and builds it.";

/** Whether a copy of the checkout would run just what the checkout runs. */
async function needsNoSteps(server: Server, root: string): Promise<boolean> {
  if (mayBuild(server)) return false;
  const prepared = await prepare(server, root, root);
  const isDone = prepared.installs.map(({ steps, packages }) =>
    packages ? packages.scripts.length === 0 && isInstalled(packages.top, packages.lockfile) : steps.length === 0,
  );
  return (
    prepared.server.setup.length === 0 && prepared.managers.length === 0 && (await Promise.all(isDone)).every(Boolean)
  );
}

async function startsAsItIs(server: Server, { root, options }: Context, hasGitBase: boolean): Promise<boolean> {
  if (options.head !== undefined) return false;
  if (options.asBuilt || (server.setup.length === 0 && runsElsewhere(server))) return true;
  return !hasGitBase && ((await isForeign(server, root)) || needsNoSteps(server, root));
}

/**
 * Falls back to the checkout's existing build, since our default install may not suit a project that works as its
 * author set it up.
 */
async function afterFailedInstall(error: unknown, server: Server, { options }: Context): Promise<Head> {
  const hasBase = options.base !== undefined;
  const isHarmless = options.inPlace || !mayBuild(server);
  const canTry = error instanceof InstallError && server.setup.length === 0 && options.head === undefined && isHarmless;
  const head = canTry && (await listAsItIs(server, options.log, hasBase ? [] : [NOT_INSTALLED]).catch(() => undefined));
  if (!head) throw error;
  options.log?.info(forLog(describeError(error)));
  return { ...head, notComparable: NOT_INSTALLED };
}

async function listBuilt(prepared: Prepared, { place, shared: { log } }: Builder, hasGitBase: boolean): Promise<Head> {
  const built = new BuiltServer(prepared.server, place);
  if (hasGitBase) await built.checkTie();
  log?.progress("Listing tools");
  const listing = await built.list((server) => observe(server, { log, everyView: hasGitBase }));
  return {
    name: prepared.server.name,
    listing,
    notes: [],
    again: built.list,
    done: prepared.done,
    notComparable: built.untied?.message,
    canBeBase: !built.untied && isLocked(prepared, place.root),
  };
}

async function buildAndList(toBuild: Server[], context: Context, hasGitBase: boolean): Promise<Head[]> {
  const { root, workspace, servers, options } = context;
  const isInPlace = await context.isInPlace().catch(blameHead(servers));
  // The base must not get the files that the head's build is about to write.
  const [place, edits] = await Promise.all([
    isInPlace ? checkoutItself(root) : context.copy(options.head),
    options.headCommit && git(root, ["--no-optional-locks", "status", "--porcelain", "--untracked-files=no"]),
    context.localFiles(),
  ]).catch(blameHead(servers));
  const builder = context.builder(place, "head");
  const own = options.head === undefined ? toBuild : await serversIn(workspace, toBuild, place);
  // The base ends with an idle wait for late tools. So the base gets the cores first, and the head builds during that
  // wait.
  let headStart: Promise<unknown> | undefined;
  const letBaseGoFirst = (): Promise<unknown> =>
    (headStart ??= within(LISTEN_MS, Promise.allSettled([context.baseBuild])));
  const builds = own.map(async (server) => {
    const prepared = await builder.prepare(server);
    await builder.make(prepared, letBaseGoFirst);
    return prepared;
  });
  // One server's build may replace the files that another is running.
  await Promise.allSettled(builds);
  const advice = isInPlace || options.head !== undefined ? "" : IN_A_COPY;
  const heads = own.map((server, at) =>
    (builds[at] as Promise<Prepared>)
      .then(
        (prepared) => listBuilt(prepared, builder, hasGitBase),
        (error) => afterFailedInstall(error, server, context),
      )
      .catch(blameHead(own, server, advice)),
  );
  return (await allFinished(heads)).map((head) => (edits ? { ...head, canBeBase: false } : head));
}

/** Installs, builds and lists the head by the steps that a git base gets. */
export async function buildHeads(context: Context, hasGitBase: boolean): Promise<Head[]> {
  const { servers, options } = context;
  const asItIs = await Promise.all(servers.map((server) => startsAsItIs(server, context, hasGitBase)));
  const toBuild = servers.filter((_, at) => !asItIs[at]);
  const built = toBuild.length > 0 ? await buildAndList(toBuild, context, hasGitBase) : [];
  const others = servers
    .filter((_, at) => asItIs[at])
    .map((server) => {
      const notes = options.asBuilt && !runsElsewhere(server) ? [AS_BUILT] : [];
      return listAsItIs(server, options.log, notes, hasGitBase).catch(blameHead(servers, server));
    });
  const placeOf = (head: Head): number => servers.findIndex(({ name }) => name === head.name);
  const heads = [...built, ...(await allFinished(others))];
  return others.length > 0 ? heads.sort((a, b) => placeOf(a) - placeOf(b)) : heads;
}
