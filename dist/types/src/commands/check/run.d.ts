import type { Report } from "../../model/report.js";
import { type Workspace } from "../../servers/find/workspace.js";
import type { CheckOptions, CheckSettings } from "./options.js";
/** The whole pipeline up to the report: list both sides at once, then analyse. */
export declare function runCheck(options: CheckOptions): Promise<Report>;
export declare function checkWorkspace(workspace: Workspace, options: CheckSettings): Promise<Report>;
