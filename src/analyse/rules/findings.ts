import { LEVELS } from "../../model/names.js";
import type { Finding } from "../../model/report.js";
import { quoteList, shorten } from "../../shared/text/quote.js";
import { RULES } from "./all.js";
import type { Hit } from "./faults.js";

// Each site repeats its tool's name, and a report must not grow with the product of the two.
const LONGEST_NAME = 1000;

export interface JudgedHit {
  hit: Hit;
  isNew: boolean;
}

/** One tool's hits, without those that only repeat another rule's. A lesser fault never hides a graver one. */
export function withoutCovered(hits: Hit[]): Hit[] {
  const coveredBy = new Map<string, Hit>();
  for (const hit of hits)
    for (const path of hit.fault.covers ?? []) if (rank(hit) < rank(coveredBy.get(path))) coveredBy.set(path, hit);
  return hits.filter((hit) => {
    const cover = coveredBy.get(hit.fault.path);
    return cover?.rule === hit.rule || rank(hit) < rank(cover);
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

function identityOf({ rule, tool, fault }: Hit): string {
  return `${rule.id}\0${fault.identity ?? `${shorten(tool, LONGEST_NAME)}\0${fault.path}`}`;
}

export function groupFindings(judged: JudgedHit[]): Finding[] {
  const groups = new Map<string, { first: Hit; isNew: boolean; hits: Hit[] }>();
  for (const { hit, isNew } of judged) {
    const key = `${hit.rule.id} ${hit.level} ${isNew} ${hit.fault.cause}`;
    const group = groups.get(key) ?? { first: hit, isNew, hits: [] };
    groups.set(key, group);
    group.hits.push(hit);
  }
  return [...groups.values()]
    .sort(
      (a, b) =>
        rank(a.first) - rank(b.first) ||
        Number(b.isNew) - Number(a.isNew) ||
        RULES.indexOf(a.first.rule) - RULES.indexOf(b.first.rule),
    )
    .map(({ first: { rule, level, fault }, isNew, hits }) => ({
      rule: rule.id,
      level,
      tools: distinct(hits.flatMap(({ tool, fault }) => [tool, fault.otherTool ?? ""])),
      message: fault.message(quoteList(distinct(hits.map(({ fault }) => fault.label ?? fault.path)), 2)),
      new: isNew,
      sites: hits.map(({ tool, fault }) => ({ tool: shorten(tool, LONGEST_NAME), path: fault.path })),
      ...(fault.fix && hits.every((hit) => hit.fault.fix) && { fix: fault.fix }),
    }));
}

function rank(hit: Hit | undefined): number {
  return hit ? LEVELS.indexOf(hit.level) : LEVELS.length;
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean);
}
