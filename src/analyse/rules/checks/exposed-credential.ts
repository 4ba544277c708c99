import { quote } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";

export const exposedCredential: Rule = {
  id: "exposed-credential",
  level: "error",
  summary: "A definition shows a real credential from the environment or a `.env` file.",
  resolution: (where) => `The credential is gone from ${where}.`,
  *checkList({ listing }) {
    for (const { tool, path, holder } of listing.credentials) {
      const source = holder ? `from ${quote(holder)}` : "that the server was given";
      yield {
        tool,
        path,
        cause: holder,
        message: (where) =>
          `A credential ${source} appears in ${where}, where every client and model can read it. It is masked in this report. Read it in the handler instead, and rotate it if this list was ever served.`,
      };
    }
  },
};
