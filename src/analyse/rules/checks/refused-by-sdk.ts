import { quote } from "../../../shared/text/quote.js";
import type { Fault, Rule } from "../rule.js";
import { type Violation, validators, violations } from "../validators.js";
import { refusedRoot } from "./root-combinator.js";

const REFUSAL = "The official SDK client refuses the whole list";

export const refusedBySdk: Rule = {
  id: "refused-by-sdk",
  level: "error",
  summary: "The official SDK client throws on the whole list.",
  *checkTool(tool, { clients, modern }) {
    const found = violations(validators().sdk.tool, tool.raw, "").filter((place) => !(modern && isModernOnly(place)));
    const root = refusedRoot(tool.inputSchema, clients);
    for (const violation of found) {
      if (violation.path !== "inputSchema.type") yield faultOf(violation, modern);
      else
        yield {
          path: violation.path,
          cause: `root ${root?.keyword}`,
          covers: [violation.path, ...(root ? [`inputSchema.${root.keyword}`] : [])],
          message: (where) =>
            root
              ? `${REFUSAL}, as ${where} is not \`"object"\`, and the root ${quote(root.keyword)} fails in ${root.clients}. Make the root one object.`
              : `${REFUSAL}: ${where} is not \`"object"\`. Set it, and list any parameters under \`properties\`.`,
        };
    }
  },
  *checkList({ listing }) {
    const found = listing.pages.flatMap((page) => violations(validators().sdk.page, page, ""));
    for (const violation of new Map(found.map((place) => [place.path, place])).values()) yield faultOf(violation);
  },
};

/** 2026-07-28 takes any output schema and has no `execution`. */
function isModernOnly({ path }: Violation): boolean {
  return path.startsWith("outputSchema.") || path.startsWith("execution");
}

function faultOf({ path, value, demand }: Violation, modern = false): Fault {
  const place = { path, covers: [path] };
  if (path === "")
    return {
      ...place,
      cause: "entry",
      covers: ["name", "description"],
      message: () => `${REFUSAL}: an entry is not an object. Remove it.`,
    };
  if (typeof value === "boolean" && path.includes("Schema.properties") && !path.endsWith("Schema.properties"))
    return {
      ...place,
      cause: "boolean",
      level: modern ? "warning" : "error",
      message: (where) => `${REFUSAL} in v1: it takes no boolean schema at ${where}. Write an object, such as \`{}\`.`,
    };
  const remedy =
    value === undefined
      ? "Add it."
      : value === null && !/^(name|inputSchema)$/.test(path)
        ? "Leave it out instead of sending `null`."
        : "Correct its value.";
  return { ...place, cause: demand + remedy, message: (where) => `${REFUSAL}: ${where} ${demand}. ${remedy}` };
}
