// A committed snapshot (a pin) may come from another release and have been taken with other secrets. It still has to
// match its server.
import { inViewOf } from "../../analyse/diff/views.js";
import { textsOf } from "../../model/credentials.js";
import { contentOf, createSnapshot, type Listing, type Place, type Snapshot } from "../../model/snapshot.js";
import { mapStrings } from "../../shared/parse-json.js";
import { Grade } from "../../shared/secrets/known.js";
import { MASK, replaceValues, secretTexts } from "../../shared/text/redact.js";

/** Where the pin has a masked key and this run has a placeholder for that key, the pin gets the placeholder. */
function withPlaceholders(saved: Snapshot, head: Snapshot): Snapshot {
  const values = secretTexts(Grade.private);
  const unmasked = new Map([...textsOf(head)].map(({ text }) => [replaceValues(text, values), text]));
  return createSnapshot(mapStrings(saved, (text) => (text.includes(MASK) ? (unmasked.get(text) ?? text) : text)));
}

/**
 * A pin from the first release has no prompts or resource templates, so the head's hash leaves them out too, to stay
 * comparable.
 */
function withHashLike(saved: Snapshot, head: Listing): Listing {
  if (saved.client !== undefined || saved.protocolVersion === null) return head;
  const { hash } = createSnapshot({ ...head.snapshot, prompts: undefined, resourceTemplates: undefined });
  return { ...head, snapshot: { ...head.snapshot, hash } };
}

export function alignWithSaved(live: Listing, saved: Listing): { head: Listing; base: Listing } {
  const head = withHashLike(saved.snapshot, inViewOf(saved.snapshot, live));
  if (!contentOf(saved.snapshot).includes(MASK)) return { head, base: saved };
  const keyOf = ({ tool, path }: Place): string => JSON.stringify([tool, path]);
  const masked = new Set([...textsOf(saved.snapshot)].filter(({ text }) => text.includes(MASK)).map(keyOf));
  const credentials = head.credentials.filter((place) => masked.has(keyOf(place)));
  return { head, base: { ...saved, snapshot: withPlaceholders(saved.snapshot, head.snapshot), credentials } };
}
