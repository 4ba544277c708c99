import { type Drift, driftIdentity, driftPath } from "../../diff/drift.js";
import type { Rule } from "../rule.js";

type Cause = Drift["kind"] | "time";

const CACHE = "so a reconnect can invalidate the prompt cache";
const MESSAGES: Record<Cause, (between: string, where: string) => string> = {
  order: (between) =>
    `The order of the tools differs between ${between}, ${CACHE}. They probably come from a hash map or a set, or are registered concurrently. Sort the list.`,
  "key-order": (between, where) =>
    `The order of the keys in ${where} differs between ${between}, ${CACHE}. They probably come from a hash map. Use an ordered map, or sort the keys.`,
  "item-order": (between, where) =>
    `The order of the items in ${where} differs between ${between}, ${CACHE}. They probably come from a set or from the keys of a map. Sort them.`,
  presence: (between) =>
    `The set of tools differs between ${between}. A name may be random, or registration may depend on timing or on the network. Register every tool under a fixed name before the server answers.`,
  time: (between, where) =>
    `The value at ${where} holds the current time and differs between ${between}, ${CACHE} and no saved snapshot will match. Return the time in tool results instead.`,
  value: (between, where) =>
    `The value at ${where} differs between ${between}, ${CACHE} and no saved snapshot will match. It probably holds a random id, a counter, a temporary path or the members of a set. Make it fixed, or return it in tool results.`,
};

export const unstableList: Rule = {
  id: "unstable-list",
  level: "error",
  summary: "The list differs from one call or start to the next.",
  *checkList({ drifts, listing }) {
    const seen = new Set<string>();
    for (const drift of drifts) {
      const { kind, tool } = drift;
      const path = driftPath(drift);
      const cause = drift.isTime ? "time" : kind;
      const site = JSON.stringify([kind, tool, path]);
      if (seen.has(site)) continue;
      seen.add(site);
      yield {
        tool,
        path,
        label: path || "the definition",
        cause,
        identity: driftIdentity(drift),
        ...(kind === "order" && { fix: "sort-tools" }),
        message(where) {
          const perCall = drifts.some((other) => other.kind === kind && other.between === "calls");
          return MESSAGES[cause](perCall ? "calls" : drift.between, where);
        },
      };
    }
    // Only a base has presumed drifts. They are never shown, and only serve to mark the head's matching findings as
    // old.
    for (const identity of listing.presumedDrifts ?? []) yield { path: "", identity, message: () => "" };
  },
};
