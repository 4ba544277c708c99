import { CACHE_PRICES } from "../analyse/diff/cache.js";
import type { CacheCause, ServerReport } from "../model/report.js";
import { formatNumber, joinWithAnd, quote } from "../shared/text/quote.js";

const CAUSES: Record<CacheCause, string> = {
  added: "an added tool",
  removed: "a removed tool",
  edited: "an edited tool",
  reordered: "a new order of the tools",
  "key-order": "a new order of keys",
};

function describeVerdict({ verdict, causes, firstChange, tokensRewritten }: ServerReport["cache"]): string[] {
  if (verdict === "unknown") return [];
  if (verdict === "kept") return ["This change keeps the prompt cache: it edits no name, description or input schema."];
  const who = causes.join() === "reordered" ? "load tools up front and keep the server's order" : "load tools up front";
  const where = firstChange
    ? ` The lists first differ at position ${firstChange.position} (${quote(firstChange.tool, 60)}).`
    : "";
  return [
    `The prompt cache is invalidated by ${joinWithAnd(causes.map((cause) => CAUSES[cause]))}.${where}`,
    `Clients that ${who} must cache about ${formatNumber(tokensRewritten)} tokens or more again. That happens once, at ${CACHE_PRICES.write}× the input price instead of ${CACHE_PRICES.read}×.`,
  ];
}

/** What the change does to prompt caches. "" if nothing is known. */
export function describeCache({ cache }: ServerReport): string {
  const unstable =
    "The list differs from one call or start to the next, so each reconnect can invalidate the prompt cache.";
  return [...describeVerdict(cache), ...(cache.stable === false ? [unstable] : [])].join(" ");
}
