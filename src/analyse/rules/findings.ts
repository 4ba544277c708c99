import type { Library } from "../../model/library.js";
import { LEVELS } from "../../model/names.js";
import type { Finding } from "../../model/report.js";
import type { Tool } from "../../model/tool.js";
import { mapGroups } from "../../shared/group-by.js";
import { joinWithAnd, quoteList, shorten } from "../../shared/text/quote.js";
import { RULES } from "./all.js";
import type { Hit } from "./faults.js";

// Each site repeats its tool's name, so the name is capped to keep a huge name with many sites from bloating the
// report.
const LONGEST_NAME = 1000;

export interface JudgedHit {
  hit: Hit;
  isNew: boolean;
}

/**
 * Drops those of a tool's hits that another rule's hit, here or in `others`, already covers. A lesser fault never hides
 * a graver one, and only a refusal hides a refusal.
 */
export function withoutCovered(hits: Hit[], others: Hit[] = []): Hit[] {
  const coveredBy = new Map<string, Hit>();
  for (const hit of [...others, ...hits])
    for (const path of hit.fault.covers ?? []) if (rank(hit) < rank(coveredBy.get(path))) coveredBy.set(path, hit);
  return hits.filter((hit) => {
    const cover = coveredBy.get(hit.fault.path);
    return cover?.rule === hit.rule || rank(hit) < rank(cover) || (hit.fault.refusal && !cover?.fault.refusal);
  });
}

/** A fault is old if the base had it too, at least as grave and as large. */
export function markNew(hits: Hit[], baseHits: Hit[]): JudgedHit[] {
  const known = new Map<string, Hit>();
  for (const hit of baseHits) if (rank(hit) < rank(known.get(identityOf(hit)))) known.set(identityOf(hit), hit);
  return hits.map((hit) => {
    const old = known.size > 0 ? known.get(identityOf(hit)) : undefined;
    return { hit, isNew: rank(hit) < rank(old) || (hit.fault.amount ?? 0) > (old?.fault.amount ?? 0) };
  });
}

/** Those of `hits` that `others` does not have at any level. */
export function missingFrom(others: Hit[], hits: Hit[]): Hit[] {
  const known = new Set(others.map(identityOf));
  return hits.filter((hit) => !known.has(identityOf(hit)));
}

function identityOf({ rule, tool, fault }: Hit): string {
  return `${rule.id}\0${fault.identity ?? `${shorten(tool, LONGEST_NAME)}\0${fault.path}\0${fault.detail}`}`;
}

export function groupFindings(judged: JudgedHit[], library?: Library): Finding[] {
  return groupsOf(judged).map((group) => findingOf(group, library));
}

/** Faults that a change cleared. */
export function groupResolved(hits: Hit[], headTools: Tool[]): Finding[] {
  return groupsOf(hits.map((hit) => ({ hit, isNew: false }))).map((group) => {
    const { rule, fault } = group.first;
    const refusers = fault.refusal && joinWithAnd(fault.refusal.clients);
    const names = new Set(group.hits.map(({ tool }) => tool));
    const tools = headTools.filter(({ name }) => names.has(name));
    const mended = fault.resolution ?? rule.resolution?.(placesOf(group), tools);
    const sentences = [
      mended,
      refusers && `${mended ? "That" : "The change"} removes a reason for ${refusers} to refuse the server's tools.`,
    ];
    const { fix, ...finding } = findingOf(group);
    return { ...finding, resolution: sentences.filter(Boolean).join(" ") || undefined };
  });
}

interface Group {
  first: Hit;
  isNew: boolean;
  hits: Hit[];
}

function groupsOf(judged: JudgedHit[]): Group[] {
  const groups = mapGroups(
    judged.filter(({ hit }) => !hit.fault.isUncertain),
    ({ hit, isNew }) => `${hit.rule.id} ${hit.level} ${isNew} ${hit.fault.cause}`,
  );
  return [...groups.values()]
    .map((members) => ({ first: members[0].hit, isNew: members[0].isNew, hits: members.map(({ hit }) => hit) }))
    .sort(
      (a, b) =>
        rank(a.first) - rank(b.first) ||
        Number(b.isNew) - Number(a.isNew) ||
        Number(!a.first.fault.refusal) - Number(!b.first.fault.refusal) ||
        RULES.indexOf(a.first.rule) - RULES.indexOf(b.first.rule),
    );
}

function findingOf(group: Group, library?: Library): Finding {
  const { first, isNew, hits } = group;
  const { rule, level, fault } = first;
  const advice = library && fault.advice?.[library];
  const hasCodemods = library === undefined || library === "typescript";
  return {
    rule: rule.id,
    level,
    tools: distinct(hits.flatMap(({ tool, fault }) => [tool, fault.otherTool ?? ""])),
    message: fault.message(placesOf(group)) + (advice ? ` ${advice}` : ""),
    new: isNew,
    sites: hits.map(({ tool, fault }) => ({ tool: shorten(tool, LONGEST_NAME), path: fault.path })),
    ...(fault.refusal && { refusal: fault.refusal }),
    ...(hasCodemods && fault.fix && hits.every((hit) => hit.fault.fix) && { fix: fault.fix }),
  };
}

function placesOf({ hits }: Group): string {
  return quoteList(distinct(hits.map(({ fault }) => fault.label ?? fault.path)), 3);
}

function rank(hit: Hit | undefined): number {
  return hit ? LEVELS.indexOf(hit.level) : LEVELS.length;
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean);
}
