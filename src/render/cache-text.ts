import { CACHE_PRICES } from "../analyse/diff/cache.js";
import type { ChangeKind, ServerReport } from "../model/report.js";
import { formatNumber, joinWithAnd, plural, quote, quoteList } from "../shared/text/quote.js";

/** "2 tools added, 1 edited and the order changed" */
function describeChanges({ changes, cache }: ServerReport): string {
  const count = (kind: ChangeKind): number =>
    new Set(changes.filter((change) => change.kind === kind).map(({ tool }) => tool)).size;
  const tallies = (["added", "removed", "renamed", "edited"] as const)
    .filter(count)
    .map((kind, at) => `${at === 0 ? plural(count(kind), "tool") : formatNumber(count(kind))} ${kind}`);
  if (cache.causes.includes("key-order")) tallies.push(`keys reordered in ${plural(count("key-order"), "tool")}`);
  if (cache.causes.includes("reordered")) tallies.push("the order changed");
  return joinWithAnd(tallies).replace(/^./, (first) => first.toUpperCase());
}

function describeCost(who: string, tokens: number): string {
  const price = `about ${formatNumber(tokens)} tokens or more, at ${CACHE_PRICES.write}× the input price instead of ${CACHE_PRICES.read}×`;
  return `Clients that ${who} write their prompt cache again, once: ${price}.`;
}

function describeVerdict(server: ServerReport): string[] {
  const { verdict, causes, firstChange, tokensRewritten, stable } = server.cache;
  if (verdict === "unknown") return [];
  if (verdict === "kept")
    return [
      stable === false
        ? "No edit invalidates it."
        : "Kept: names, descriptions, input schemas and their order are the same.",
    ];
  const what = describeChanges(server);
  const isSingle = /^1 tool \w+$/.test(what);
  const where = firstChange
    ? `${isSingle ? " at" : ", from"} position ${firstChange.position} (${quote(firstChange.tool, 60)})`
    : "";
  const who = causes.join() === "reordered" ? "load tools up front and keep the server's order" : "load tools up front";
  return [`${what || "Changed"}${where}.`, describeCost(who, tokensRewritten)];
}

/** What the change does to prompt caches. "" if nothing is known. */
export function describeCache(server: ServerReport): string {
  const { stable } = server.cache;
  const stability = stable
    ? "The list is stable across starts."
    : "The list is unstable, so a reconnect can cost a rewrite.";
  return [...describeVerdict(server), ...(stable === null ? [] : [stability])].join(" ");
}

/** The same for several servers at once. */
export function summariseCaches(servers: ServerReport[]): string {
  const names = (some: ServerReport[]): string => quoteList(some.map(({ name }) => name));
  const invalidated = servers.filter(({ cache }) => cache.verdict === "invalidated");
  const unstable = servers.filter(({ cache }) => cache.stable === false);
  const tokens = invalidated.reduce((sum, { cache }) => sum + cache.tokensRewritten, 0);
  return [
    ...(invalidated.length > 0
      ? [`Invalidated in ${names(invalidated)}.`, describeCost("load all their tools up front", tokens)]
      : []),
    ...(unstable.length > 0 ? [`The list is unstable in ${names(unstable)}, so a reconnect can cost a rewrite.`] : []),
  ].join(" ");
}
