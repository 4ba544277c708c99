import type { Workspace } from "../../servers/find/workspace.js";
import type { Event } from "./event.js";
import type { Remote } from "./fetch.js";
import type { Inputs } from "./inputs.js";
import type { Step } from "./result.js";

/** What the parts of a check need to know about the run. */
export interface RunContext {
  inputs: Inputs;
  event: Event;
  step: Step;
  workspace: Workspace;
  remote: Remote;
  /** The commit that is checked out. */
  commit: string | undefined;
}
