import { hintsByPage } from "../pages.js";
import type { Rule } from "../rule.js";

export const zeroTtl: Rule = {
  id: "zero-ttl",
  level: "note",
  summary: "A 2026-07-28 list has a `ttlMs` of 0.",
  *checkList({ listing, drifts }, { modern }) {
    // For a list that does change, 0 is the honest value.
    if (modern && drifts.length === 0 && hintsByPage(listing).some(({ ttlMs }) => ttlMs === 0))
      yield {
        path: "ttlMs",
        fix: "cache-hints",
        message: () => "`ttlMs` is 0, so clients may never reuse the list. Say how long it stays valid.",
      };
  },
};
