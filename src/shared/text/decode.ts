import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A user's file as text: UTF-8, or what its byte-order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}
