// A run that cannot comment keeps its record in the Actions cache, where only the same pull request's runs can read it.
import type { Report } from "../../model/report.js";
import type { GitHub } from "../api/client.js";
import { readCached, writeCached } from "../runner/base-cache.js";
import type { Gate } from "../runner/result.js";
import { acceptByLabel, acceptedByLabel, openChanges } from "./label.js";
import { lastAddition } from "./pull-request.js";
import { changeId } from "./record.js";

/** Stores what the label has just accepted, or accepts what an earlier run stored. */
export async function syncCachedRecord(
  github: GitHub,
  report: Report,
  gate: Gate,
  pullNumber: number,
  stepKey: string,
): Promise<void> {
  if (gate.labelled === "no" || (gate.labelled === "earlier" && openChanges(report, gate).length === 0)) return;
  const addition = await lastAddition(github, pullNumber, gate.label);
  if (!addition) return;
  // A cache entry cannot be overwritten, so each addition of the label gets its own key.
  const key = `accepted-${addition.id}-${stepKey}`;
  if (gate.labelled === "now") return writeCached(key, acceptedByLabel(report, gate).map(changeId));
  acceptByLabel(report, gate, new Set(await readCached<string[]>(key)));
}
