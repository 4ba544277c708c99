import type { Change } from "../../model/report.js";
import type { Snapshot } from "../../model/snapshot.js";
/** Every difference between two snapshots, the most important first. */
export declare function findChanges(base: Snapshot, head: Snapshot): Change[];
