import type { Config } from "../../model/config/config.js";
import type { Closest, Collision } from "../../model/report.js";
import { type Tool } from "../../model/tool.js";
type Accepted = Config["ignorePairs"];
export declare const pairKey: ({ a, b }: Pick<Collision, "a" | "b">) => string;
/** The pairs of tools that one request would fit equally well, strongest evidence first. */
export declare function findCollisions(tools: readonly unknown[]): Collision[];
/** With no base, every pair is new. */
export declare function compareCollisions(head: Tool[], base: Tool[] | null, accepted: Accepted): {
    collisions: Collision[];
    resolved: Collision[];
    closest: Closest[];
};
/** For servers that are mounted together. Each pair once, under the server that holds `a`, with `b` as `server/tool`. */
export declare function crossServerCollisions(servers: {
    name: string;
    head: Tool[];
    base: Tool[] | null;
}[], accepted: Accepted): Map<string, Collision[]>;
export {};
