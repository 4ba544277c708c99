import { accept, changesOf } from "../../analyse/accept.js";
import { stops } from "../../analyse/gate.js";
import type { Change, Report } from "../../model/report.js";
import { quote } from "../../shared/text/quote.js";
import type { Gate } from "../runner/result.js";
import { changeId, writeRecord } from "./record.js";

const reasonOf = (label: string): string => `The pull request has the label ${quote(label)}.`;

/** GitHub ignores case in label names. */
export function hasLabel(labels: { name?: string }[] | undefined, label: string): boolean {
  return labels?.some(({ name }) => name?.toLowerCase() === label.toLowerCase()) ?? false;
}

/** The changes that the label would accept, and that nothing has accepted so far. */
export function openChanges(report: Report, { failOn }: Pick<Gate, "failOn">): Change[] {
  return changesOf(report).filter(
    (change) => !change.accepted && (change.breaking || change.tightened || stops(failOn, change)),
  );
}

/** Accepts the changes that `record` holds, or all of them without one. */
export function acceptByLabel(report: Report, gate: Pick<Gate, "label" | "failOn">, record?: Set<string>): void {
  const covered = openChanges(report, gate).filter((change) => !record || record.has(changeId(change)));
  accept(covered, reasonOf(gate.label));
}

export function acceptedByLabel(report: Report, { label }: Gate): Change[] {
  return changesOf(report).filter(({ acceptedReason }) => acceptedReason === reasonOf(label));
}

/** Undoes every acceptance that came from the label, and keeps those from the config. */
export function withdrawLabel(report: Report, { label }: Gate): void {
  for (const change of changesOf(report))
    if ((change.acceptedReason ?? reasonOf(label)) === reasonOf(label))
      Object.assign(change, { accepted: false, acceptedReason: undefined });
}

/** The record that our comment should hold after this run, given the one that it holds now ("" for none). */
export function nextRecord(report: Report, gate: Gate, earlier: string): string {
  const { labelled } = gate;
  // Without a comparison no change was seen, which must not wipe out what was accepted.
  if (labelled === "now" && report.servers.every(({ comparison }) => comparison !== "not-compared"))
    return writeRecord(acceptedByLabel(report, gate));
  return earlier || (labelled === "no" ? "" : writeRecord([]));
}

/** How to accept the changes that still fail, as the end of "If the change is intended, ...". */
export function labelAdvice({ label, labelled }: Gate): string {
  return labelled === "earlier"
    ? `remove the label ${quote(label)} and add it again. It covers only the changes that were checked when it was added.`
    : `add the label ${quote(label)} to the pull request.`;
}
