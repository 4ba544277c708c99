import type { FailOn } from "../../analyse/gate.js";
import type { JudgeSettings } from "../../judge/settings.js";
import type { ServerEntry } from "../../model/config/config.js";
import type { CodemodName } from "../../model/names.js";

/** The Action's inputs, validated. */
export interface Inputs {
  server: ServerEntry;
  workspace: string;
  /** `working-directory`, absolute. */
  dir: string;
  configFile: string | undefined;
  base: string;
  asBuilt: boolean;
  failOn: FailOn[];
  acceptLabel: string;
  comment: "true" | "false" | "always";
  name: string;
  /** Undefined when no fix is wanted. Empty for the codemods that plain `toolsurface fix` runs. */
  fix: CodemodName[] | undefined;
  verify: string | undefined;
  mode: "auto" | "check" | "publish";
  token: string;
  judge: JudgeSettings | undefined;
}
