// What a fix did, in the sentences that the terminal and the pull request share.
import type { FileChange, Outcome, Plan, Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import { keyTools, readTools } from "../../model/tool.js";
import { sameJson } from "../../shared/json.js";
import { nearest } from "../../shared/text/nearest.js";
import { formatNumber, plural, quote, quoteList } from "../../shared/text/quote.js";
import { changesCalls, type Proof, type ServerProof } from "./proof.js";
import type { Verification } from "./verify.js";

export interface Fix extends Plan {
  settings: Settings;
  proof: Proof;
  verification?: Verification;
}

export interface ChangedTools {
  names: string[];
  /** There may be more, because the source does not show every tool's name. */
  atLeast: boolean;
  /** How many tools the servers list, if they were started. */
  listed?: number;
}

/**
 * The listed tools whose calls a codemod changes. A tool list cannot show that, so it is worked out from the source.
 */
function reachedTools(codemod: CodemodName, listed: string[], { outcomes, settings }: Fix): ChangedTools {
  const own = outcomes.filter((outcome) => outcome.codemod === codemod);
  const [changed, rest] = [true, false].map((wanted) =>
    own.filter(({ status }) => (status === "changed") === wanted),
  ) as [Outcome[], Outcome[]];
  const namedBy = (sites: Outcome[]): Set<string> => new Set(sites.flatMap(({ tools }) => tools));
  const hasUnnamed = (sites: Outcome[]): boolean => sites.some(({ tools }) => tools.length === 0);
  const reached = namedBy(changed);
  if (!hasUnnamed(changed) || hasUnnamed(rest))
    return { names: listed.filter((name) => reached.has(name)), atLeast: hasUnnamed(changed) };
  const skipped = new Set([...namedBy(rest), ...((codemod === "spotlight" && settings.spotlight?.except) || [])]);
  return { names: listed.filter((name) => reached.has(name) || !skipped.has(name)), atLeast: false };
}

function listedTools({ servers }: Proof): string[] {
  return [...new Set(servers.flatMap(({ after }) => readTools(after.tools).map(({ name }) => name)))];
}

function editedTools({ before, after }: ServerProof): string[] {
  const old = keyTools(readTools(before.tools));
  return [...keyTools(readTools(after.tools))].flatMap(([key, { name, raw }]) =>
    sameJson(raw, old.get(key)?.raw) ? [] : name,
  );
}

/** The tools whose definition or calls change. If servers were started, the count comes from their lists. */
export function changedTools(fix: Fix): ChangedTools {
  const { servers } = fix.proof;
  if (servers.length === 0) return fix.changedTools;
  const listed = listedTools(fix.proof);
  const reached = fix.codemods
    .filter((codemod) => changesCalls(codemod, fix.outcomes, fix.settings))
    .map((codemod) => reachedTools(codemod, listed, fix));
  const names = [...new Set([...servers.flatMap(editedTools), ...reached.flatMap((each) => each.names)])];
  return {
    names,
    atLeast: names.length < listed.length && reached.some(({ atLeast }) => atLeast),
    listed: listed.length,
  };
}

/** Completes "The fix changes ...", as in "12 of the 14 tools that the server lists". */
export function describeScope(fix: Fix): string {
  const { names, atLeast, listed } = changedTools(fix);
  const isOfList = ({ status, codemod }: Outcome): boolean =>
    status !== "changed" || codemod === "sort-tools" || codemod === "cache-hints";
  if (fix.outcomes.every(isOfList))
    return `how the ${listed === undefined ? "tools are" : plural(listed, "tool is", "tools are")} listed, but no tool's definition`;
  if (names.length === 0 && atLeast) return "tools whose names and number are known only when the server runs";
  const bound = atLeast ? "at least " : "";
  if (listed === undefined) return bound + plural(names.length, "tool");
  const who = fix.proof.servers.length > 1 ? "the servers list" : "the server lists";
  if (names.length === listed) return `${listed === 1 ? "the 1 tool" : `all ${plural(listed, "tool")}`} that ${who}`;
  return `${bound}${names.length > 0 ? formatNumber(names.length) : "none"} of the ${plural(listed, "tool")} that ${who}`;
}

const HELPER_FUNCTIONS: Record<string, string> = {
  harden:
    "wraps the server where it is constructed, and rewrites its replies at run time, for tools that are added later too",
  closeTools: "adds `additionalProperties: false` to the input schemas in a list of tools",
  closedObject: "makes a zod object that is listed with `additionalProperties: false`",
  sortTools: "returns a list of tools in order of name",
  spotlight: "puts markers around the text of a tool's result",
  unspotlight: "removes those markers, for tests and for code that parses results",
};

/** Why the helper file is there, and what each function in it does. `path` is the file as the reader knows it. */
export function describeHelper(
  { before, after, helperExports = [] }: FileChange,
  path: string,
): { text: string; functions: string[] } {
  const what =
    before === null
      ? "is a new helper file with the functions that the edits call"
      : "gets the functions that the new edits call";
  // No edit calls `unspotlight`, which comes with the markers for the project's own use.
  const [had, has] = [before, after].map((text) => text?.includes("function unspotlight"));
  const names = [...new Set([...helperExports, ...(has && !had ? ["unspotlight"] : [])])];
  return {
    text: `${quote(path, 200)} ${what}. It is your code to commit and edit: it does not depend on toolsurface, and later fixes only add to it.`,
    functions: names.flatMap((name) => (HELPER_FUNCTIONS[name] ? `${quote(name)} ${HELPER_FUNCTIONS[name]}.` : [])),
  };
}

export const VERIFICATIONS: Record<Verification, string> = {
  passed: "The `verify` command passes with the fix.",
  "failed-before":
    "The `verify` command fails both with and without the fix, so it cannot show whether the fix is safe.",
};

/** What the lists could not show. */
export function describeUnchecked({ outcomes, proof }: Fix): string[] {
  const listed = new Set(listedTools(proof));
  const edited = outcomes.flatMap(({ status, tools }) => (status === "changed" ? tools : []));
  const unlisted = [...new Set(edited)].filter((name) => !listed.has(name));
  const isOne = unlisted.length === 1;
  return [
    ...proof.unchecked,
    ...(unlisted.length > 0
      ? [
          `The edits also reach ${quoteList(unlisted)}, but the server did not list ${isOne ? "that tool" : "those tools"} with these settings.`,
        ]
      : []),
  ];
}

/** A sentence for each tool that `spotlight` is told to skip, but that is neither in the source nor in a list. */
export function unmatchedExemptions({ codemods, outcomes, settings, proof }: Fix): string[] {
  const sites = outcomes.filter(({ codemod, central }) => codemod === "spotlight" && !central);
  // Without a list, a site whose tools have no names in the source may hold any tool.
  const isKnown = proof.servers.length > 0 || (sites.length > 0 && sites.every(({ tools }) => tools.length > 0));
  if (!codemods.includes("spotlight") || !isKnown) return [];
  const names = [...listedTools(proof), ...outcomes.flatMap(({ tools }) => tools)];
  return (settings.spotlight?.except ?? [])
    .filter((name) => !names.includes(name))
    .map((name) => {
      const meant = nearest(name, names);
      return `spotlight is told to skip ${quote(name)}, but no tool of that exact name was found.${meant ? ` Did you mean ${quote(meant)}?` : ""}`;
    });
}
