import type { ListedSide } from "../../model/side.js";
import { isStable, type Listing } from "../../model/snapshot.js";
import { observeHead } from "../../servers/mcp/observe.js";
import type { Log } from "../../shared/log.js";

/** Starts the base again when the head is unstable, to see whether it was unstable already. */
export async function confirm(
  head: ListedSide,
  base: ListedSide | undefined,
  log?: Log,
): Promise<{ head: Listing; base: Listing | undefined }> {
  const again = isStable(head.listing) ? undefined : await base?.again?.((server) => observeHead(server, log));
  return { head: head.listing, base: again ?? base?.listing };
}
