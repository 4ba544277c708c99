import type { CacheCause, CacheDiff } from "../../model/report.js";
import { keyTools, PROMPT_FIELDS, promptJson, type Tool } from "../../model/tool.js";
import { own, sameJson } from "../../shared/json.js";
import { sameOrder } from "./drift.js";

/** Prices as multiples of an input token's: Anthropic's 5-minute cache and OpenAI's from GPT-5.6, January 2027. */
export const CACHE_PRICES = { write: 1.25, read: 0.1 };

const CAUSES: CacheCause[] = ["added", "removed", "edited", "reordered", "key-order"];

function findCauses(base: readonly Tool[], head: readonly Tool[]): CacheCause[] {
  const [before, after] = [keyTools(base), keyTools(head)];
  const found = new Set<CacheCause>();
  if (!sameOrder(before, after)) found.add("reordered");
  for (const key of before.keys()) if (!after.has(key)) found.add("removed");
  for (const [key, tool] of after) {
    const old = before.get(key);
    if (!old) found.add("added");
    else if (!PROMPT_FIELDS.every((field) => sameJson(own(old.raw, field), own(tool.raw, field)))) found.add("edited");
    else if (promptJson(old) !== promptJson(tool)) found.add("key-order");
  }
  return CAUSES.filter((cause) => found.has(cause));
}

/** Any change invalidates the whole list: providers write no cache entry in the middle of it. */
export function diffCache(
  base: readonly Tool[] | null,
  head: readonly Tool[],
  tokens: number,
  stable: boolean | null,
): CacheDiff {
  const causes = base ? findCauses(base, head) : [];
  if (!base || causes.length === 0)
    return {
      verdict: base ? "kept" : "unknown",
      causes,
      stable,
      firstChange: null,
      tokensRewritten: 0,
      extraCostTokens: 0,
    };
  const differs = head.findIndex((tool, at) => !base[at] || promptJson(tool) !== promptJson(base[at]));
  const at = differs < 0 ? head.length : differs;
  const wasRemoved = base[at] && !head.some(({ name }) => name === base[at]?.name);
  return {
    verdict: "invalidated",
    causes,
    stable,
    firstChange: { position: at + 1, tool: ((wasRemoved ? base[at] : head[at]) ?? base[at])?.name ?? "" },
    tokensRewritten: tokens,
    extraCostTokens: Math.round(tokens * (CACHE_PRICES.write - CACHE_PRICES.read)),
  };
}
