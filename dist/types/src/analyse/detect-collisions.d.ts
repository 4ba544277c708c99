import type { Config } from "../model/config/config.js";
import type { Closest, Collision, Judgement } from "../model/report.js";
import type { Comparison } from "./comparisons.js";
export interface ServerCollisions {
    collisions: Collision[];
    /** Pairs that collided on the base and no longer do. */
    resolved: Collision[];
    closest: Closest[];
    /** Present if a language model was asked too. */
    judge?: Judgement;
}
/** By the server's name. */
export type CollisionsByServer = Map<string, ServerCollisions>;
/** The offline detector's pairs, within each server and across those that are mounted together. */
export declare function detectCollisions(comparisons: Comparison[], config: Config): CollisionsByServer;
