import { realpathSync } from "node:fs";
import type { Server } from "../../model/server.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { Builder } from "../../servers/sides/builder.js";
import { findProjectRoot } from "../../servers/sides/checkout.js";
import { hasBuildOutput, localFiles } from "../../servers/sides/checkout-files.js";
import { makeCopy, type Place } from "../../servers/sides/copy.js";
import { Installs } from "../../servers/sides/reuse.js";
import { prepare } from "../../servers/sides/setup.js";
import type { CheckSettings } from "./options.js";

/** What the two sides of one check share, so that they are made alike. */
export class Context {
  /** The top of the user's checkout. */
  readonly root: string;
  /** Set once the base turns out to need a build, and settled when that is over. */
  baseBuild: Promise<unknown> | undefined;
  #isInPlace: Promise<boolean> | undefined;
  readonly #installs: Installs;
  readonly #copies: Place[] = [];
  #localFiles: Promise<string[]> | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly servers: Server[],
    readonly options: CheckSettings,
  ) {
    this.root = findProjectRoot(workspace.cwd) ?? realpathSync(workspace.cwd);
    this.#installs = new Installs(async () => !options.asBuilt && this.isInPlace());
  }

  /**
   * Whether the head is built in the checkout itself. It is not if an earlier build left output there, as in `dist`,
   * which could outlive its source.
   */
  isInPlace(): Promise<boolean> {
    const { root, servers, options } = this;
    const isBuilt = async (server: Server): Promise<boolean> =>
      (await prepare(server, root, root)).server.setup.length > 0;
    const decide = async (): Promise<boolean> =>
      !(await hasBuildOutput(root)) || !(await Promise.all(servers.map(isBuilt))).every(Boolean);
    this.#isInPlace ??= options.inPlace && options.head === undefined ? decide() : Promise.resolve(false);
    return this.#isInPlace;
  }

  localFiles(): Promise<string[]> {
    this.#localFiles ??= localFiles(this.root, this.workspace);
    return this.#localFiles;
  }

  /** Copies a commit, or else the work tree. The copy lasts until `close`. */
  async copy(commit?: string): Promise<Place> {
    const { gitEnv, log } = this.options;
    const place = await makeCopy(this.root, { commit, localFiles: await this.localFiles(), gitEnv, log });
    this.#copies.push(place);
    return place;
  }

  builder(place: Place, side: string): Builder {
    const { installEnv } = this.workspace.query;
    return new Builder(place, side, { log: this.options.log, installEnv, installs: this.#installs });
  }

  async close(): Promise<void> {
    const removed = Promise.all(this.#copies.splice(0).map((place) => place.remove()));
    // The Action posts its comment meanwhile, and removes what is left when it exits.
    if (!this.options.inPlace) await removed;
  }
}
