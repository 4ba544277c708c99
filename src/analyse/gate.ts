import type { Level } from "../model/names.js";
import type { Report } from "../model/report.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { suggest } from "../shared/text/nearest.js";
import { plural, quote } from "../shared/text/quote.js";

const FAIL_ON = ["error", "warning", "breaking", "change", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** Reads a list such as "error,breaking". */
export function parseFailOn(text = ""): FailOn[] {
  return (text.match(/[^\s,]+/g) ?? ["error"]).map((word) => {
    const known = FAIL_ON.find((choice) => choice === word);
    if (!known) throw new ToolsurfaceError(`fail-on does not take ${quote(word)}. ${suggest(word, FAIL_ON)}`);
    return known;
  });
}

/** The choice, if any, that cannot be decided without a comparison. */
export function gateOnChanges(failOn: readonly FailOn[]): FailOn | undefined {
  return failOn.includes("never") ? undefined : failOn.find((choice) => choice === "breaking" || choice === "change");
}

/** Why the run fails; empty if it passes. Throws if `failOn` asks about changes that could not be seen. */
export function failures({ servers }: Report, failOn: readonly FailOn[]): string[] {
  if (failOn.includes("never")) return [];
  const needsBase = gateOnChanges(failOn);
  if (needsBase && servers.some(({ comparison }) => comparison === "not-compared"))
    throw new ToolsurfaceError(
      `The base was not compared, so fail-on ${quote(needsBase)} cannot be decided. See the report's note on why.`,
    );

  const isNew = servers.some(({ comparison }) => comparison !== "no-base") ? "new " : "";
  const findings = (level: Level): number =>
    servers.flatMap((server) => server.findings).filter((found) => found.new && found.level === level).length;
  const changes = servers.flatMap((server) => server.changes);
  const counts: [boolean, number, string][] = [
    [failOn.includes("error") || failOn.includes("warning"), findings("error"), `${isNew}error`],
    [failOn.includes("warning"), findings("warning"), `${isNew}warning`],
    [failOn.includes("breaking"), changes.filter((change) => change.breaking).length, "breaking change"],
    [failOn.includes("change"), changes.length, "change"],
  ];
  return counts.filter(([applies, count]) => applies && count > 0).map(([, count, noun]) => plural(count, noun));
}
