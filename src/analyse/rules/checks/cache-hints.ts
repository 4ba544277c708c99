import type { Json } from "../../../shared/json.js";
import { joinWithAnd } from "../../../shared/text/quote.js";
import { hintsByPage } from "../pages.js";
import type { Rule } from "../rule.js";

const FIELDS: { path: string; isValid(value: Json | undefined): boolean; wanted: string }[] = [
  {
    path: "ttlMs",
    isValid: (value) => Number.isInteger(value) && Number(value) >= 0,
    wanted: "`ttlMs` as an integer of 0 or more",
  },
  {
    path: "cacheScope",
    isValid: (value) => value === "public" || value === "private",
    wanted: '`cacheScope` as `"private"` or `"public"`',
  },
  { path: "resultType", isValid: (value) => value === "complete", wanted: '`resultType` as `"complete"`' },
];

export const cacheHints: Rule = {
  id: "cache-hints",
  level: "error",
  summary: "A 2026-07-28 list lacks a valid `ttlMs`, `cacheScope` or `resultType`.",
  *checkList({ listing }, { modern }) {
    if (!modern) return;
    const pages = hintsByPage(listing);
    const broken = FIELDS.filter(({ path, isValid }) => !pages.every((page) => isValid(page[path])));
    for (const { path } of broken)
      yield {
        path,
        ...(path !== "resultType" && { fix: "cache-hints" }),
        message: () =>
          `A field that protocol version 2026-07-28 requires in the \`tools/list\` result is missing or invalid. On every page, send ${joinWithAnd(broken.map(({ wanted }) => wanted))}.`,
      };
  },
};
