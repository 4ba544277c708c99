import type { Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";

/** What a fix costs, in a line. */
export function tradeOff(codemod: CodemodName, settings: Settings): string {
  switch (codemod) {
    case "close-schemas":
      return settings["close-schemas"]?.enforce
        ? "Calls with unknown arguments are now refused, also from clients that add keys of their own."
        : "Unknown arguments are advertised as wrong, but calls that work today still do. `--enforce` refuses them.";
    case "sort-tools":
      return "The order changes once, which costs one prompt-cache miss and may fail tests that go by position.";
    case "spotlight":
      return "Each text block costs about 55 more tokens, and code that parses results needs `unspotlight()`. Exempt tools whose text is your own guidance.";
    case "cache-hints":
      return "A client may use an old list for up to `ttlMs`. `public` would share it among all callers.";
  }
}
