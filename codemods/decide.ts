import { basename } from "node:path";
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
}

/** An in-place edit that cannot be made here is left to the construction. */
function checkEditable(verdict: Verdict, { project }: Context, canBeCentral: boolean): Verdict {
  if (verdict.kind !== "edit") return verdict;
  const reason =
    verdict.edits.map(({ file }) => project.whyFrozen(project.parse(file))).find(Boolean) ??
    (verdict.needs && canBeCentral ? whyNoImports(project, pathOf(verdict.node)) : undefined);
  return reason ? { ...verdict, kind: "outside", reason } : verdict;
}

/** Fixes one group of sites: each in place if all can be, and otherwise where the servers are constructed. */
export function decide(codemod: Codemod, sites: Sites, centrals: CentralEdit[], context: Context): Decision {
  const { linker, project, settings } = context;
  const suitable = centrals.filter(({ construction }) => codemod.canHarden(construction));
  const hosts = suitable.filter((central) => central.isOn(codemod.option) || !central.whyNot());
  const verdicts = codemod.inspect(sites, context).map((verdict) => checkEditable(verdict, context, hosts.length > 0));
  const cause = verdicts.find(({ kind, inPlaceOnly }) => kind === "outside" && !inPlaceOnly);
  const wasCentral = hosts.some((host) => host.isOn(codemod.option));
  const isCentral = hosts.length > 0 && (settings.central || !!cause || wasCentral);

  const decision: Decision = { outcomes: [], edits: [] };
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
  for (const host of isCentral ? suitable : []) {
    const site = { node: host.construction.node, tools: [] };
    const whyNot = host.whyNot();
    const changed =
      !whyNot && host.set(codemod.option, codemod.optionValue(verdicts, settings, host.present(codemod.option)));
    centralChanged ||= changed;
    const why =
      cause && !settings.central
        ? `, since at ${basename(pathOf(cause.node))}:${lineOf(cause.node)} ${cause.reason}`
        : "";
    if (whyNot && !host.isOn(codemod.option)) report(site, "declined", whyNot);
    else
      report(site, changed ? "changed" : "already", `one edit covers every tool of this server${changed ? why : ""}`, {
        central: true,
      });
  }

  const constructions = new Set<unknown>(suitable.map(({ construction }) => construction.node));
  for (const verdict of verdicts) {
    const isCovered = isCentral && !verdict.inPlaceOnly;
    if (verdict.kind === "declined") {
      if (unwrapHandler(verdict)) report(verdict, "changed", `${verdict.reason}, so its wrapper is removed`);
      else report(verdict, "declined", verdict.reason);
    } else if (isCovered && (verdict.wrapper || (verdict.kind === "already" && codemod.option === "spotlight"))) {
      const status = unwrapHandler(verdict) ? "changed" : "declined";
      report(
        verdict,
        status,
        status === "changed" ? "now covered where the server is constructed" : "wrapped twice: remove this wrapper",
        { central: true },
      );
    } else if (verdict.kind === "already") report(verdict, "already", verdict.reason);
    else if (isCovered) {
      if (!constructions.has(verdict.node))
        report(verdict, centralChanged ? "changed" : "already", COVERED_CENTRALLY, {
          central: true,
        });
    } else if (verdict.kind === "edit") {
      decision.edits.push(...verdict.edits);
      const isComplete = !verdict.needs || linker.need(project.parse(verdict.edits[0]?.file ?? ""), verdict.needs);
      report(verdict, "changed", verdict.reason, { standaloneEdits: isComplete ? verdict.edits : [] });
    } else {
      const noHost = suitable[0]?.whyNot() ?? "no server construction that could take the edit is in the given path";
      report(
        verdict,
        "declined",
        verdict.inPlaceOnly || noHost === verdict.reason ? verdict.reason : `${verdict.reason}, and ${noHost}`,
      );
    }
  }
  return decision;
}
