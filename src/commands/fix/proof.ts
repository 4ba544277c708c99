import { isClosable } from "../../../codemods/schemas/closable.js";
import type { Outcome, Settings } from "../../../codemods/types.js";
import type { CodemodName } from "../../model/names.js";
import type { Snapshot } from "../../model/snapshot.js";
import { keyTools, readTools, type Tool } from "../../model/tool.js";
import { isObject, type Json, own, sameJson } from "../../shared/json.js";
import { plural, quoteList } from "../../shared/text/quote.js";

export interface ServerProof {
  name: string;
  before: Snapshot;
  after: Snapshot;
  /** Parts of the list differ between any two starts, and so were not compared. */
  unstable?: boolean;
}

export interface Proof {
  /**
   * `confirmed`: the list shows each change that a list can show, and no other. `not-arrived`: it lacks an intended change.
   * `unverified`: no server was started.
   */
  verdict: "confirmed" | "not-arrived" | "unverified";
  /** What was seen, one line for each codemod and server. Backticks mark quotations. */
  lines: string[];
  /** What the lists could not show, as whole sentences. */
  unchecked: string[];
  servers: ServerProof[];
}

type Keyed = Map<string, Tool>;

const namesOf = (tools: Tool[]): string[] => tools.map(({ name }) => name);

/** The first difference between two lists that the codemods do not explain. */
export function strayChange(before: Snapshot, after: Snapshot, codemods: readonly CodemodName[]): string | undefined {
  const [old, now] = [keyTools(readTools(before.tools)), keyTools(readTools(after.tools))];
  const lacking = (from: Keyed, within: Keyed): string[] =>
    [...from].filter(([key]) => !within.has(key)).map(([, { name }]) => name);
  if (lacking(old, now).length > 0) return `${quoteList(lacking(old, now))} went missing`;
  if (lacking(now, old).length > 0) return `${quoteList(lacking(now, old))} appeared`;
  const isSame = ({ raw, inputSchema }: Tool, other: Tool | undefined): boolean => {
    const mayClose =
      codemods.includes("close-schemas") && isObject(raw) && !Object.hasOwn(inputSchema, "additionalProperties");
    const closed = [inputSchema, { properties: {}, ...inputSchema }].map(
      (schema) => mayClose && { ...raw, inputSchema: { ...schema, additionalProperties: false } },
    );
    return [raw, ...closed].some((expected) => expected && sameJson(expected, other?.raw));
  };
  const edited = [...old].filter(([key, tool]) => !isSame(tool, now.get(key))).map(([, { name }]) => name);
  if (edited.length > 0) return `the definition of ${quoteList(edited)} changed`;
  if (!codemods.includes("sort-tools") && !sameJson([...old.keys()], [...now.keys()])) return "the order changed";
  const fixed = [
    "protocolVersion",
    "instructions",
    ...(codemods.includes("cache-hints") ? [] : ["ttlMs", "cacheScope"]),
  ];
  const field = fixed.find((key) => !sameJson(own(before, key), own(after, key)));
  return field && `\`${field}\` changed`;
}

/** `now`, but with `old`'s value wherever `again` differs from it. */
function steadyValue(old: Json | undefined, now: Json | undefined, again: Json | undefined): Json | undefined {
  if (sameJson(now, again)) return now;
  if (isObject(now) && isObject(again))
    return Object.fromEntries(
      Object.keys(now).map((key) => [key, steadyValue(own(old, key), own(now, key), own(again, key))]),
    );
  return old;
}

/**
 * The `after` list, with anything that varies between two starts (such as today's date or a shuffled order) reset to
 * its `before` value.
 */
export function steadyPart(before: Snapshot, after: Snapshot, again: Snapshot): Snapshot {
  const [old, now, repeated] = [before, after, again].map(({ tools }) => keyTools(readTools(tools))) as [
    Keyed,
    Keyed,
    Keyed,
  ];
  const keys = [...now.keys()];
  const order = sameJson(keys, [...repeated.keys()])
    ? keys
    : [...new Set([...old.keys(), ...keys])].filter((key) => now.has(key));
  const tools = order.map((key) => steadyValue(old.get(key)?.raw, now.get(key)?.raw, repeated.get(key)?.raw) ?? null);
  return {
    ...after,
    tools,
    instructions: after.instructions === again.instructions ? after.instructions : before.instructions,
  };
}

