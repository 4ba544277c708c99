import { realpathSync } from "node:fs";
import type { Server } from "../../model/server.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { Builder } from "../../servers/sides/builder.js";
import { findProjectRoot } from "../../servers/sides/checkout.js";
import { localFiles } from "../../servers/sides/checkout-files.js";
import { makeCopy, type Place } from "../../servers/sides/copy.js";
import { Installs } from "../../servers/sides/reuse.js";
import type { CheckSettings } from "./options.js";

/** What the two sides of one check share, so that they are made alike. */
export class Context {
  /** The top of the user's checkout. */
  readonly root: string;
  readonly #installs: Installs;
  readonly #copies: Place[] = [];
  #localFiles: Promise<string[]> | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly servers: Server[],
    readonly options: CheckSettings,
  ) {
    this.root = findProjectRoot(workspace.cwd) ?? realpathSync(workspace.cwd);
    this.#installs = new Installs(options.inPlace && !options.asBuilt && options.head === undefined);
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
    await Promise.all(this.#copies.splice(0).map((place) => place.remove()));
  }
}
