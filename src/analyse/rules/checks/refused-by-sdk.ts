import { COMBINATORS } from "../../../model/json-schema.js";
import { childPath } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import { ADVICE } from "../advice.js";
import type { SchemaNode } from "../definition.js";
import { type RefusedFault, refused, SDK_REFUSAL } from "../refusals.js";
import type { Rule } from "../rule.js";
import { type Violation, validators, violations } from "../validators.js";

export const refusedBySdk: Rule = {
  id: "refused-by-sdk",
  level: "error",
  summary: "The official TypeScript SDK client refuses the whole list.",
  checkTool({ raw, inputSchema, outputs }, { modern }) {
    const found = violations(validators().sdk.tool, raw, "").filter((place) => !(modern && isModernOnly(place)));
    const combinator = COMBINATORS.find((keyword) => inputSchema[keyword] !== undefined);
    const faults = found.map((violation) =>
      violation.path === "inputSchema.type" ? rootFault(combinator) : faultOf(violation, modern),
    );
    return [...faults, ...(modern ? [] : outputs.flatMap(uncompilable))].flatMap((fault) =>
      refused(SDK_REFUSAL, fault),
    );
  },
  checkList({ listing }) {
    const found = listing.pages.flatMap((page) => violations(validators().sdk.page, page, ""));
    const distinct = [...new Map(found.map((place) => [place.path, place])).values()];
    return distinct.flatMap((violation) => refused(SDK_REFUSAL, faultOf(violation)));
  },
};

/** Whether a violation is allowed from 2026-07-28 on, which takes any output schema and has no `execution`. */
function isModernOnly({ path }: Violation): boolean {
  return path.startsWith("outputSchema.") || path.startsWith("execution");
}

function rootFault(combinator: string | undefined): RefusedFault {
  return {
    path: "inputSchema.type",
    cause: `root ${combinator}`,
    covers: ["inputSchema.type", `inputSchema.${combinator}`],
    advice: combinator ? ADVICE.rootUnion : undefined,
    found: () => 'The input schema lacks `"type": "object"` at its root.',
    remedy: combinator
      ? `Make the root one object, as the Claude and OpenAI APIs also refuse ${quote(combinator)} there.`
      : "Add it, and list any parameters under `properties`.",
  };
}

/** The client compiles each output schema with Ajv as it lists, and Ajv throws on these. */
function uncompilable({ schema, path }: SchemaNode): RefusedFault[] {
  const fault = (keyword: string, what: string, remedy: string): RefusedFault[] => [
    {
      path: childPath(path, keyword),
      cause: keyword,
      found: (where) => `The output schema has ${what}, at ${where}.`,
      remedy,
    },
  ];
  if (schema.nullable !== undefined && schema.type === undefined)
    return fault("nullable", "`nullable` without `type`", 'Add `{ "type": "null" }` to an `anyOf` instead.');
  return schema.id === undefined ? [] : fault("id", "the keyword `id`", "Remove it, or write `$id`.");
}

function faultOf({ path, value, demand }: Violation, modern = false): RefusedFault {
  const place = { path, covers: [path] };
  if (path === "")
    return {
      path,
      cause: "entry",
      covers: ["name", "description"],
      found: () => "An entry in the list is not an object.",
      remedy: "Remove it.",
    };
  if (typeof value === "boolean" && path.includes("Schema.properties") && !path.endsWith("Schema.properties"))
    return {
      ...place,
      cause: "boolean",
      level: modern ? "warning" : "error",
      advice: ADVICE.anyType,
      found: (where) => `The schema at ${where} is a boolean, which SDK v1 does not allow.`,
      remedy: "Write an object with a `type`.",
    };
  const remedy =
    value === undefined
      ? "Add it."
      : value === null && !/^(name|inputSchema)$/.test(path)
        ? "Leave it out instead of sending `null`."
        : "Correct its value.";
  return { ...place, cause: demand + remedy, found: (where) => `The value at ${where} ${demand}.`, remedy };
}
