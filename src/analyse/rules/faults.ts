import type { Config } from "../../model/config/config.js";
import type { Level } from "../../model/names.js";
import type { Tool } from "../../model/tool.js";
import { RULES } from "./all.js";
import { readDefinition } from "./definition.js";
import type { ListFault, Rule, Settings, Subject } from "./rule.js";

/** A rule that is on, with the user's settings for it. */
export interface ActiveRule {
  rule: Rule;
  level: Level | undefined;
  except: Set<string>;
}

export interface Hit {
  rule: Rule;
  level: Level;
  /** "" for the whole server. */
  tool: string;
  fault: ListFault;
}

export function activeRules({ rules = {} }: Config): ActiveRule[] {
  return RULES.flatMap((rule) => {
    const setting = rules[rule.id];
    const { level, except = [] } = typeof setting === "string" ? { level: setting } : (setting ?? {});
    return level === "off" ? [] : [{ rule, level, except: new Set(except) }];
  });
}

export function toolHits(tool: Tool, rules: ActiveRule[], settings: Settings): Hit[] {
  const definition = readDefinition(tool);
  const hits: Hit[] = [];
  for (const { rule, level, except } of rules) {
    if (!rule.checkTool || except.has(tool.name)) continue;
    for (const fault of rule.checkTool(definition, settings))
      hits.push({ rule, level: level ?? fault.level ?? rule.level, tool: tool.name, fault });
  }
  return hits;
}

export function listHits(subject: Subject, rules: ActiveRule[], settings: Settings): Hit[] {
  return rules.flatMap(({ rule, level, except }) =>
    [...(rule.checkList?.(subject, settings) ?? [])]
      .filter(({ tool, otherTool }) => ![tool, otherTool].some((name) => name && except.has(name)))
      .map((fault) => ({ rule, level: level ?? fault.level ?? rule.level, tool: fault.tool ?? "", fault })),
  );
}
