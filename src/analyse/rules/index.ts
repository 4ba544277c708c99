import type { Config } from "../../model/config/config.js";
import type { Finding } from "../../model/report.js";
import { isModern } from "../../model/snapshot.js";
import { keyTools, type Tool } from "../../model/tool.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { mapGroups } from "../../shared/group-by.js";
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
import type { Base, Settings, Subject } from "./rule.js";

export { type MountedServer, RULES, type Subject };

export interface RuleResults {
  /** The head's, gravest first. With no base, all are new. */
  findings: Finding[];
  /** The base's errors and warnings that the head no longer has, in the tools and parameters that it still has. */
  resolved: Finding[];
}

export function runRules(head: Subject, givenBase: Base | null, config: Config): RuleResults {
  const base = givenBase && sharingTools(givenBase, head);
  const rules = activeRules(config);
  const settings = settingsFor(head, config);
  const baseSettings = settingsFor(base ?? head, config);
  // A renamed tool keeps its old faults, so the base's tools and hits go by the head's names.
  const headName = (name: string): string => base?.renames.get(name) ?? name;
  const baseTools = keyTools(
    base?.tools.map((tool) => (base.renames.has(tool.name) ? { ...tool, name: headName(tool.name) } : tool)) ?? [],
  );
  const softenHabit = habitSoftener(base?.tools ?? [], rules, baseSettings);

  const ofList = mapGroups(listHits(head, rules, settings, base), ({ tool }) => tool);
  const judged: JudgedHit[][] = [];
  const gone: Hit[][] = [];
  for (const [key, tool] of keyTools(head.tools)) {
    const all = toolHits(tool, rules, settings);
    const hits = withoutCovered(all, ofList.get(tool.name));
    const before = baseTools.get(key);
    if (!before) judged.push(markNew(hits.map(softenHabit), []));
    else if (settings.modern === baseSettings.modern && tool.raw === before.raw)
      judged.push(hits.map((hit) => ({ hit, isNew: false })));
    else {
      const had = toolHits(before, rules, baseSettings);
      judged.push(markNew(hits, had));
      gone.push(outsideRemovedParameters(missingFrom(all, withoutCovered(had)), before, tool));
    }
  }

  // Note-level rules run on the base only if the head breaks them, to tell whether the note is new. Resolved collisions
  // are left out, because the report lists them separately.
  const all = [...ofList.values()].flat();
  const broken = new Set(all.map(({ rule }) => rule));
  const needed = rules.filter(({ rule, level }) => broken.has(rule) || (level ?? rule.level) !== "note");
  const had = base ? listHits(base, needed, baseSettings).map((hit) => ({ ...hit, tool: headName(hit.tool) })) : [];
  const kept = new Set(["", ...head.tools.map(({ name }) => name)]);
  judged.push(markNew([...withoutCovered(ofList.get("") ?? []), ...all.filter(({ tool }) => tool)], had));
  gone.push(missingFrom(all, had).filter(({ rule, tool }) => kept.has(tool) && rule.id !== "collision"));

  return {
    findings: groupFindings(judged.flat(), chooseLibrary(head.tools, head.library)),
    resolved: groupResolved(
      gone.flat().filter(({ level }) => level !== "note"),
      head.tools,
    ),
  };
}

/** The base, with each unchanged tool replaced by the head's object for it, so that the tool is analysed only once. */
function sharingTools(base: Base, head: Subject): Base {
  const headTools = keyTools(head.tools);
  const tools = [...keyTools(base.tools)].map(([key, tool]) => {
    const twin = headTools.get(key);
    return twin && sameJson(twin.raw, tool.raw) ? twin : tool;
  });
  return { ...base, tools };
}

/** Leaves out faults in removed parameters, since removing a parameter does not count as fixing its fault. */
function outsideRemovedParameters(hits: Hit[], before: Tool, after: Tool): Hit[] {
  if (hits.length === 0) return hits;
  const [had, has] = [before, after].map((tool) => new Set(readDefinition(tool).parameters.map(({ path }) => path)));
  return hits.filter(({ fault: { path } }) => {
    const holders = [...path.matchAll(/[.[]|$/g)].map(({ index }) => path.slice(0, index));
    return !holders.some((holder) => had?.has(holder) && !has?.has(holder));
  });
}

/** Findings about the tool limits that the servers exceed together, when one client uses them all. */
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
