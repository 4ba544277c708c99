import type { Change } from "../../model/report.js";

/** A change as the diff finds it. Whether it is accepted is decided later. */
export type Difference = Omit<Change, "tightened" | "accepted">;
