import type { SourceOptions } from "../../commands/check/options.js";
import type { Event } from "./event.js";
import type { Remote } from "./fetch.js";
import type { Inputs } from "./inputs.js";
import type { Step } from "./result.js";

/** What the parts of a check need to know about the run. */
export interface Job {
  inputs: Inputs;
  event: Event;
  step: Step;
  source: SourceOptions;
  remote: Remote;
  /** The commit that is checked out. */
  commit: string | undefined;
}
