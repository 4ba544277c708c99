import { basename } from "node:path";
import type { ts } from "ts-morph";
import type { CentralEdit } from "./central.js";
import type { Codemod, Context, Verdict } from "./codemod.js";
import { splice } from "./edit/edits.js";
import { pathOf } from "./project/project.js";
import { whyNoImports } from "./runtime/surroundings.js";
import type { Sites } from "./sites/sites.js";
import { lineOf } from "./syntax/nodes.js";
import { COVERED_CENTRALLY, type Edit, type Outcome } from "./types.js";

export interface Decision {
  outcomes: Omit<Outcome, "codemod">[];
  edits: Edit[];
  /** The servers whose tools are not all fixed, since they would need a central edit and cannot take one. */
  leftOut: { node: ts.Node; reason: string }[];
  /** Some edit may change many lines. */
  reindents: boolean;
}

const SUPPRESSES_NEXT_LINE = /(biome-ignore|-disable-next-line|@ts-expect-error|@ts-ignore).*\r?\n.*$/;

/**
 * A formatter may move wrapped code to another line, away from a comment such as `eslint-disable-next-line` that
 * applies to it.
 */
function whySuppressionBreaks({ project, isFormatted }: Context, edits: Edit[]): string | undefined {
  const isBelowComment = ({ file, start, role }: Edit): boolean =>
    role === "opening" &&
    SUPPRESSES_NEXT_LINE.test(project.textOf(file).slice(Math.max(0, start - 400), start)) &&
    isFormatted(file);
  return edits.some(isBelowComment) ? "a comment silences a check on the line that would be reformatted" : undefined;
}

/** Turns an in-place edit that cannot be made into an `outside` verdict, which leaves it to the central edit. */
function checkEditable(verdict: Verdict, context: Context, canBeCentral: boolean): Verdict {
  if (verdict.kind !== "edit") return verdict;
  const { project } = context;
  const { edits, needs, node, inPlaceOnly } = verdict;
  const frozen = edits.map(({ file }) => project.whyFrozen(project.parse(file))).find(Boolean);
  const unwise =
    canBeCentral &&
    ((needs && whyNoImports(project, pathOf(node))) || (!inPlaceOnly && whySuppressionBreaks(context, edits)));
  const reason = frozen ?? unwise;
  return reason ? { ...verdict, kind: "outside", reason } : verdict;
}

