import type { Server } from "../../model/server.js";
import { createSnapshot, type Listing, type Snapshot } from "../../model/snapshot.js";
import { UntiedError } from "../../shared/errors.js";
import { mapStrings } from "../../shared/parse-json.js";
import { folderReplacer } from "../../shared/paths.js";
import type { Place } from "./copy.js";
import { findEscape } from "./escape.js";
import { refuseIfNeverTied, refuseIfUntied } from "./tie.js";

function isSnapshot(value: object): value is Snapshot {
  return "formatVersion" in value && "tools" in value;
}

function withNewHashes<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withNewHashes) as T;
  if (isSnapshot(value)) return createSnapshot(value) as T;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withNewHashes(part)])) as T;
}

/**
 * Replaces the copy's path in snapshots with the checkout's, since a definition may hold the path that its server ran
 * from.
 */
export function asIfInCheckout<T>(value: T, { root, userRoot }: Pick<Place, "root" | "userRoot">): T {
  // A quick test first. The path's longest word is the same however the path is escaped.
  const [longestWord = ""] = root.split(/\W/).sort((a, b) => b.length - a.length);
  if (root === userRoot || !JSON.stringify(value).includes(longestWord)) return value;
  return withNewHashes(mapStrings(value, folderReplacer(root, userRoot)));
}

/** A server that is ready to start on one side. */
export class BuiltServer {
  /** Why the server does not run this side's own code (is not "tied" to it), once that is known. */
  untied: UntiedError | undefined;
  #isInspected = false;

  constructor(
    readonly server: Server,
    readonly place: Place,
  ) {}

  /** Checks that the server runs this side's code: by its command now, and by its processes when it is first listed. */
  async checkTie(): Promise<void> {
    try {
      refuseIfNeverTied(this.server);
      await refuseIfUntied(this.server, this.place.root);
    } catch (error) {
      if (!(error instanceof UntiedError)) throw error;
      this.untied = error;
    }
    const { target } = this.server;
    target.onListed = (pid) => {
      if (!this.#isInspected) this.untied ??= findEscape(pid, target, this.place);
      this.#isInspected = true;
    };
  }

  readonly list = async (take: (server: Server) => Promise<Listing>): Promise<Listing> =>
    asIfInCheckout(await take(this.server), this.place);
}
