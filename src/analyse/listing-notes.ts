import { isStable, type Listing } from "../model/snapshot.js";
import { describeViews } from "./diff/views.js";

/** What a reader should know about how a live server gave its list. Usually there is nothing. */
export function describeListing(listing: Listing): string[] {
  const { snapshot, capabilities, isLate, didListen } = listing;
  if (capabilities === null) return [];
  const failed = [
    ...(snapshot.prompts ? [] : ["prompts"]),
    ...(snapshot.resourceTemplates ? [] : ["resource templates"]),
  ];
  return [
    ...describeViews(listing),
    ...(isLate && didListen && isStable(listing)
      ? ["The server changes its list after the handshake (`list_changed`), so the later list was checked."]
      : []),
    ...(failed.length > 0 ? [`The server failed to list its ${failed.join(" and ")}, so those were not checked.`] : []),
  ];
}
