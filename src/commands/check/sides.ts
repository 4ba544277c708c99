import { resolve } from "node:path";
import { DEFAULT_NAME, type Server } from "../../model/server.js";
import type { BaseSide, Side } from "../../model/side.js";
import { storedListing } from "../../model/snapshot.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { HeadNotListedError } from "../../shared/errors.js";
import { git, type Revision } from "../../shared/process/git.js";
import { readSaved } from "../capture/capture.js";
import { type Base, findBaseCommit, isSavedList, savedAt, savedBase } from "./base.js";
import type { BaseCommit } from "./base-commit.js";
import type { Context } from "./context.js";
import { type Head, listAlone } from "./head.js";
import type { CheckSettings } from "./options.js";
import { confirmPairs, noteSteps, type Pairs } from "./pairs.js";

/** Both sides, ready for the analysis. */
export interface Listed {
  heads: Side[];
  /** Undefined when no base was asked for. */
  bases: BaseSide[] | undefined;
  /** The base's commit. */
  commit: string | null;
  /** The base has commits that the head lacks. */
  isAhead: boolean;
  /**
   * Only for a cached base. Builds it, and returns the sides anew, or undefined if its list is the same as the cached
   * one.
   */
  afresh?(): Promise<Listed | undefined>;
}

/** Makes and lists both sides of a check at once. Their copies last until `close`. */
export class Sides {
  readonly listed: Promise<Listed>;
  #context: Promise<Context> | undefined;
  readonly #tasks: Promise<unknown>[] = [];

  constructor(
    readonly workspace: Workspace,
    /** Empty when the head is a saved list. */
    readonly servers: Server[],
    readonly options: CheckSettings,
  ) {
    this.listed = this.#list();
    this.#tasks.push(this.listed);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#tasks);
    await (await this.#context)?.close();
  }

  #shared(): Promise<Context> {
    this.#context ??= import("./context.js").then(
      ({ Context }) => new Context(this.workspace, this.servers, this.options),
    );
    return this.#context;
  }

  async #listHeads(hasGitBase: boolean): Promise<Head[]> {
    const { file, base, head, inPlace, log } = this.options;
    if (file !== undefined && head !== undefined)
      return [await (await import("./head-commit.js")).savedHead(head, file, this.workspace.cwd)];
    if (file !== undefined)
      return [{ name: DEFAULT_NAME, listing: storedListing(await readSaved(file, this.workspace.cwd)), notes: [] }];
    if (base === undefined && head === undefined && !inPlace) return listAlone(this.servers, log);
    const [{ buildHeads }, context] = await Promise.all([import("./build-head.js"), this.#shared()]);
    return buildHeads(context, hasGitBase);
  }

  async #list(): Promise<Listed> {
    const { cwd } = this.workspace;
    const { base, file } = this.options;
    if (base === undefined || isSavedList(base, cwd)) {
      const saved = base === undefined ? undefined : savedBase(base, cwd, this.servers).then((side) => [side]);
      const pairs = await confirmPairs(await this.#both(this.#listHeads(false), saved), this.options);
      return { ...noteSteps(pairs), commit: null, isAhead: false };
    }
    const [revision, { BaseCommit }] = await Promise.all([
      findBaseCommit(base, cwd, this.options),
      import("./base-commit.js"),
    ]);
    if (file === undefined) return this.#listWithCommit(new BaseCommit(revision, await this.#shared()));
    const saved = savedAt(revision, resolve(cwd, file)).then((side) => [side]);
    const pairs = await confirmPairs(await this.#both(this.#listHeads(true), saved), this.options);
    return { ...pairs, commit: revision.commit, isAhead: await this.#isAhead(revision) };
  }

  async #listWithCommit(base: BaseCommit): Promise<Listed> {
    const { headCommit, log } = this.options;
    const listing = this.#listHeads(true);
    const cached = base.cached();
    const bases = cached.then((sides) => sides ?? base.fresh());
    // Otherwise the head's last progress line would stay on screen for as long as the base takes.
    void Promise.race([listing.then(() => "head"), bases]).then(
      (first) => first === "head" && log?.progress("Waiting for the base"),
      () => {},
    );
    const isAhead = this.#isAhead(base.revision);
    const finish = async (listed: Pairs, isNew: boolean): Promise<Listed & Pairs> => {
      const pairs = await confirmPairs(listed, this.options);
      if (isNew) await base.store(pairs.bases ?? []);
      return { ...noteSteps(pairs), commit: base.revision.commit, isAhead: await isAhead };
    };
    const first = await this.#both(listing, bases);
    const isCached = (await cached) !== undefined;
    const listed = await finish(first, !isCached);
    if (headCommit) this.#tasks.push(base.storeHeads(first.heads, headCommit));
    if (!isCached) return listed;

    const afresh = async (): Promise<Listed | undefined> => {
      log?.info("The run would fail, so the base is built again to make sure that the cache is not the cause.");
      const fresh = await base.fresh();
      const lists = (sides?: Base[]): string => JSON.stringify(sides?.map(({ name, listing }) => [name, listing]));
      return lists(fresh) === lists(first.bases) ? undefined : finish({ heads: first.heads, bases: fresh }, true);
    };
    return { ...listed, afresh };
  }

  async #isAhead({ commit }: Revision): Promise<boolean> {
    const { fetchBase, head = "HEAD" } = this.options;
    const range = ["rev-list", "--max-count=1", `${head}..${commit}`];
    const ask = (args: string[]): Promise<string> => git(this.workspace.cwd, args).catch(() => "");
    // A shallow clone lacks the history that would show the base to be an ancestor.
    return !fetchBase && Boolean(await ask(range)) && (await ask(["rev-parse", "--is-shallow-repository"])) === "false";
  }

  async #both(listingHeads: Promise<Head[]>, listingBases: Promise<Base[]> | undefined): Promise<Pairs> {
    this.#tasks.push(Promise.allSettled([listingHeads, listingBases]));
    try {
      const [heads, bases] = await Promise.all([listingHeads, listingBases]);
      return { heads, bases };
    } catch (error) {
      if (error instanceof HeadNotListedError && !this.options.failFast)
        error.baseFailedToo = (await listingBases?.catch(() => []))?.some((side) => side.failed) ?? false;
      throw error;
    }
  }
}
