import type { Config } from "../../model/config/config.js";
import type { Finding } from "../../model/report.js";
import { isModern } from "../../model/snapshot.js";
import { keyTools } from "../../model/tool.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { sameJson } from "../../shared/json.js";
import { suggest } from "../../shared/text/nearest.js";
import { quote } from "../../shared/text/quote.js";
import { RULES } from "./all.js";
import { CLIENTS, chooseClients } from "./clients.js";
import { activeRules, listHits, toolHits } from "./faults.js";
import { groupFindings, type JudgedHit, markNew, withoutCovered } from "./findings.js";
import type { Settings, Subject } from "./rule.js";

export { RULES, type Subject };

/** The head's findings, gravest first. With no base, all are new. */
export function runRules(head: Subject, base: Subject | null, config: Config): Finding[] {
  const rules = activeRules(config);
  const settings = settingsFor(head, config);
  const baseSettings = settingsFor(base ?? head, config);
  const baseTools = keyTools(base?.tools ?? []);

  const ofTools = [...keyTools(head.tools)].flatMap(([key, tool]): JudgedHit[] => {
    const hits = withoutCovered(toolHits(tool, rules, settings));
    const before = baseTools.get(key);
    if (!before || hits.length === 0) return markNew(hits, []);
    if (settings.modern === baseSettings.modern && sameJson(tool.raw, before.raw))
      return hits.map((hit) => ({ hit, isNew: false }));
    return markNew(hits, toolHits(before, rules, baseSettings));
  });

  const hits = listHits(head, rules, settings);
  const broken = rules.filter(({ rule }) => hits.some((hit) => hit.rule === rule));
  return groupFindings([...ofTools, ...markNew(hits, base ? listHits(base, broken, baseSettings) : [])]);
}

function settingsFor({ listing: { snapshot } }: Subject, { clients, budgets = {} }: Config): Settings {
  // A saved result names no protocol version, but only a modern one has a `resultType`.
  const modern = snapshot.protocolVersion === null ? snapshot.resultType !== undefined : isModern(snapshot);
  return { clients: chooseClients(clients), budgets, modern };
}

export function checkRuleSettings({ rules = {}, clients = [] }: Config): void {
  checkNames("rules", "rule", Object.keys(rules), RULES);
  checkNames("clients", "client", clients, CLIENTS);
}

function checkNames(setting: string, noun: string, names: string[], known: readonly { id: string }[]): void {
  const ids = known.map(({ id }) => id);
  const unknown = names.find((name) => !ids.includes(name));
  if (unknown !== undefined)
    throw new ToolsurfaceError(
      `The ${quote(setting)} setting names an unknown ${noun}, ${quote(unknown)}. ${suggest(unknown, ids)}`,
    );
}
