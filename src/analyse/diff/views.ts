// A server may show another list to a client with no capabilities, or to one that speaks an older protocol.
import type { Change } from "../../model/report.js";
import {
  isModern,
  type Listing,
  type Snapshot,
  sameContent,
  sameView,
  storedListing,
  type View,
  viewOf,
} from "../../model/snapshot.js";
import { readTools, type Tool } from "../../model/tool.js";
import { joinWithAnd, quoteList } from "../../shared/text/quote.js";
import { findChanges } from "./changes.js";
import { toChange } from "./difference.js";
import { findDrifts, findVariations, isReordering } from "./drift.js";
import { settleBase } from "./settle.js";

export const VIEWS: View[] = [
  { era: "modern", client: "full" },
  { era: "modern", client: "bare" },
  { era: "legacy", client: "full" },
  { era: "legacy", client: "bare" },
];

/**
 * The list that a client gets in this view: `listing` itself if that is the main list, or null if the client is
 * refused. A modern client falls back to the old handshake, but an old client cannot use the new protocol.
 */
export function listingFor(listing: Listing, wanted: View): Listing | null {
  const view: View = isModern(listing.snapshot) ? wanted : { ...wanted, era: "legacy" };
  const { lists = [] } = listing.views.find((other) => sameView(other, view)) ?? {};
  if (!lists) return null;
  const [snapshot, ...others] = lists;
  if (!snapshot) return listing;
  const repeats = others.map((other) => ({ between: "starts" as const, snapshot: other }));
  const seen = { ...storedListing(snapshot), repeats, clockReadings: listing.clockReadings };
  // An unstable list differs from view to view by chance.
  return sameContent(settleBase(seen, listing), listing.snapshot) ? listing : seen;
}

/** The tools that some client gets and that are not among `main`. */
export function toolsOfOtherViews(listing: Listing, main: Tool[]): Tool[] {
  const others = VIEWS.map((view) => listingFor(listing, view)).filter((seen) => seen !== listing);
  const tools = new Map(
    others.flatMap((seen) => readTools(seen?.snapshot.tools ?? [])).map((tool) => [tool.name, tool]),
  );
  for (const { name } of main) tools.delete(name);
  return [...tools.values()];
}

/** Names the clients that have these views, such as "clients with no capabilities". */
function audience(views: View[], sides: Listing[]): string {
  const hasEras = sides.some(({ snapshot }) => isModern(snapshot));
  const served = [...views, ...VIEWS.filter((view) => sides.some((side) => listingFor(side, view)))];
  const covers = (part: Partial<View>): boolean => {
    const group = served.filter((view) => sameView(view, { ...view, ...part }));
    return group.length > 0 && group.every((view) => views.some((other) => sameView(other, view)));
  };
  const [bare, full, old] = ["with no capabilities", "with capabilities", "on a protocol before 2026-07-28"];
  const groups = [
    ...(covers({ client: "bare" }) ? [bare] : covers({ client: "full" }) ? [full] : []),
    ...(hasEras && covers({ era: "legacy" }) ? [old] : []),
  ];
  if (groups.length > 0) return `clients ${groups.join(" or ")}`;
  const describe = ({ era, client }: View): string =>
    `clients ${client === "bare" ? bare : full} ${era === "legacy" ? old : "on protocol 2026-07-28"}`;
  return joinWithAnd(views.map(describe));
}

/** Collects the views in which each thing holds. */
function gather<T>(find: (view: View) => T[], keyOf: (item: T) => string): { item: T; views: View[] }[] {
  const found = new Map<string, { item: T; views: View[] }>();
  for (const view of VIEWS)
    for (const item of find(view))
      found.set(keyOf(item), { item, views: [...(found.get(keyOf(item))?.views ?? []), view] });
  return [...found.values()];
}

