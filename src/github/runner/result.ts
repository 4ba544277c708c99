import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { FailOn } from "../../analyse/gate.js";
import type { Report } from "../../model/report.js";
import { foldersUp } from "../../shared/paths.js";
import type { Inputs } from "./inputs.js";

/** Which use of the Action a result comes from. */
export interface Step {
  /** Tells this step's comment apart from those of other workflows, jobs, matrix entries and steps. */
  key: string;
  name: string;
  /** `working-directory`, from the workspace. "" for the workspace itself. */
  directory: string;
  /** Whether that is in a JavaScript or TypeScript project, the only kind that codemods can fix. */
  hasPackage: boolean;
}

/** What fails the run, and what the label that accepts changes did about it. */
export interface Gate {
  failOn: FailOn[];
  label: string;
  /** When the pull request got the label: while the checked commit was its head, before that, or not at all. */
  labelled: "now" | "earlier" | "no";
}

/** What a run found. This is also the `report-json` file. */
export type Result = ((Report & { gate?: Gate }) | { version: 1; notChecked: string; lacksSecrets: boolean }) & {
  step: Step;
};

export function digest(value: unknown): string {
  const hash = createHash("sha256");
  return hash.update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

export function describeStep({ name, workspace, dir }: Inputs): Step {
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
  const directory = relative(workspace, dir).replaceAll("\\", "/");
  return {
    key: digest([GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, name, directory]),
    name,
    directory,
    hasPackage: foldersUp(dir, workspace).some((folder) => existsSync(join(folder, "package.json"))),
  };
}
