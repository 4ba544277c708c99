import type { Change } from "../../model/report.js";

/** What a change does to callers. A change with no grade is compatible. */
export type Grade = "breaking" | "tightened";

/** A change as the diff finds it. Whether it is accepted is decided later. */
export type Difference = Omit<Change, "breaking" | "tightened" | "accepted"> & { grade?: Grade };

/** A difference within one tool, prompt or resource template. */
export type Edit = Omit<Difference, "tool" | "kind">;

export function breakingIf(condition: boolean): Grade | undefined {
  return condition ? "breaking" : undefined;
}

export function toChange({ tool, kind, path, grade, ...rest }: Difference): Change {
  return {
    tool,
    kind,
    path,
    breaking: grade === "breaking",
    tightened: grade === "tightened",
    accepted: false,
    ...rest,
  };
}
