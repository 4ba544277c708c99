import { already, type Codemod, type Context, declined, fieldOf, gapVerdicts, type Verdict } from "./codemod.js";
import { pathOf } from "./project/project.js";
import type { HardenPart } from "./runtime/parts.js";
import { isEnforcing } from "./schemas/close-zod.js";
import { inspectList } from "./schemas/listed.js";
import { inspectFastMcp, inspectRegisterTool, inspectTool } from "./schemas/registered.js";
import { mayValidateWithSchemas } from "./schemas/sharing.js";
import type { Sites } from "./sites/sites.js";

function inspectSites(sites: Sites, context: Context): Verdict[] {
  const mayValidate = sites.lists.length > 0 && mayValidateWithSchemas(context.tracer, sites);
  const isAllFastMcp = sites.constructions.length > 0 && sites.constructions.every(({ kind }) => kind === "fastmcp");
  return [
    ...gapVerdicts(sites, "lists").map((gap) =>
      isAllFastMcp && !isEnforcing(context)
        ? { ...gap, ...already("fastmcp closes every schema") }
        : { ...gap, isUnread: true },
    ),
    ...sites.registrations.flatMap((registration) => {
      if (registration.sdk.family === "fastmcp") return inspectFastMcp(context, registration);
      return (registration.method === "tool" ? inspectTool : inspectRegisterTool)(context, registration);
    }),
    ...sites.lists.flatMap((list) => inspectList(context, list, mayValidate)),
  ];
}

/**
 * Whether the tools that could not be read are likely to be closed already: the SDK closes zod 3 schemas by itself, or
 * every tool that could be read is closed.
 */
function areUnreadLikelyClosed({ registrations }: Sites, verdicts: Verdict[], { project }: Context): boolean {
  const isZod3 =
    registrations.length > 0 && registrations.every(({ call }) => project.dependency(pathOf(call), "zod").major === 3);
  const read = verdicts.filter(({ isGuess, kind }) => !isGuess && kind !== "declined");
  if (read.some(({ kind }) => kind === "outside")) return false;
  return isZod3 || (read.length > 0 && read.every(({ kind }) => kind === "already"));
}

const spare = (verdict: Verdict, reason: string): Verdict => ({ ...verdict, ...declined(reason), isSpared: true });

/**
 * Declines the central edit if only a few tools without parameters would need it, since those gain little from being
 * closed.
 */
function spareFewEmptyTools(verdicts: Verdict[]): Verdict[] {
  const causes = verdicts.filter(({ kind, isGuess }) => kind === "outside" && !isGuess);
  const countTools = (some: Verdict[]): number => new Set(some.flatMap(({ tools }) => tools)).size;
  const areFew =
    causes.every(({ isEmpty, tools }) => isEmpty && tools.length > 0) && countTools(causes) * 10 < countTools(verdicts);
  const reason =
    "left open: it has no parameters, and only a central edit can close it. `toolsurface fix close-schemas` makes that edit";
  return areFew ? verdicts.map((verdict) => (causes.includes(verdict) ? spare(verdict, reason) : verdict)) : verdicts;
}

function spareGuesses(sites: Sites, verdicts: Verdict[], context: Context): Verdict[] {
  if (!areUnreadLikelyClosed(sites, verdicts, context)) return verdicts;
  const advice =
    "No open schema was found here. To close any that could not be read, run `toolsurface fix close-schemas`";
  return verdicts.map((verdict) =>
    verdict.isGuess && verdict.kind === "outside"
      ? spare(verdict, `not checked: ${verdict.reason}. ${advice}`)
      : verdict,
  );
}

export const closeSchemas: Codemod = {
  option: "closeSchemas",
  canHarden: ({ kind }) => kind !== "fastmcp",
  optionValue(verdicts, settings, present) {
    const kept = (fieldOf(present, "except") ?? []) as string[];
    const except = [...new Set([...kept, ...verdicts.flatMap((verdict) => verdict.except ?? [])])];
    const enforce = settings["close-schemas"]?.enforce ?? fieldOf(present, "enforce");
    return enforce || except.length > 0 ? { ...(enforce && { enforce }), ...(except.length > 0 && { except }) } : true;
  },
  parts({ kind, sdk, isBundled }, value, { sites, verdicts, project }) {
    // zod never requires a key that it does not declare. A JSON Schema may.
    const takesJson = sdk.family === "v2" && project.filesWithWord("fromJsonSchema").length > 0;
    const isZodOnly = kind === "high-level" && sites.lists.length === 0 && !takesJson;
    const mayHideKeys =
      kind === "high-level" && sdk.family === "v1" && !isBundled && verdicts.some(({ isUnread }) => isUnread);
    const parts: (HardenPart | false | undefined)[] = [
      "closeListed",
      !isZodOnly && "requiresUndeclaredKey",
      mayHideKeys && "hidesKeys",
      !!fieldOf(value, "except") && "isExempt",
      !!fieldOf(value, "enforce") && "refuseUnknownArguments",
    ];
    return parts.filter((part) => typeof part === "string");
  },
  inspect(sites, context) {
    const verdicts = inspectSites(sites, context);
    const mayRefrain = context.byDefault && !isEnforcing(context) && !context.settings.central;
    return mayRefrain ? spareGuesses(sites, spareFewEmptyTools(verdicts), context) : verdicts;
  },
};
