import { ADVICE } from "../advice.js";
import type { Rule } from "../rule.js";

export const strayOutput: Rule = {
  id: "stray-output",
  level: "warning",
  summary: "The server writes something other than JSON-RPC to stdout.",
  *checkList({ listing }) {
    if (listing.strayLines > 0)
      yield {
        path: "",
        advice: ADVICE.logToStderr,
        message: () =>
          "The server writes lines to stdout that are not JSON-RPC, which can make a client miss a reply. Log to stderr.",
      };
  },
};
