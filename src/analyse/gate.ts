import type { Level } from "../model/names.js";
import type { Change, Report } from "../model/report.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { suggest } from "../shared/text/nearest.js";
import { joinWithAnd, plural, quote } from "../shared/text/quote.js";

export const FAIL_ON = ["error", "warning", "breaking", "tightened", "change", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** Reads a list such as "error,breaking". */
export function parseFailOn(text = ""): FailOn[] {
  return (text.match(/[^\s,]+/g) ?? ["error"]).map((word) => {
    const known = FAIL_ON.find((choice) => choice === word);
    if (!known)
      throw new ToolsurfaceError(`${quote(word)} is not a valid value for fail-on. ${suggest(word, FAIL_ON)}`);
    return known;
  });
}

/** Whether the choice is about changes, and so needs a base, rather than about findings. */
export function needsBase(choice: FailOn): boolean {
  return choice === "breaking" || choice === "tightened" || choice === "change";
}

/** The choice, if any, that cannot be decided without a comparison. */
export function gateOnChanges(failOn: readonly FailOn[]): FailOn | undefined {
  return failOn.includes("never") ? undefined : failOn.find(needsBase);
}

/** Whether `failOn` stops this change, unless it is accepted. */
export function stops(failOn: readonly FailOn[], { breaking, tightened }: Change): boolean {
  const choices: FailOn[] = breaking
    ? ["breaking", "tightened", "change"]
    : tightened
      ? ["tightened", "change"]
      : ["change"];
  return !failOn.includes("never") && choices.some((choice) => failOn.includes(choice));
}

/** The changes that fail the run. */
export function stoppedChanges({ servers }: Report, failOn: readonly FailOn[]): Change[] {
  return servers.flatMap(({ changes }) => changes.filter((change) => !change.accepted && stops(failOn, change)));
}

/** Why the run fails; empty if it passes. Throws if `failOn` asks about changes that could not be seen. */
export function failures({ servers }: Report, failOn: readonly FailOn[]): string[] {
  if (failOn.includes("never")) return [];
  const onChanges = gateOnChanges(failOn);
  if (onChanges && servers.some(({ comparison }) => comparison === "not-compared"))
    throw new ToolsurfaceError(
      `The base was not compared, so there is no way to tell whether fail-on ${quote(onChanges)} matches. The report says why.`,
    );

  const isNew = servers.some(({ comparison }) => comparison !== "no-base") ? "new " : "";
  const findings = (level: Level): number =>
    servers.flatMap((server) => server.findings).filter((found) => found.new && found.level === level).length;
  const changes = servers.flatMap((server) => server.changes).filter(({ accepted }) => !accepted);
  const counts: [boolean, number, string][] = [
    [failOn.includes("error") || failOn.includes("warning"), findings("error"), `${isNew}error`],
    [failOn.includes("warning"), findings("warning"), `${isNew}warning`],
    [
      failOn.includes("breaking") || failOn.includes("tightened"),
      changes.filter((change) => change.breaking).length,
      "breaking change",
    ],
    [failOn.includes("tightened"), changes.filter((change) => change.tightened).length, "tightened constraint"],
    [failOn.includes("change"), changes.length, "change"],
  ];
  return counts.filter(([applies, count]) => applies && count > 0).map(([, count, noun]) => plural(count, noun));
}

/**
 * Why the run fails, and how to accept an intended change: by `advice` if given, or else in the config. Undefined if
 * the run passes. Throws as `failures` does.
 */
export function explainGate(report: Report, failOn: readonly FailOn[], advice?: string): string | undefined {
  const reasons = failures(report, failOn);
  if (reasons.length === 0) return undefined;
  const failed = `Failed on ${joinWithAnd(reasons)}.`;
  const [first, ...others] = stoppedChanges(report, failOn);
  const ifIntended = `${failed} If the ${others.length > 0 ? "changes are" : "change is"} intended,`;
  if (first && advice) return `${ifIntended} ${advice}`;
  if (!first || !report.commits.base) return failed;
  const entry = JSON.stringify({ tool: first.tool, path: first.path || undefined, reason: "..." });
  return `${ifIntended} add an entry such as ${quote(entry, 300)} to \`acceptChanges\` in toolsurface.json.`;
}