interface Sighting {
  arrived: boolean;
  text: string;
}

type See = (server: ServerProof, outcomes: Outcome[], settings: Settings) => Sighting;

function seeClosed({ after }: ServerProof, outcomes: Outcome[]): Sighting {
  const tools = readTools(after.tools);
  const open = tools.filter(({ inputSchema }) => inputSchema.additionalProperties !== false);
  const handled = new Set(outcomes.flatMap(({ status, tools }) => (status === "declined" ? [] : tools)));
  const declined = new Set(outcomes.flatMap(({ tools }) => tools).filter((name) => !handled.has(name)));
  const missed = open.filter(({ name, inputSchema }) => isClosable(inputSchema) && !declined.has(name));
  const closed = `${tools.length - open.length} of ${plural(tools.length, "tool")} closed`;
  if (missed.length > 0) return { arrived: false, text: `${closed}, but not ${quoteList(namesOf(missed))}` };
  const rest =
    open.length > 0
      ? `; ${quoteList(namesOf(open))} left open, because ${open.length > 1 ? "they" : "it"} may take arguments that the schema does not name`
      : "";
  return { arrived: true, text: closed + rest };
}

const SIGHTINGS: Record<CodemodName, See | undefined> = {
  "close-schemas": seeClosed,
  "sort-tools": ({ after }) => {
    const names = namesOf(readTools(after.tools));
    const arrived = sameJson(names, names.toSorted());
    return {
      arrived,
      text: arrived ? `${plural(names.length, "tool")} in order of name` : "the list is not in order of name",
    };
  },
  spotlight: undefined,
  "cache-hints": ({ before, after: { ttlMs, cacheScope } }, outcomes, { "cache-hints": named = {} }) => {
    const isSent = typeof ttlMs === "number" && (cacheScope === "public" || cacheScope === "private");
    // 0 is what SDK v2 sends when nothing is set.
    const isAsNamed =
      (named.ttlMs === undefined ? ttlMs !== 0 || before.ttlMs !== 0 : ttlMs === named.ttlMs) &&
      cacheScope === (named.cacheScope ?? cacheScope);
    return {
      arrived: isSent && (isAsNamed || outcomes.every(({ status }) => status !== "changed")),
      text: isSent ? `ttlMs ${ttlMs} and cacheScope ${cacheScope} are sent` : "the hints are not sent",
    };
  },
};

/** Whether the codemod's edits change what happens when a tool is called. */
export function changesCalls(codemod: CodemodName, outcomes: Outcome[], settings: Settings): boolean {
  const isAboutCalls = codemod === "spotlight" || (codemod === "close-schemas" && settings[codemod]?.enforce === true);
  return isAboutCalls && outcomes.some((outcome) => outcome.codemod === codemod && outcome.status === "changed");
}

/** Whether each codemod's change shows in the lists, which are known to differ in no other way. */
export function judge(
  servers: ServerProof[],
  codemods: readonly CodemodName[],
  outcomes: Outcome[],
  settings: Settings,
): Proof {
  const sightings = servers.flatMap((server) =>
    codemods.flatMap((codemod) => {
      const own = outcomes.filter((outcome) => outcome.codemod === codemod);
      const see = SIGHTINGS[codemod];
      if (!see || own.every(({ status }) => status === "declined")) return [];
      const { arrived, text } = see(server, own, settings);
      const label = servers.length > 1 ? `${codemod} on ${quoteList([server.name])}` : codemod;
      return { arrived, line: `${label}: ${arrived ? "" : "the change does not show in the list: "}${text}` };
    }),
  );
  const unchecked = codemods
    .filter((codemod) => changesCalls(codemod, outcomes, settings))
    .map(
      (codemod) =>
        `${codemod}: toolsurface never calls a tool, so it has not seen ${codemod === "spotlight" ? "the markers in a result" : "an unknown argument refused"}.`,
    );
  if (servers.some(({ unstable }) => unstable))
    unchecked.push("Parts of the list differ between any two starts, and were not compared.");
  const verdict = sightings.every(({ arrived }) => arrived) ? "confirmed" : "not-arrived";
  return { verdict, lines: sightings.map(({ line }) => line), unchecked, servers };
}
