import type { Config } from "../../model/config/config.js";
import type { Finding } from "../../model/report.js";
import { isModern } from "../../model/snapshot.js";
import { keyTools, type Tool } from "../../model/tool.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { sameJson } from "../../shared/json.js";
import { suggest } from "../../shared/text/nearest.js";
import { quote } from "../../shared/text/quote.js";
import { RULES } from "./all.js";
import { type MountedServer, sharedCapFaults, toolCap } from "./checks/tool-cap.js";
import { CLIENTS, chooseClients } from "./clients.js";
import { readDefinition } from "./definition.js";
import { activeRules, type Hit, listHits, toolHits } from "./faults.js";
import { groupFindings, groupResolved, type JudgedHit, markNew, missingFrom, withoutCovered } from "./findings.js";
import { habitSoftener } from "./habits.js";
import { chooseLibrary } from "./library.js";
import type { Settings, Subject } from "./rule.js";

export { type MountedServer, RULES, type Subject };

/** The head's findings, gravest first. With no base, all are new. */
export function runRules(head: Subject, base: Subject | null, config: Config): Finding[] {
  const rules = activeRules(config);
  const settings = settingsFor(head, config);
  const baseSettings = settingsFor(base ?? head, config);
  const baseTools = keyTools(base?.tools ?? []);
  const softenHabit = habitSoftener(base?.tools ?? [], rules, baseSettings);

  const listed = listHits(head, rules, settings, base);
  const ofList = [...withoutCovered(listed.filter(({ tool }) => !tool)), ...listed.filter(({ tool }) => tool)];
  const covering = ofList.filter(({ fault }) => fault.covers);
  const ofTools = [...keyTools(head.tools)].flatMap(([key, tool]): JudgedHit[] => {
    const alsoCovering = covering.filter((hit) => hit.tool === tool.name);
    const hits = withoutCovered(toolHits(tool, rules, settings), alsoCovering);
    const before = baseTools.get(key);
    if (!before || hits.length === 0) return markNew(hits.map(softenHabit), []);
    if (settings.modern === baseSettings.modern && sameJson(tool.raw, before.raw))
      return hits.map((hit) => ({ hit, isNew: false }));
    return markNew(hits, toolHits(before, rules, baseSettings));
  });

  const broken = rules.filter(({ rule }) => ofList.some((hit) => hit.rule === rule));
  const judged = [...ofTools, ...markNew(ofList, base ? listHits(base, broken, baseSettings) : [])];
  return groupFindings(judged, chooseLibrary(head.tools, head.library));
}

/** The base's errors and warnings that the head no longer has, in the tools and parameters that it still has. Collisions are left out. */
export function resolvedFindings(head: Subject, base: Subject, config: Config): Finding[] {
  const rules = activeRules(config).filter(({ rule }) => rule.id !== "collision");
  const [settings, baseSettings] = [settingsFor(head, config), settingsFor(base, config)];
  const headTools = keyTools(head.tools);
  const ofTools = [...keyTools(base.tools)].flatMap(([key, before]): Hit[] => {
    const tool = headTools.get(key);
    if (!tool || sameJson(tool.raw, before.raw)) return [];
    const gone = missingFrom(toolHits(tool, rules, settings), withoutCovered(toolHits(before, rules, baseSettings)));
    return gone.filter(({ fault }) => !isInRemovedParameter(fault.path, before, tool));
  });

  const grave = rules.filter(({ rule, level }) => (level ?? rule.level) !== "note");
  const kept = new Set(["", ...head.tools.map(({ name }) => name)]);
  const had = listHits(base, grave, baseSettings).filter(({ tool }) => kept.has(tool));
  const broken = grave.filter(({ rule }) => had.some((hit) => hit.rule === rule));
  const resolved = [...ofTools, ...missingFrom(listHits(head, broken, settings), had)];
  return groupResolved(resolved.filter(({ level }) => level !== "note"));
}

/** Whether a path lies in a parameter that the tool no longer has. */
function isInRemovedParameter(path: string, before: Tool, after: Tool): boolean {
  const innermost = readDefinition(before).parameters.findLast((parameter) =>
    `${path}.`.startsWith(`${parameter.path}.`),
  );
  return (
    innermost !== undefined && !readDefinition(after).parameters.some((parameter) => parameter.path === innermost.path)
  );
}

/** The caps that servers pass together, when one client mounts them all. */
export function sharedCapFindings(servers: MountedServer[], config: Config): Finding[] {
  const active = activeRules(config).find(({ rule }) => rule === toolCap);
  if (!active) return [];
  const hitsOf = (mounted: MountedServer[]): Hit[] =>
    sharedCapFaults(mounted, chooseClients(config.clients)).map((fault) => ({
      rule: toolCap,
      level: active.level ?? fault.level ?? toolCap.level,
      tool: "",
      fault,
    }));
  const before = servers.map(({ name, baseTools = 0 }) => ({ name, tools: baseTools }));
  return groupFindings(markNew(hitsOf(servers), hitsOf(before)));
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
