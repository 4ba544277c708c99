import type { Config } from "../../model/config/config.js";
import type { Collision, Counts } from "../../model/report.js";
export interface Part {
    tools: string[];
    counts: Counts;
}
export interface ProposedServer extends Part {
    /** The name of its first job, or `shared` for the tools that the jobs of several servers need. */
    name: string;
    /** The jobs that rely mainly on this server. For `shared`, all the jobs that need it. */
    jobs: string[];
    /** The pairs that are still together. */
    collisions: Collision[];
}
/** A piece of work, and the tools that it used. */
export interface Job {
    name: string;
    tools: string[];
}
export interface Split {
    version: 1;
    /** Of the server as it is. */
    counts: Counts;
    servers: ProposedServer[];
    unused: Part;
    /** Pairs that collide today, and that no proposed server holds both of. */
    separatedCollisions: Collision[];
    /** Jobs that need more than one server, not counting `shared`. */
    spanningJobs: {
        job: string;
        servers: string[];
    }[];
    /** Names in the jobs that the server does not list. */
    unknownTools: string[];
}
/** Divides a tool list into servers by which tools the jobs use together. Each tool is in one part. */
export declare function proposeSplit(list: readonly unknown[], jobs: readonly Job[], accepted?: Config["ignorePairs"]): Split;
