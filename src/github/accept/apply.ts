import { stoppedChanges } from "../../analyse/gate.js";
import type { Report } from "../../model/report.js";
import { quote } from "../../shared/text/quote.js";
import { connect } from "../api/client.js";
import type { PullRequest } from "../api/comment.js";
import type { Event } from "../runner/event.js";
import type { Inputs } from "../runner/inputs.js";
import { print } from "../runner/log.js";
import type { Notices } from "../runner/notices.js";
import type { Gate } from "../runner/result.js";
import type { RunContext } from "../runner/run-context.js";
import { syncCachedRecord } from "./cached-record.js";
import { acceptByLabel, openChanges, withdrawLabel } from "./label.js";
import { acceptFromPulls } from "./merged.js";
import { acceptOnPull, labelInEvent } from "./pull-request.js";

const lookUpFailed = (label: string): string => `toolsurface could not look up what the label ${quote(label)} accepts.`;

/** Marks the changes that a label accepts. Returns undefined for an event that has no pull request behind it. */
export async function applyLabel(
  report: Report,
  { inputs, event, step }: RunContext,
  notices: Notices,
): Promise<Gate | undefined> {
  const { pull } = event;
  if (!pull && event.queuedPull === undefined && event.pushed.length === 0) return undefined;
  const { acceptLabel: label, failOn, token } = inputs;
  const gate: Gate = { label, failOn, labelled: pull ? labelInEvent(pull, label) : "no" };
  if (openChanges(report, gate).length === 0) return gate;
  const failure = lookUpFailed(label);

  if (!pull) {
    if (token && stoppedChanges(report, failOn).length > 0)
      await notices.attempt(failure, () => acceptFromPulls(connect(event.repository, token), report, gate, event));
    return gate;
  }
  const posts = inputs.mode === "auto" && inputs.comment !== "false";
  if (token && (posts || pull.isRerun || gate.labelled !== "no")) {
    const github = connect(event.repository, token);
    const ask = (): Promise<Gate["labelled"]> => acceptOnPull(github, report, gate, pull);
    // If the request to GitHub fails, we rely on the event. That needs a warning only when the label was added earlier,
    // because the event does not say which changes it covers.
    const labelled = await (gate.labelled === "earlier" ? notices.attempt(failure, ask) : ask().catch(() => undefined));
    if (labelled) {
      gate.labelled = labelled;
      if (!posts || event.outsider === "fork")
        await syncCachedRecord(github, report, gate, pull.number, step.key).catch(() => print(failure));
      return gate;
    }
  }
  if (gate.labelled === "now") acceptByLabel(report, gate);
  return gate;
}

/** For `mode: publish`: a report file cannot prove that a pull request has the label, so GitHub is asked again. */
export async function confirmLabel(
  result: Report & { gate?: Gate },
  pull: PullRequest,
  { acceptLabel: label, token }: Inputs,
  event: Event,
  notices: Notices,
): Promise<void> {
  if (!result.gate) return;
  withdrawLabel(result, result.gate);
  const gate: Gate = { ...result.gate, label };
  if (label !== result.gate.label) {
    notices.add("The checking workflow has a different `accept-label`. Give both workflows the same one.");
    gate.labelled = "earlier";
  }
  result.gate = gate;
  if (openChanges(result, gate).length === 0) return;
  const ask = (): Promise<Gate["labelled"]> =>
    acceptOnPull(connect(event.repository, token), result, gate, { ...pull, action: "" });
  gate.labelled = (await notices.attempt(lookUpFailed(label), ask)) ?? "no";
}
