import type { Config } from "../model/config/config.js";
import type { Collision, Report, ServerReport, ToolSize } from "../model/report.js";
import { createSnapshot, type Listing, type Snapshot, storedListing } from "../model/snapshot.js";
import { readTools, type Tool } from "../model/tool.js";
import { compareCollisions, crossServerCollisions } from "./collisions/index.js";
import { type Pair, pairSides } from "./comparisons.js";
import { measureTools, sumSizes } from "./counts/counts.js";
import { diffCache } from "./diff/cache.js";
import { findChanges } from "./diff/changes.js";
import { findDrifts } from "./diff/drift.js";
import { settleBase } from "./diff/settle.js";
import { runRules, type Subject } from "./rules/index.js";

export { checkRuleSettings as checkSettings } from "./rules/index.js";
export { pairSides };

interface Prepared extends Pair {
  /** The base without the differences that the head also has from itself. */
  settledBase: Snapshot | null;
  headTools: Tool[];
  baseTools: Tool[] | null;
}

function analyseServer(pair: Prepared, crossCollisions: Collision[], config: Config): ServerReport {
  const { name, comparison, head, base, settledBase, headTools, baseTools } = pair;
  const isUnknown = comparison === "not-compared";
  const settled = <T extends { new: boolean }>(items: T[]): T[] =>
    isUnknown ? items.map((item) => ({ ...item, new: false })) : items;

  const compared = compareCollisions(headTools, baseTools, config.ignorePairs);
  const collisions = settled([...compared.collisions, ...crossCollisions]);
  const known = new Map<string, ToolSize>();
  const subjectOf = (listing: Listing, tools: Tool[], found: Collision[], unwrappedTools: string[] = []) => {
    const sizes = measureTools(tools, known);
    const subject: Subject = {
      listing,
      tools,
      counts: sumSizes(sizes),
      drifts: findDrifts(listing),
      collisions: found,
      hasBase: comparison === "compared",
      unwrappedTools,
    };
    return { ...subject, sizes };
  };
  const now = subjectOf(head, headTools, collisions, pair.unwrappedTools);
  const before =
    base &&
    baseTools &&
    subjectOf(
      base,
      baseTools,
      collisions.filter((collision) => !collision.new),
    );
  const { protocolVersion, hash, ttlMs = null, cacheScope = null } = head.snapshot;
  return {
    name,
    comparison,
    notes: pair.notes,
    protocolVersion,
    hash,
    ttlMs,
    cacheScope,
    counts: now.counts,
    baseCounts: before?.counts ?? null,
    collisions,
    resolvedCollisions: compared.resolved,
    cache: diffCache(baseTools, headTools, now.counts.tokens, head.repeats.length > 0 ? now.drifts.length === 0 : null),
    changes: settledBase ? findChanges(settledBase, head.snapshot) : [],
    findings: comparison === "removed" ? [] : settled(runRules(now, comparison === "added" ? null : before, config)),
    tools: now.sizes,
  };
}

/** Pure: the same lists give the same report. */
export function analyse(
  pairs: Pair[],
  config: Config,
  commits: Report["commits"] = { base: null, head: null },
): Report {
  const prepared = pairs.map((pair): Prepared => {
    const settledBase = pair.base && settleBase(pair.base.snapshot, pair.head);
    return {
      ...pair,
      settledBase,
      headTools: readTools(pair.head.snapshot.tools),
      baseTools: settledBase && readTools(settledBase.tools),
    };
  });
  const crossings = (config.mountedTogether ?? []).map((group) => {
    const mounted = prepared.filter(({ name }) => group.includes(name));
    // What an uncompared server had is unknown, so none of its pairs may count as new.
    const baseOf = (pair: Prepared): Tool[] | null =>
      pair.comparison === "not-compared" ? pair.headTools : pair.baseTools;
    return crossServerCollisions(
      mounted.map((pair) => ({ name: pair.name, head: pair.headTools, base: baseOf(pair) })),
      config.ignorePairs,
    );
  });
  const servers = prepared.map((pair) => {
    const crossing = new Map(
      crossings.flatMap((found) => found.get(pair.name) ?? []).map((found) => [`${found.a}\n${found.b}`, found]),
    );
    return analyseServer(pair, [...crossing.values()], config);
  });
  return { version: 1, commits, servers };
}

/** The report on a list that is already at hand. */
export function analyseSnapshots(head: Snapshot, base?: Snapshot, config: Config = {}): Report {
  const side = (snapshot: Snapshot) => [{ name: "default", listing: storedListing(snapshot), notes: [] }];
  return analyse(pairSides(side(head), base && side(base)), config);
}

/** Loads data and compiles patterns, for a caller that is waiting for servers anyway. */
export function warmUp(): void {
  const inputSchema = { type: "object", properties: { query: { type: "string", description: "Words to look for." } } };
  const tools = ["search_notes", "find_notes"].map((name) => ({
    name,
    description: "Find notes by keyword.",
    inputSchema,
  }));
  analyseSnapshots(createSnapshot({ tools }));
}
