import type { Config } from "../model/config/config.js";
import type { Report } from "../model/report.js";
import type { Side } from "../model/side.js";
import { type Snapshot } from "../model/snapshot.js";
import { type Comparison, compareSides } from "./comparisons.js";
import { type CollisionsByServer, detectCollisions } from "./detect-collisions.js";
export { checkRuleSettings as checkSettings } from "./rules/index.js";
export { compareSides, detectCollisions };
/** Pure: the same lists and collisions give the same report. */
export declare function analyse(comparisons: Comparison[], collisions: CollisionsByServer, config: Config, commits?: Report["commits"]): Report;
/** The report on lists that are at hand, with the offline detector's collisions. */
export declare function analyseSides(heads: Side[], bases: Side[] | undefined, config: Config): Report;
/** The report on a list that is already at hand. */
export declare function analyseSnapshots(head: Snapshot, base?: Snapshot, config?: Config): Report;
/** Loads data and compiles patterns, for a caller that is waiting for servers anyway. */
export declare function warmUp(): void;
