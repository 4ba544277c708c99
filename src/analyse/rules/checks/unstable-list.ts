import type { Drift } from "../../diff/drift.js";
import type { Rule } from "../rule.js";

const MESSAGES: Record<Drift["kind"], (between: string, where: string) => string> = {
  order: (between) =>
    `The order of the tools differs between ${between}, so a reconnect can invalidate the prompt cache. Sort the list.`,
  "key-order": (between) =>
    `The order of keys in a definition differs between ${between}, so a reconnect can invalidate the prompt cache. Write the keys in a fixed order.`,
  presence: (between) =>
    `Tools come and go between ${between}. Register every tool, under a fixed name, before the server answers.`,
  value: (between, where) =>
    `The value at ${where} differs between ${between}, so no cache or pin of the list holds. Move timestamps, random ids and machine paths into tool results.`,
};

export const unstableList: Rule = {
  id: "unstable-list",
  level: "error",
  summary: "The list differs from one call or start to the next.",
  *checkList({ drifts }) {
    const seen = new Set<string>();
    for (const { kind, tool, path: exactPath, values } of drifts) {
      // A key that comes and goes may be a random one, so its holder is named.
      const path = values ? exactPath : exactPath.replace(/(?<=properties|\$defs|_meta)(?:\.[\w$-]+|\["[^"]*"\])$/, "");
      const site = JSON.stringify([kind, tool, path]);
      if (seen.has(site)) continue;
      seen.add(site);
      yield {
        tool,
        path,
        cause: kind,
        // Which tools a shuffle touches is chance too.
        identity: kind === "value" ? site : kind,
        ...(kind === "order" && { fix: "sort-tools" }),
        message(where) {
          const perCall = drifts.some((drift) => drift.kind === kind && drift.between === "calls");
          return MESSAGES[kind](perCall ? "calls" : "starts", where);
        },
      };
    }
  },
};
