import type { Snapshot } from "../../model/snapshot.js";
import { childPath, isObject, type Json, keysOfBoth, own, sameJson } from "../../shared/json.js";
import { quote } from "../../shared/text/quote.js";
import type { Difference } from "./difference.js";
import { describeValueChange } from "./wording.js";

const SERVER_FIELDS = ["instructions", "protocolVersion", "serverInfo", "ttlMs", "cacheScope", "resultType"] as const;

function serverChange(
  path: string,
  summary: string,
  before?: Json,
  after?: Json,
  topic?: Difference["topic"],
): Difference {
  return { tool: "", kind: "server", path, summary, topic, before: before ?? undefined, after: after ?? undefined };
}

/** The changes in what the handshake and the list say of the server itself. */
export function findServerChanges(base: Snapshot, head: Snapshot): Difference[] {
  return SERVER_FIELDS.flatMap((field): Difference[] => {
    const isUnknown = (side: Snapshot): boolean => side.protocolVersion === null && (side[field] ?? null) === null;
    const [before, after] = [base[field], head[field]];
    if (isUnknown(base) || isUnknown(head) || JSON.stringify(before) === JSON.stringify(after)) return [];
    if (sameJson(before, after)) {
      const summary = `lists the keys of ${quote(field)} in another order`;
      return [{ tool: "", kind: "key-order", path: field, summary, topic: "order" }];
    }
    if (field === "instructions") {
      const summary =
        before && after ? "changes its instructions" : `${after ? "now" : "no longer"} sends instructions`;
      return [serverChange(field, summary, before, after, "instructions")];
    }
    if (field !== "serverInfo" || !isObject(before) || !isObject(after))
      return [serverChange(field, describeValueChange(quote(field), before, after), before, after)];
    return [...keysOfBoth(before, after)].flatMap((key) => {
      const [was, now] = [own(before, key), own(after, key)];
      if (sameJson(was, now)) return [];
      const summary = describeValueChange(`its ${quote(key)}`, was, now);
      return [serverChange(childPath(field, key), summary, was, now, key === "version" ? "version" : undefined)];
    });
  });
}
