// What a report says and in which order, for every renderer. All text is prose as in text/quote.ts.
import { groupCollisions } from "../analyse/collisions/group.js";
import { LEVELS, type Level } from "../model/names.js";
import type { Change, Collision, Finding, Report, ServerReport } from "../model/report.js";
import { joinWithAnd, plural, quote, quoteList, shorten } from "../shared/text/quote.js";
import { describeCache, summariseCaches } from "./cache-text.js";
import { isCollision, isShown, isUnstable, reportedCollisions } from "./headline.js";

export interface Entry {
  title: string;
  text: string;
  level?: Level;
  rule?: string;
  /** A short list under the text. */
  items?: string[];
  /** Values to show as a diff. */
  change?: Change;
}

export interface Outline {
  /** What this change did, gravest first. */
  news: Entry[];
  cache: Entry[];
  /** `cache` itself, or one entry where it has several. */
  cacheSummary: Entry[];
  changes: Entry[];
  old: Entry[];
  resolved: Entry[];
  notes: string[];
}

const LONGEST_TEXT = 700;
const MOST_NAMES = 12;

function toolsOf(names: string[], most = 2): string {
  const distinct = [...new Set(names.filter(Boolean))];
  return distinct.length > 4
    ? `${plural(distinct.length, "tool")} (${quoteList(distinct, most)})`
    : quoteList(distinct);
}

function findingEntry({ rule, level, tools, message }: Finding): Entry {
  const subject = toolsOf(tools);
  return { title: subject && `${subject}:`, text: shorten(message, LONGEST_TEXT), level, rule };
}

function collisionEntries(collisions: Collision[], level?: Level): Entry[] {
  return groupCollisions(collisions).map(({ tool, others, reason, remedy }) => ({
    title: `${quote(tool)} ${level ? "collides" : "no longer collides"} with ${quoteList(others)}.`,
    text: level ? shorten(`${reason} ${remedy}`, LONGEST_TEXT) : "",
    level,
  }));
}

