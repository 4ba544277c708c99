import type { Config } from "../../model/config/config.js";
import type { Level } from "../../model/names.js";
import type { Tool } from "../../model/tool.js";
import { RULES } from "./all.js";
import { readDefinition } from "./definition.js";
import { type IsExcepted, readExceptions } from "./exceptions.js";
import type { Base, ListFault, Rule, Settings, Subject } from "./rule.js";

/** A rule that is on, with the user's settings for it. */
export interface ActiveRule {
  rule: Rule;
  level: Level | undefined;
  isExcepted: IsExcepted;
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
    const { level, except } = typeof setting === "string" ? { level: setting } : (setting ?? {});
    return level === "off" ? [] : [{ rule, level, isExcepted: readExceptions(except) }];
  });
}

export function toolHits(tool: Tool, rules: ActiveRule[], settings: Settings): Hit[] {
  const definition = readDefinition(tool);
  const hits: Hit[] = [];
  for (const { rule, level, isExcepted } of rules) {
    if (!rule.checkTool || isExcepted(tool.name, "")) continue;
    for (const fault of rule.checkTool(definition, settings))
      if (!isExcepted(tool.name, fault.path))
        hits.push({ rule, level: level ?? fault.level ?? rule.level, tool: tool.name, fault });
  }
  return hits;
}

export function listHits(subject: Subject, rules: ActiveRule[], settings: Settings, base?: Base | null): Hit[] {
  return rules.flatMap(({ rule, level, isExcepted }) =>
    [...(rule.checkList?.(subject, settings, base) ?? [])]
      .filter(({ tool, otherTool, path }) => ![tool, otherTool].some((name) => name && isExcepted(name, path)))
      .map((fault) => ({ rule, level: level ?? fault.level ?? rule.level, tool: fault.tool ?? "", fault })),
  );
}
