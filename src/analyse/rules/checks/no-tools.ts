import type { Rule } from "../rule.js";

export const noTools: Rule = {
  id: "no-tools",
  level: "warning",
  summary: "The server lists no tools, so nothing was checked.",
  resolution: () => "The server now lists tools.",
  *checkList({ tools }) {
    if (tools.length === 0)
      yield {
        path: "tools",
        message: () =>
          "The server lists no tools, so nothing was checked. Many servers register their tools only when a token or another setting is present. Give it a placeholder, with `--env` or under `env` in toolsurface.json.",
      };
  },
};