function describeDifference(main: Snapshot, other: Snapshot): string {
  const variations = findVariations(main, other);
  const names = new Set(readTools(main.tools).map(({ name }) => name));
  const tools = (isWanted: (isPresence: boolean, tool: string) => boolean): string[] => [
    ...new Set(variations.flatMap(({ kind, tool }) => (tool && isWanted(kind === "presence", tool) ? tool : []))),
  ];
  const parts: [string, string[]][] = [
    ["do not get", tools((isPresence, tool) => isPresence && names.has(tool))],
    ["also get", tools((isPresence, tool) => isPresence && !names.has(tool))],
    ["get a different definition of", tools((isPresence) => !isPresence)],
  ];
  const said = parts.flatMap(([verb, list]) => (list.length > 0 ? `${verb} ${quoteList(list)}` : []));
  if (said.length > 0) return joinWithAnd(said);
  if (variations.length > 0) return "get the tools in a different order";
  return main.instructions === other.instructions
    ? "get different prompts or resource templates"
    : "get different instructions";
}

/** A sentence for each way in which another view differs from the main list. */
export function describeViews(listing: Listing): string[] {
  const differences = gather((view) => {
    const seen = listingFor(listing, view);
    // A server that does not support the legacy era is not worth a note, but one that fails to list its tools there is.
    if (!seen)
      return listing.views.some((other) => other.hasFailed && sameView(other, view)) || !isModern(listing.snapshot)
        ? ["cannot list the tools"]
        : [];
    return seen === listing ? [] : [describeDifference(settleBase(listing, seen), seen.snapshot)];
  }, String);
  return differences.map(({ item, views }) => `${audience(views, [listing]).replace("c", "C")} ${item}.`);
}

const LOCKED_OUT = toChange({
  tool: "",
  kind: "server",
  path: "protocolVersion",
  grade: "breaking",
  summary: "no longer lists its tools",
});

/** The changes that only some clients meet. `known` are those of the main list. */
export function findViewChanges(base: Listing, head: Listing, known: Change[]): Change[] {
  // A saved list holds one view.
  if (base.views.length === 0 || head.views.length === 0) return [];
  const keyOf = ({ tool, kind, path, breaking }: Change): string => JSON.stringify([tool, kind, path, breaking]);
  const knownKeys = new Set(known.map(keyOf));
  const drifts = findDrifts(head);
  // Other views are started too few times to tell a change of order from a shuffle.
  const mayBeChance = ({ kind, tool, path }: Change): boolean =>
    kind === "reordered" ||
    kind === "key-order" ||
    drifts.some((drift) => !isReordering(drift) && drift.tool === tool && drift.path === path);
  const changes = gather(
    (view) => {
      const [before, after] = [listingFor(base, view), listingFor(head, view)];
      if (!before || (before === base && after === head)) return [];
      if (!after) return [LOCKED_OUT];
      // The protocol version and cache hints are those of the era, and are compared in the main view.
      const { instructions, tools, prompts, resourceTemplates } = settleBase(before, after);
      const comparable = { ...after.snapshot, instructions, tools, prompts, resourceTemplates, hash: "" };
      return findChanges(comparable, after.snapshot).filter(
        (change) => !knownKeys.has(keyOf(change)) && !mayBeChance(change),
      );
    },
    (change) => keyOf(change) + change.summary,
  );
  return changes.map(({ item, views }) => ({
    ...item,
    summary: `${item.summary} for ${audience(views, [base, head])}`,
  }));
}

/** The head as it appears to the kind of client that captured the saved list. */
export function inViewOf(saved: Snapshot, head: Listing): Listing {
  const seen = listingFor(head, { era: "modern", client: viewOf(saved).client });
  if (!seen || seen === head) return head;
  const main = { ...viewOf(head.snapshot), lists: [head.snapshot] };
  const views = head.views.map((view) => (view.lists?.length === 0 ? { ...view, lists: main.lists } : view));
  return { ...head, snapshot: seen.snapshot, repeats: seen.repeats, views: [main, ...views] };
}