function groupBy<T>(items: T[], keyOf: (item: T) => unknown[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function changeEntries(changes: Change[]): Entry[] {
  const showsEachAddition = changes.filter(({ kind }) => kind === "added").length <= MOST_NAMES;
  const values = ({ before, after }: Change): string => JSON.stringify([before, after]);
  // Many descriptions that changed have one summary, but rarely one cause.
  const isOwnCause = ({ kind, before }: Change): boolean =>
    typeof before === "string" || (kind === "added" && showsEachAddition);
  return groupBy(changes, (change) => [change.summary, change.breaking, isOwnCause(change) && values(change)]).map(
    (group) => {
      const [first] = group;
      const subject = toolsOf(
        group.map(({ tool }) => tool),
        first.path ? MOST_NAMES : 10 * MOST_NAMES,
      );
      const shared = values(first);
      return {
        title: subject && `${subject}:`,
        text: `${first.summary}${first.breaking ? " (breaking)" : ""}`,
        change: group.every((change) => values(change) === shared) ? first : undefined,
      };
    },
  );
}

function breakingEntry({ changes }: ServerReport): Entry[] {
  const groups = groupBy(
    changes.filter(({ breaking }) => breaking),
    ({ summary }) => [summary],
  );
  const items = groups
    .slice(0, 3)
    .map((group) => [toolsOf(group.map(({ tool }) => tool)), group[0].summary].filter(Boolean).join(": "));
  const text = groups.length > items.length ? `The first ${items.length} of ${groups.length} changes:` : "";
  return items.length > 0 ? [{ title: "Breaks existing callers.", text, items, level: "warning" }] : [];
}

function findingEntries(server: ServerReport, shown: boolean): Entry[] {
  const findings = server.findings.filter((finding) => isShown(server, finding) === shown);
  const plain = findings.filter((finding) => !isUnstable(finding) && !isCollision(finding)).map(findingEntry);
  const collisions = reportedCollisions(server).filter((pair) => isShown(server, pair) === shown);
  const atLevel = (wanted: Level): Entry[] => [
    ...(shown && wanted === "warning" ? breakingEntry(server) : []),
    ...collisionEntries(
      collisions.filter(({ level }) => level === wanted),
      wanted,
    ),
    ...plain.filter(({ level }) => level === wanted),
  ];
  return [...findings.filter(isUnstable).map(findingEntry), ...LEVELS.flatMap(atLevel)];
}

/** The entries of all servers. Those that are the same become one, which names its servers. */
function merged(servers: ServerReport[], entriesOf: (server: ServerReport) => Entry[]): Entry[] {
  if (servers.length === 1) return servers.flatMap(entriesOf);
  const all = servers.flatMap((server) => entriesOf(server).map((entry) => ({ entry, name: server.name })));
  const rank = ({ level }: Entry): number => LEVELS.indexOf(level ?? "note");
  return groupBy(all, ({ entry }) => [entry.title, entry.text, entry.level, entry.items, entry.change?.after])
    .map((group) => {
      const where = group.length === servers.length ? "all servers" : quoteList(group.map(({ name }) => name));
      return { ...group[0].entry, text: `${group[0].entry.text} (in ${where})` };
    })
    .sort((a, b) => rank(a) - rank(b));
}

function identity({ protocolVersion, ttlMs, cacheScope, hash }: ServerReport): string {
  const hint = (name: string, value: unknown): string[] =>
    value === null ? [] : [`${name} ${quote(typeof value === "string" ? value : JSON.stringify(value), 20)}`];
  const parts = [
    ...hint("protocol", protocolVersion),
    ...hint("ttlMs", ttlMs),
    ...hint("cacheScope", cacheScope),
    `hash ${quote(hash.slice(0, 19))}`,
  ];
  return `${parts.join(", ").replace(/^./, (first) => first.toUpperCase())}.`;
}

export function outline({ servers, commits }: Report): Outline {
  const asEntries = (texts: string[], title = ""): Entry[] => texts.filter(Boolean).map((text) => ({ title, text }));
  const isUncompared = (server: ServerReport): boolean => server.comparison === "not-compared";
  const changed = servers.filter(({ cache }) => cache.verdict === "invalidated" || cache.stable === false);
  const cached = (changed.length > 0 ? changed : servers).filter(({ comparison }) => comparison !== "removed");
  const cache = merged(servers, (server) =>
    cached.includes(server) ? asEntries([describeCache(server)], "Cache:") : [],
  );
  const [base, head, own] = [commits.base, commits.head, commits.merged].map(
    (commit) => commit && quote(commit.slice(0, 7)),
  );
  const sides = [
    ...(head ? [`head ${head}${own ? ` (the test merge of ${own})` : ""}`] : []),
    ...(base ? [`base ${base}`] : []),
  ];
  const [only] = servers;
  return {
    news: [
      ...merged(servers, (server) =>
        isUncompared(server) ? asEntries([server.notes.at(-1) ?? ""], "Not compared.") : [],
      ),
      ...merged(servers, (server) => findingEntries(server, true)),
    ],
    cache,
    cacheSummary: cache.length > 1 && changed.length > 0 ? asEntries([summariseCaches(cached)], "Cache:") : cache,
    changes: merged(servers, (server) => changeEntries(server.changes)),
    old: merged(servers, (server) => findingEntries(server, false)),
    resolved: merged(servers, (server) => collisionEntries(server.resolvedCollisions)),
    notes: [
      ...(sides.length > 0 ? [`Commits: ${joinWithAnd(sides)}.`] : []),
      ...(only && servers.length === 1 ? [identity(only)] : []),
      ...merged(servers, (server) => asEntries(isUncompared(server) ? server.notes.slice(0, -1) : server.notes)).map(
        ({ text }) => text,
      ),
    ],
  };
}
