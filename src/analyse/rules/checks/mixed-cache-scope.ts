import type { Rule } from "../rule.js";

export const mixedCacheScope: Rule = {
  id: "mixed-cache-scope",
  level: "error",
  summary: "The pages of a 2026-07-28 list disagree on `cacheScope`.",
  *checkList({ listing: { pages } }, { modern }) {
    const scopes = new Set(pages.map(({ cacheScope }) => cacheScope));
    if (modern && scopes.has("public") && scopes.has("private"))
      yield {
        path: "cacheScope",
        message: () =>
          "`cacheScope` differs between pages, and a client may apply the first page's to all. Send the same scope on every page.",
      };
  },
};
