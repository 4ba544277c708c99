import type { Server } from "../../model/server.js";
import type { Listing } from "../../model/snapshot.js";
import { isWorthCaching, observeBase } from "../../servers/mcp/observe.js";
import { asIfInCheckout, BuiltServer } from "../../servers/sides/built-server.js";
import { serversIn } from "../../servers/sides/checkout.js";
import { isLocked } from "../../servers/sides/locked.js";
import { refuseIfNeverTied } from "../../servers/sides/tie.js";
import { allFinished } from "../../shared/all-finished.js";
import { ToolsurfaceError, UntiedError } from "../../shared/errors.js";
import type { Revision } from "../../shared/process/git.js";
import { type Base, notCompared } from "./base.js";
import { folderCache, isUsable } from "./base-cache.js";
import { cacheKey, digestSettings } from "./cache-key.js";
import type { Context } from "./context.js";
import type { Head } from "./head.js";
import type { BaseCache } from "./options.js";

interface Built extends Pick<Base, "done" | "isLocked"> {
  server: BuiltServer;
}

/** The servers as they are at the base commit: from the cache, or built in a copy when that is first needed. */
export class BaseCommit {
  readonly #cache: BaseCache;
  readonly #settings: Promise<string>;
  #builds: Promise<Map<string, Promise<Built>>> | undefined;

  constructor(
    readonly revision: Revision,
    readonly context: Context,
  ) {
    this.#cache = context.options.baseCache ?? folderCache(revision.gitDir);
    this.#settings = digestSettings(context);
    this.#settings.catch(() => {});
  }

  async cached(): Promise<Base[] | undefined> {
    const entry = await this.#cache.read(await cacheKey(this.revision.commit, await this.#settings));
    if (!isUsable(entry)) return undefined;
    this.context.options.log?.info("The base's list was taken from the cache.");
    const sides = asIfInCheckout(entry.sides, { root: entry.root, userRoot: this.context.root });
    return sides.map((side) => ({ ...side, notes: [], isLocked: true, again: this.#lister(side.name) }));
  }

  async fresh(): Promise<Base[]> {
    const { servers, options } = this.context;
    const refusals = servers.flatMap((server) => refusalOf(server).map((error) => ({ name: server.name, error })));
    if (refusals.length === servers.length) return refusals.map(({ name, error }) => notCompared(name, error, options));
    const list = async (name: string, build: Promise<Built>): Promise<Base> => {
      const { done, isLocked } = await build;
      const again = this.#lister(name);
      options.log?.progress("Listing the base's tools");
      return { name, listing: await again(observeBase), notes: [], done, isLocked, again };
    };
    return this.#build().then(
      (builds) =>
        allFinished(
          [...builds].map(([name, build]) => list(name, build).catch((error) => notCompared(name, error, options))),
        ),
      (error) => servers.map(({ name }) => notCompared(name, error, options)),
    );
  }

  /** Caches the lists for later runs, if a rebuild would be sure to give the same ones. */
  async store(bases: Base[], commit = this.revision.commit): Promise<void> {
    const sides = bases.flatMap(({ name, listing, done, isLocked }) =>
      listing && isLocked && isWorthCaching(listing) ? [{ name, listing, done }] : [],
    );
    if (sides.length === bases.length)
      await this.#cache.write(await cacheKey(commit, await this.#settings), {
        savedAt: Date.now(),
        root: this.context.root,
        sides,
      });
  }

  /** Keeps the head's lists for the runs that will have its commit as their base. */
  async storeHeads(heads: Head[], commit: string): Promise<void> {
    if (!heads.every(({ canBeBase }) => canBeBase)) return;
    const asBases = heads.map(async (head) => ({
      ...head,
      isLocked: true,
      listing: (await head.again?.(observeBase)) ?? null,
    }));
    await allFinished(asBases).then(
      (bases) => this.store(bases, commit),
      () => {},
    );
  }

  #lister(name: string): (take: (server: Server) => Promise<Listing>) => Promise<Listing> {
    return async (take) => {
      const built = await (await this.#build()).get(name);
      if (!built) throw new ToolsurfaceError("The base no longer has the server that its cached list came from.");
      const { server } = built;
      if (server.untied) throw server.untied;
      const listing = await server.list(take);
      if (server.untied) throw server.untied;
      return listing;
    };
  }

  #build(): Promise<Map<string, Promise<Built>>> {
    this.#builds ??= this.#buildAll();
    this.context.baseBuild = this.#builds;
    return this.#builds;
  }

  async #buildAll(): Promise<Map<string, Promise<Built>>> {
    const { workspace, servers, options } = this.context;
    options.log?.progress("Checking out the base");
    await options.fetchBase?.();
    const place = await this.context.copy(this.revision.commit);
    const builder = this.context.builder(place, "base");
    const build = async (own: Server): Promise<Built> => {
      refuseIfNeverTied(own);
      const prepared = await builder.prepare(own);
      await builder.make(prepared);
      const server = new BuiltServer(prepared.server, place);
      await server.checkTie();
      return { server, done: prepared.done, isLocked: isLocked(prepared, place.root) };
    };
    const builds = new Map((await serversIn(workspace, servers, place)).map((own) => [own.name, build(own)]));
    // One server's build may replace the files that another is running.
    await Promise.allSettled(builds.values());
    return builds;
  }
}

function refusalOf(server: Server): UntiedError[] {
  try {
    refuseIfNeverTied(server);
    return [];
  } catch (error) {
    if (error instanceof UntiedError) return [error];
    throw error;
  }
}
