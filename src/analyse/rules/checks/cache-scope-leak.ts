import { keyTools, readTools } from "../../../model/tool.js";
import { sameJson } from "../../../shared/json.js";
import type { Rule } from "../rule.js";

const REMEDY = 'Send `cacheScope: "private"`.';

export const cacheScopeLeak: Rule = {
  id: "cache-scope-leak",
  level: "error",
  summary: 'Callers get different lists, and one is marked `cacheScope: "public"`.',
  *checkList({ listing, drifts }) {
    if (listing.callers.length === 0) return;
    const views = [listing, ...listing.callers].map(({ snapshot }) => ({
      isPublic: snapshot.cacheScope === "public",
      tools: keyTools(readTools(snapshot.tools)),
    }));
    if (!views.some(({ isPublic }) => isPublic)) return;

    // A tool that also differs between two starts for one caller is unstable, which is no sign of a leak.
    const drifting = (...kinds: string[]): Set<string> =>
      new Set(drifts.filter((drift) => kinds.includes(drift.kind)).map(({ tool }) => tool));
    const [comesAndGoes, changes] = [drifting("presence"), drifting("value", "item-order")];
    const differing = [...new Map(views.flatMap(({ tools }) => [...tools]))].filter(
      ([key, { name, raw }]) =>
        !comesAndGoes.has(name) &&
        views.some(({ tools }) => !tools.has(key) || (!changes.has(name) && !sameJson(tools.get(key)?.raw, raw))),
    );

    for (const [key, { name }] of differing) {
      const leaks = views.some(({ isPublic, tools }) => isPublic && tools.has(key));
      yield {
        tool: name,
        path: "",
        cause: String(leaks),
        message: () =>
          leaks
            ? `The list differs between callers but is marked \`public\`, so a shared cache can leak these tools to other callers. ${REMEDY}`
            : `The list differs between callers and a shorter one is marked \`public\`, so a shared cache can hide these tools from those who may use them. ${REMEDY}`,
      };
    }
  },
};
