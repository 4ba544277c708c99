import type { Audit } from "../../model/audit.js";
import type { Log } from "../../shared/log.js";
import type { Env } from "../../shared/process/command.js";
export interface AuditOptions {
    /** A client's config. `-` is stdin. */
    file: string;
    /** A toolsurface.json, for its rule levels, clients and accepted pairs. Its servers are not started. */
    configFile?: string;
    /** Variables on top of the process's own. */
    env?: Env;
    /** The values of VS Code's `${input:ID}` variables, by id. */
    inputs?: Record<string, string>;
    /** Seconds for each server to start and list. */
    timeout?: number;
    log?: Log;
}
/** Lists the servers of a client's config, and no others. One that fails is named, and the rest are still reported. */
export declare function runAudit(options: AuditOptions): Promise<Audit>;
