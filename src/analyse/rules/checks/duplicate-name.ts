import type { Rule } from "../rule.js";

export const duplicateName: Rule = {
  id: "duplicate-name",
  level: "error",
  summary: "Two tools have the same name.",
  *checkList({ tools }) {
    const counts = new Map<string, number>();
    for (const { name } of tools) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const [tool, amount] of counts)
      if (amount > 1)
        yield {
          tool,
          path: "name",
          amount,
          message: () =>
            "Several tools have this name, and a call can reach only one of them. Rename or remove the duplicates.",
        };
  },
};
