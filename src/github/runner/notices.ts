import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import { explainFailure, type Outsider } from "../api/errors.js";
import { annotate } from "./annotations.js";
import { print } from "./log.js";

/** What could not be posted or fixed. That is worth a warning, but says nothing about the change, so it fails no check. */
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
