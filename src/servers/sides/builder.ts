import type { Server } from "../../model/server.js";
import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import type { Env } from "../../shared/process/command.js";
import { forLog } from "../../shared/text/redact.js";
import type { Place } from "./copy.js";
import { provide } from "./package-managers.js";
import { relocate } from "./relocate.js";
import { Installs } from "./reuse.js";
import { type Install, type Prepared, prepare } from "./setup.js";
import { type StepRunner, stepRunner } from "./steps.js";

/** The default install, which runs when no `setup` is given, failed. */
export class InstallError extends ToolsurfaceError {}

/** Installs and builds the servers of one side. Work that several of them share is done once. */
export class Builder {
  readonly #runSteps: StepRunner;
  readonly #installs: Installs;
  /** For each folder, whether its dependencies had to be installed. */
  readonly #provided = new Map<string, Promise<boolean>>();

  /** `side` names it in messages. The sides of one run share `installs`. */
  constructor(
    readonly place: Place,
    side: string,
    readonly shared: { log?: Log; installEnv?: Env; installs?: Installs },
  ) {
    this.#runSteps = stepRunner(side, shared.log);
    this.#installs = shared.installs ?? new Installs();
  }

  /** Moves a server of the user's checkout to this side, and works out its steps. */
  prepare(server: Server): Promise<Prepared> {
    const { root, userRoot } = this.place;
    const { installEnv } = this.shared;
    return prepare(relocate(server, userRoot, root), root, userRoot, installEnv);
  }

  /** Returns whether the install has built the server too. */
  async install({ server, managers, installs, undeclared }: Prepared): Promise<boolean> {
    const { root, userRoot } = this.place;
    const isBuilt = server.setup.length > 0;
    for (const dir of root === userRoot ? [] : undeclared)
      await this.#once(dir, () => this.#installs.copyUndeclared(this.place, dir, isBuilt));
    let hasBuilt = false;
    try {
      for (const manager of managers)
        await provide(manager, { ...server.target.env, ...this.shared.installEnv }, this.shared.log);
      for (const install of installs)
        if (await this.#runInstall(install, isBuilt)) hasBuilt ||= Boolean(install.builds);
    } catch (error) {
      throw error instanceof ToolsurfaceError ? new InstallError(error.message, error.evidence) : error;
    }
    return hasBuilt;
  }

  async make(prepared: Prepared, beforeBuild?: () => Promise<unknown>): Promise<void> {
    if ((await this.install(prepared)) || prepared.server.setup.length === 0) return;
    await beforeBuild?.();
    await this.#runSteps(prepared.server.setup);
  }

  #once(dir: string, provideThere: () => Promise<boolean>): Promise<boolean> {
    const provided = this.#provided.get(dir) ?? provideThere();
    this.#provided.set(dir, provided);
    return provided;
  }

  /** Returns whether its steps were run. */
  async #runInstall({ steps, packages, isOptional }: Install, isBuilt: boolean): Promise<boolean> {
    const install = (): Promise<void> => this.#runSteps(steps);
    try {
      if (!packages) return await install().then(() => true);
      const installer = {
        install,
        runScripts: () => this.#runSteps(packages.scripts),
        isBuilt: isBuilt || packages.scripts.length > 0,
      };
      return await this.#once(packages.top, () => this.#installs.provide(this.place, packages, installer));
    } catch (error) {
      if (!isOptional || !(error instanceof ToolsurfaceError)) throw error;
      this.shared.log?.info(
        forLog(`The dependencies could not be installed, so that is left to \`setup\`. ${describeError(error)}`),
      );
      return false;
    }
  }
}