/** Fixes one group of sites: each in place if all can be, and otherwise where the servers are constructed. */
export function decide(codemod: Codemod, sites: Sites, centrals: CentralEdit[], context: Context): Decision {
  const { linker, project, settings } = context;
  const { option } = codemod;
  const suitable = centrals.filter(({ construction }) => codemod.canHarden(construction));
  const inspected = codemod.inspect(sites, context);
  const wishes = new Map(
    suitable.map((host) => {
      const value = codemod.optionValue(inspected, settings, host.present(option));
      const parts = codemod.parts(host.construction, value, { sites, verdicts: inspected, project });
      return [host, { value, parts, whyNot: host.whyNot(parts) }];
    }),
  );
  const hosts = suitable.filter((host) => host.isOn(option) || !wishes.get(host)?.whyNot);
  const verdicts = inspected.map((verdict) => checkEditable(verdict, context, hosts.length > 0));
  const causes = verdicts.filter(({ kind, inPlaceOnly }) => kind === "outside" && !inPlaceOnly);
  const cause = causes.find(({ isGuess }) => !isGuess) ?? causes[0];
  const wasCentral = hosts.some((host) => host.isOn(option));
  const isAsked = settings.central || (context.form === "central" && option === "closeSchemas");
  // If there is a central edit already, `spotlight` joins it. That is a smaller change than wrapping each handler, and
  // breaks fewer tests.
  const joins =
    option === "spotlight" &&
    hosts.length === suitable.length &&
    hosts.some(({ isPresent }) => isPresent) &&
    verdicts.every(({ kind, wrapper }) => kind !== "already" && !wrapper);
  const isCentral = hosts.length > 0 && (isAsked || !!cause || wasCentral || joins);

  const decision: Decision = { outcomes: [], edits: [], leftOut: [], reindents: false };
  for (const [{ construction }, { whyNot }] of isCentral || cause ? wishes : [])
    if (whyNot && !(wasCentral && hosts.some((host) => host.construction === construction)))
      decision.leftOut.push({ node: construction.node, reason: whyNot });
  const report = (
    verdict: Pick<Verdict, "node" | "tools" | "partly" | "wrapper">,
    status: Outcome["status"],
    reason: string,
    more: Partial<Outcome> = {},
  ): void => {
    const { node, tools, partly = false } = verdict;
    decision.outcomes.push({
      status,
      file: pathOf(node),
      line: lineOf(node),
      tools,
      reason,
      central: false,
      partly,
      wrapped: wasCentral || status === "already" || !!verdict.wrapper,
      standaloneEdits: [],
      ...more,
    });
  };
  const unwrapHandler = ({ wrapper }: Verdict): boolean => {
    const [handler] = wrapper?.arguments ?? [];
    if (!wrapper || !handler || project.whyFrozen(wrapper)) return false;
    decision.edits.push(
      splice(wrapper, wrapper.getStart(), handler.getStart(), ""),
      splice(wrapper, handler.end, wrapper.end, ""),
    );
    linker.drop(wrapper);
    return true;
  };

  let centralChanged = false;
  for (const [host, { value, parts, whyNot }] of isCentral ? wishes : []) {
    const site = { node: host.construction.node, tools: [] };
    const changed = !whyNot && host.set(option, value, parts);
    centralChanged ||= changed;
    const why = settings.central
      ? ""
      : cause
        ? `, since at ${basename(pathOf(cause.node))}:${lineOf(cause.node)} ${cause.reason}`
        : isAsked
          ? ", since an edit to each tool would change far more lines"
          : "";
    if (whyNot && !host.isOn(option)) report(site, "declined", whyNot);
    else
      report(site, changed ? "changed" : "already", `one edit covers every tool of this server${changed ? why : ""}`, {
        central: true,
      });
  }

  const constructions = new Set<unknown>(suitable.map(({ construction }) => construction.node));
  for (const verdict of verdicts) {
    const isCovered = isCentral && !verdict.inPlaceOnly;
    if (verdict.kind === "declined" && !(isCovered && verdict.isSpared)) {
      if (unwrapHandler(verdict)) report(verdict, "changed", `${verdict.reason}, so its wrapper is removed`);
      else report(verdict, "declined", verdict.reason);
    } else if (isCovered && (verdict.wrapper || (verdict.kind === "already" && option === "spotlight"))) {
      const status = unwrapHandler(verdict) ? "changed" : "declined";
      report(
        verdict,
        status,
        status === "changed" ? "now covered where the server is constructed" : "wrapped twice: remove this wrapper",
        { central: true },
      );
    } else if (verdict.kind === "already") report(verdict, "already", verdict.reason);
    else if (isCovered) {
      if (!constructions.has(verdict.node) || verdict.tools.length > 0)
        report(verdict, centralChanged ? "changed" : "already", COVERED_CENTRALLY, {
          central: true,
        });
    } else if (verdict.kind === "edit") {
      const { edits, imports = [], needs } = verdict;
      decision.edits.push(...imports, ...edits);
      decision.reindents ||= !!verdict.reindents;
      const isComplete = (!needs || linker.need(project.parse(edits[0]?.file ?? ""), needs)) && imports.length === 0;
      report(verdict, "changed", verdict.reason, { standaloneEdits: isComplete ? verdict.edits : [] });
    } else {
      const noHost =
        [...wishes.values()][0]?.whyNot ??
        "the server is not constructed under the given path, so no central edit is possible";
      report(
        verdict,
        "declined",
        verdict.inPlaceOnly || noHost === verdict.reason ? verdict.reason : `${verdict.reason}, and ${noHost}`,
      );
    }
  }
  // Two sites can share a definition or an import, and so ask for the same edit.
  decision.edits = [...new Map(decision.edits.map((edit) => [JSON.stringify(edit), edit])).values()];
  return decision;
}
