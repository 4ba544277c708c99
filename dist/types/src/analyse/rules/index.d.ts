import type { Config } from "../../model/config/config.js";
import type { Finding } from "../../model/report.js";
import { RULES } from "./all.js";
import { type MountedServer } from "./checks/tool-cap.js";
import type { Base, Subject } from "./rule.js";
export { type MountedServer, RULES, type Subject };
export interface RuleResults {
    /** The head's, gravest first. With no base, all are new. */
    findings: Finding[];
    /** The base's errors and warnings that the head no longer has, in the tools and parameters that it still has. */
    resolved: Finding[];
}
export declare function runRules(head: Subject, givenBase: Base | null, config: Config): RuleResults;
/** Findings about the tool limits that the servers exceed together, when one client uses them all. */
export declare function sharedCapFindings(servers: MountedServer[], config: Config): Finding[];
export declare function checkRuleSettings({ rules, clients }: Config): void;
