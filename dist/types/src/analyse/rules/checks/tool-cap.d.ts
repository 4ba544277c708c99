import type { Client } from "../clients.js";
import type { ListFault, Rule } from "../rule.js";
export interface MountedServer {
    name: string;
    tools: number;
    /** How many it had on the base. */
    baseTools?: number;
}
export declare const toolCap: Rule;
export declare function sharedCapFaults(servers: MountedServer[], clients: Client[]): ListFault[];
