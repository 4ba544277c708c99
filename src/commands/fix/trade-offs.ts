import type { Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";

const GEMINI =
  "Gemini's API refuses `additionalProperties` in its `parameters` field, so a client that passes schemas to it unchanged will fail.";

/** What a fix costs. */
export function tradeOff(codemod: CodemodName, settings: Settings): string {
  switch (codemod) {
    case "close-schemas":
      return settings["close-schemas"]?.enforce
        ? `The server now refuses a call with an unknown argument, also if the client itself added that argument. ${GEMINI}`
        : `The schemas now tell models not to send unknown arguments, but the server still accepts them. ${GEMINI}`;
    case "sort-tools":
      return "The order changes once, so clients rewrite their prompt cache once, and tests that pick tools by position may fail.";
    case "spotlight":
      return "Each block of text in a result costs about 55 more tokens, and code that parses results must call `unspotlight()` first. If a tool returns your own instructions to the model, exempt it with `codemods.spotlight.except` in toolsurface.json.";
    case "cache-hints":
      return `After the tools change, a client may go on using the old list for up to \`ttlMs\` milliseconds.${settings["cache-hints"]?.cacheScope === "public" ? " All callers share one cached list, so it must not differ between them." : ""}`;
  }
}
