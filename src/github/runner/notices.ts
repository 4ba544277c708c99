import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import { explainFailure, type Outsider } from "../api/errors.js";
import { annotate } from "./annotations.js";
import { print } from "./log.js";

/**
 * Collects failures to post or to open a fix. They are warnings and never fail the check, since they say nothing about
 * the change.
 */
export class Notices {
  readonly texts: string[] = [];
  readonly #outsider: Outsider | undefined;

  constructor(outsider?: Outsider) {
    this.#outsider = outsider;
  }

  add(text: string): void {
    this.texts.push(text);
    annotate("warning", text);
  }

  /** Runs `work`. If it fails, adds `consequence` with the cause. */
  async attempt<T>(consequence: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      const cause = explainFailure(error, this.#outsider);
      if (!cause || (error instanceof ToolsurfaceError && error.evidence)) print(describeError(error));
      this.add(`${consequence} ${cause ?? "The job's log has the error."}`);
      return undefined;
    }
  }
}
