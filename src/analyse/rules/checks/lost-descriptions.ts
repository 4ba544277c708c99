import { keyTools } from "../../../model/tool.js";
import { sameJson } from "../../../shared/json.js";
import { plural } from "../../../shared/text/quote.js";
import { ADVICE } from "../advice.js";
import { readDefinition } from "../definition.js";
import type { Rule } from "../rule.js";

// Fewer lost descriptions than this may well have been removed on purpose.
const MANY = 3;

export const lostDescriptions: Rule = {
  id: "lost-descriptions",
  level: "warning",
  summary: "A change drops the descriptions of parameters.",
  *checkList({ tools }, _settings, base) {
    const baseTools = keyTools(base?.tools ?? []);
    const lost = [...keyTools(tools)].flatMap(([key, tool]) => {
      const before = baseTools.get(key);
      if (!before || sameJson(before.inputSchema, tool.inputSchema)) return [];
      const described = new Set(
        readDefinition(before).parameters.flatMap(({ path, description }) => (description ? path : [])),
      );
      return readDefinition(tool)
        .parameters.filter(
          ({ path, resolved, description }) =>
            described.has(path) && !description && !resolved.some((schema) => schema.description),
        )
        .map(({ path }) => ({ tool: tool.name, path }));
    });
    const hasAnyLeft = (): boolean =>
      tools.some((tool) => readDefinition(tool).parameters.some(({ description }) => description));
    if (lost.length === 0 || (lost.length < MANY && hasAnyLeft())) return;
    for (const site of lost)
      yield {
        ...site,
        covers: [site.path],
        advice: ADVICE.lostDescriptions,
        message: () =>
          `This change drops the description of ${plural(lost.length, "parameter")}, so a model has only the name to go by. If that is not intended, check whether an update of the SDK or the schema library caused it.`,
      };
  },
};
