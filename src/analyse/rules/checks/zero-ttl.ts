import { ADVICE } from "../advice.js";
import { hintsByPage } from "../pages.js";
import type { Rule } from "../rule.js";

export const zeroTtl: Rule = {
  id: "zero-ttl",
  level: "note",
  summary: "A 2026-07-28 list has a `ttlMs` of 0.",
  *checkList({ listing, drifts }, { modern }) {
    // For a list that does change, 0 is the right value.
    if (modern && drifts.length === 0 && hintsByPage(listing).some(({ ttlMs }) => ttlMs === 0))
      yield {
        path: "ttlMs",
        advice: ADVICE.ttl,
        fix: "cache-hints",
        message: () =>
          "`ttlMs` is 0, so clients may not cache the list at all. Set it to how long the list stays valid, in milliseconds.",
      };
  },
};
