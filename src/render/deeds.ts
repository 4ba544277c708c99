// What a change does, in the few words of a title.
import type { Change, ServerReport } from "../model/report.js";
import { asText, childPath, own } from "../shared/json.js";
import { joinWithAnd, plural, quote } from "../shared/text/quote.js";

const MOST_NAMES = 3;
const LONGEST_NAMES = 90;
/** Edited tools are shown as a count, rather than by name, at a shorter length than added or removed ones. */
const LONGEST_EDITED_NAMES = 45;
const LONGEST_NAME = 64;
const MOST_DEEDS = 4;

/** Whether an added tool says that it is destructive. */
export function isDestructive({ after }: Change): boolean {
  const annotations = own(after, "annotations");
  return own(annotations, "destructiveHint") === true && own(annotations, "readOnlyHint") !== true;
}

/** A version number, or metadata that tells a client nothing new, such as a hint that it already assumed. */
export function isTrivial({ kind, topic, path, breaking }: Change): boolean {
  return topic === "version" || (kind === "metadata" && !topic && !breaking && !path.startsWith("outputSchema"));
}

export function marksDestructive({ topic, path, after }: Change): boolean {
  return topic === "safety" && path.endsWith("destructiveHint") && after === true;
}

function toolsOf(changes: Change[]): string[] {
  return [...new Set(changes.map(({ tool }) => tool))];
}

function fitsTitle(names: string[], longest = LONGEST_NAMES): boolean {
  return names.length === 1 || (names.length <= MOST_NAMES && names.join().length <= longest);
}

function nameOrCount(names: string[], longest = LONGEST_NAMES): string {
  return fitsTitle(names, longest)
    ? joinWithAnd(names.map((name) => quote(name, LONGEST_NAME)))
    : plural(names.length, "tool");
}

function describeAdded(added: Change[]): string {
  const [names, destructive] = [toolsOf(added), toolsOf(added.filter(isDestructive))];
  if (!fitsTitle(names))
    return plural(names.length, "tool") + (destructive.length > 0 ? ` (${destructive.length} destructive)` : "");
  const others = names.filter((name) => !destructive.includes(name));
  return joinWithAnd([
    ...destructive.map((name) => `${nameOrCount([name])} (destructive)`),
    ...others.map((name) => nameOrCount([name])),
  ]);
}

function describeRenamed(renamed: Change[]): string {
  const names = toolsOf(renamed);
  return names.length === 1
    ? `${quote(asText(renamed[0]?.before), LONGEST_NAME)} to ${nameOrCount(names)}`
    : plural(names.length, "tool");
}

/** What a change does to a prompt or a resource template as a whole. */
export function offerVerb({ path, target = "", before, after }: Change): "adds" | "removes" | "edits" {
  if (!["prompts", "resourceTemplates"].some((list) => path === childPath(list, target))) return "edits";
  return after === undefined ? "removes" : before === undefined ? "adds" : "edits";
}

function describeOffers(changes: Change[], noun: string): string {
  const verbs = new Set(changes.map(offerVerb));
  return `${verbs.size === 1 ? [...verbs].join() : "changes"} ${plural(new Set(changes.map(({ target }) => target)).size, noun)}`;
}

function describeInstructions([{ before, after }]: [Change, ...Change[]]): string {
  return before && after ? "edits the instructions" : after ? "adds instructions" : "removes the instructions";
}

type Deed = [applies: (change: Change) => boolean, words: (changes: [Change, ...Change[]]) => string];

const of = (changes: Change[]): string => nameOrCount(toolsOf(changes), LONGEST_EDITED_NAMES);

/** In order of importance. Each tool is named once, under the first entry that applies to it. */
const DEEDS: Deed[] = [
  [({ kind }) => kind === "added", (changes) => `adds ${describeAdded(changes)}`],
  [({ kind, breaking }) => kind === "removed" && breaking, (changes) => `removes ${nameOrCount(toolsOf(changes))}`],
  [({ kind }) => kind === "renamed", (changes) => `renames ${describeRenamed(changes)}`],
  [marksDestructive, (changes) => `marks ${of(changes)} as destructive`],
  [({ topic }) => topic === "safety", (changes) => `changes the safety hints of ${of(changes)}`],
  [
    ({ topic }) => topic === "default",
    (changes) => `changes ${changes.length > 1 ? "defaults" : "a default"} of ${of(changes)}`,
  ],
  [({ topic }) => topic === "instructions", describeInstructions],
  [({ kind }) => kind === "prompt", (changes) => describeOffers(changes, "prompt")],
  [({ kind }) => kind === "resource-template", (changes) => describeOffers(changes, "resource template")],
];

/** Said only if no tool is added, removed or renamed. */
const EDITS: Deed = [
  ({ kind, topic, breaking, tool }) => tool !== "" && topic !== "order" && (kind === "edited" || breaking),
  (changes) => `${changes.every(({ topic }) => topic === "wording") ? "rewords" : "edits"} ${of(changes)}`,
];

/** Said only if none of the others applies. */
const MINOR_DEEDS: Deed[] = [
  [({ kind }) => kind === "removed", (changes) => `removes a duplicate of ${of(changes)}`],
  [({ kind }) => kind === "reordered", () => "reorders the tools"],
  [({ topic, tool }) => topic === "order" && tool !== "", (changes) => `reorders keys or values in ${of(changes)}`],
  [({ tool }) => tool !== "", (changes) => `changes the metadata of ${of(changes)}`],
  [({ topic }) => topic !== "version", () => "changes the server's metadata"],
];

function applyDeeds(deeds: Deed[], changes: Change[]): string[] {
  let left = changes;
  return deeds.flatMap(([applies, words]) => {
    const [first, ...others] = left.filter(applies);
    if (!first) return [];
    const named = new Set(toolsOf([first, ...others]));
    left = left.filter((change) => !applies(change) && (change.tool === "" || !named.has(change.tool)));
    return [words([first, ...others])];
  });
}

export function describeDeeds(servers: ServerReport[]): string[] {
  const having = (comparison: ServerReport["comparison"]): ServerReport[] =>
    servers.filter((server) => server.comparison === comparison);
  const ofServers = (verb: string, some: ServerReport[]): string[] => {
    const names = some.map(({ name }) => name);
    if (names.length === 0) return [];
    return [`${verb} ${names.length === 1 ? `the server ${nameOrCount(names)}` : plural(names.length, "server")}`];
  };
  const changes = having("compared").flatMap((server) => server.changes);
  const changesNames = changes.some(({ kind }) => kind === "added" || kind === "removed" || kind === "renamed");
  const deeds = [
    ...ofServers("adds", having("added")),
    ...ofServers("removes", having("removed")),
    ...applyDeeds(changesNames ? DEEDS : [...DEEDS, EDITS], changes),
  ];
  if (deeds.length > MOST_DEEDS) return [...deeds.slice(0, MOST_DEEDS), "and more"];
  return deeds.length > 0 ? deeds : applyDeeds([EDITS, ...MINOR_DEEDS], changes);
}
