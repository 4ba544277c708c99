import { childPath, isObject, type Json } from "../shared/json.js";
import { mapStrings } from "../shared/parse-json.js";
import { Grade, knownSecrets } from "../shared/secrets/known.js";
import { maskCredentials } from "../shared/text/redact.js";
import type { Listing, Place, SnapshotParts } from "./snapshot.js";
import { readTools } from "./tool.js";

/** What a server sent, with each credential masked. Returns the same object if there is nothing to mask. */
export function withoutCredentials<T>(value: T): T {
  const json = JSON.stringify(value);
  return maskCredentials(json) === json ? value : mapStrings(value, maskCredentials);
}

function* textsIn(value: Json | undefined, tool: string, path: string): Generator<Place & { text: string }> {
  if (typeof value === "string") yield { tool, path, text: value };
  else if (Array.isArray(value))
    for (const [at, item] of value.entries()) yield* textsIn(item, tool, childPath(path, at));
  else if (isObject(value))
    for (const [key, child] of Object.entries(value)) {
      yield { tool, path, text: key };
      yield* textsIn(child, tool, childPath(path, key));
    }
}

/** Every string and key that a model reads, with its place. */
export function* textsOf(parts: SnapshotParts): Generator<Place & { text: string }> {
  for (const { name, raw } of readTools(parts.tools)) yield* textsIn(raw, name, "");
  yield* textsIn(parts.instructions, "", "instructions");
  for (const field of ["prompts", "resourceTemplates"] as const)
    for (const { name, raw } of readTools(parts[field] ?? [])) yield* textsIn(raw, "", childPath(field, name));
}

/** The places where the unmasked definitions contain a credential that this run knows. */
export function findCredentials(parts: SnapshotParts): Listing["credentials"] {
  const secrets = knownSecrets(Grade.certain);
  return [...textsOf(parts)].flatMap(({ tool, path, text }) => {
    const secret = secrets.find((known) => text.includes(known.text));
    return secret ? { tool: maskCredentials(tool), path: maskCredentials(path), holder: secret.holder } : [];
  });
}
