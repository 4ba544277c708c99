import type { Config } from "../model/config/config.js";
import type { Collision, Report, ServerReport, ToolSize } from "../model/report.js";
import { DEFAULT_NAME } from "../model/server.js";
import type { Side } from "../model/side.js";
import { createSnapshot, type Listing, type Snapshot, storedListing } from "../model/snapshot.js";
import type { Tool } from "../model/tool.js";
import { type Comparison, compareSides } from "./comparisons.js";
import { countServer, measureTools, sumSizes } from "./counts/counts.js";
import { type CollisionsByServer, detectCollisions, type ServerCollisions } from "./detect-collisions.js";
import { diffCache } from "./diff/cache.js";
import { findChanges } from "./diff/changes.js";
import { findDrifts } from "./diff/drift.js";
import { findViewChanges, toolsOfOtherViews } from "./diff/views.js";
import { unmatchedExceptions } from "./rules/exceptions.js";
import { runRules, type Subject } from "./rules/index.js";
import { withSharedCaps } from "./shared-caps.js";

export { checkRuleSettings as checkSettings } from "./rules/index.js";
export { compareSides, detectCollisions };

function analyseServer(sides: Comparison, found: ServerCollisions | undefined, config: Config): ServerReport {
  const { name, comparison, head, base, settledBase, headTools, baseTools } = sides;
  const isUnknown = comparison === "not-compared";
  const settled = <T extends { new: boolean }>(items: T[]): T[] =>
    isUnknown ? items.map((item) => ({ ...item, new: false })) : items;

  const collisions = settled(found?.collisions ?? []);
  // A saved base has only one view, so faults in the head's other views would all look new, and are left out.
  const seesAllViews = comparison !== "compared" || Boolean(base?.views.length);
  const known = new Map<string, ToolSize>();
  const subjectOf = (listing: Listing, tools: Tool[], colliding: Collision[], unwrappedTools: string[] = []) => {
    const sizes = measureTools(tools, known);
    const subject: Subject = {
      name,
      library: sides.library,
      listing,
      tools: seesAllViews ? [...tools, ...toolsOfOtherViews(listing, tools)] : tools,
      counts: sumSizes(sizes),
      drifts: findDrifts(listing),
      collisions: colliding,
      unwrappedTools,
    };
    return { ...subject, sizes };
  };
  const now = subjectOf(head, headTools, collisions, sides.unwrappedTools);
  const before =
    base &&
    baseTools &&
    subjectOf(
      base,
      baseTools,
      collisions.filter((collision) => !collision.new),
    );
  const changes = settledBase ? findChanges(settledBase, head.snapshot) : [];
  const renames = new Map(
    changes.flatMap(({ kind, tool, before }) =>
      kind === "renamed" && typeof before === "string" ? [[before, tool]] : [],
    ),
  );
  const { findings, resolved } = runRules(
    now,
    before && comparison !== "added" ? { ...before, renames } : null,
    config,
  );
  const { protocolVersion, hash, ttlMs = null, cacheScope = null } = head.snapshot;
  return {
    name,
    comparison,
    notes: sides.notes,
    protocolVersion,
    hash,
    ttlMs,
    cacheScope,
    counts: countServer(now.counts, head.snapshot),
    baseCounts: before && countServer(before.counts, before.listing.snapshot),
    collisions,
    resolvedCollisions: found?.resolved ?? [],
    closest: found?.closest ?? [],
    judge: found?.judge,
    cache: diffCache(baseTools, headTools, now.counts.tokens, head.repeats.length > 0 ? now.drifts.length === 0 : null),
    changes: base ? [...changes, ...findViewChanges(base, head, changes)] : [],
    findings: comparison === "removed" ? [] : settled(findings),
    resolvedFindings: comparison === "compared" ? resolved : [],
    tools: now.sizes,
  };
}

/** Pure: the same lists and collisions give the same report. */
export function analyse(
  comparisons: Comparison[],
  collisions: CollisionsByServer,
  config: Config,
  commits: Report["commits"] = { base: null, head: null },
): Report {
  const servers = comparisons.map((sides) => analyseServer(sides, collisions.get(sides.name), config));
  const tools = comparisons.flatMap(({ headTools }) => headTools);
  servers[0]?.notes.unshift(...unmatchedExceptions(config, tools));
  return { version: 1, commits, notices: [], servers: withSharedCaps(servers, config) };
}

/** The report on lists that are at hand, with the offline detector's collisions. */
export function analyseSides(heads: Side[], bases: Side[] | undefined, config: Config): Report {
  const comparisons = compareSides(heads, bases);
  return analyse(comparisons, detectCollisions(comparisons, config), config);
}

/** The report on a list that is already at hand. */
export function analyseSnapshots(head: Snapshot, base?: Snapshot, config: Config = {}): Report {
  const side = (snapshot: Snapshot) => [{ name: DEFAULT_NAME, listing: storedListing(snapshot), notes: [] }];
  return analyseSides(side(head), base && side(base), config);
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
