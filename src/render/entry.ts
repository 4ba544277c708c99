import type { Level } from "../model/names.js";
import type { Change, Position, ServerReport } from "../model/report.js";
import { mapGroups } from "../shared/group-by.js";
import { plural, quoteList } from "../shared/text/quote.js";

/** One item of a report. Its text is plain prose in which backticks mark quotations (see shared/text/quote.ts). */
export interface Entry {
  /** A few words that lead, such as "Breaking:". */
  title?: string;
  text: string;
  /** For a finding: the tools that have it. */
  tools?: string;
  /** For a change, in the list of all changes. */
  grade?: "breaking" | "tightened";
  level?: Level;
  rule?: string;
  positions?: Position[];
  /** The change whose values are shown as a diff. */
  change?: Change;
}

/** Entries under one label. */
export interface Group {
  label: string;
  entries: Entry[];
}

/** Names up to `most` tools. If there are more, gives their number and the first few. */
export function nameTools(names: readonly string[], most: number): string {
  const distinct = [...new Set(names.filter(Boolean))];
  if (distinct.length <= most) return quoteList(distinct, most);
  return `${plural(distinct.length, "tool")} (${quoteList(distinct, Math.max(2, most - 2))})`;
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  return [...mapGroups(items, (item) => JSON.stringify(keyOf(item))).values()];
}

function inServers(text: string, names: string[], serverCount: number): string {
  const isAll = names.length === serverCount;
  if (!text.startsWith("The server "))
    return `${text.replace(/\.$/, "")} (in ${isAll ? "all servers" : quoteList(names)}).`;
  const subject = isAll
    ? "Each server"
    : `${names.length > 1 ? "Each of the servers" : "The server"} ${quoteList(names)}`;
  return subject + text.slice("The server".length);
}

/** The entries of all servers. Those that are the same become one, which names its servers. */
export function acrossServers(servers: ServerReport[], entriesOf: (server: ServerReport) => Entry[]): Entry[] {
  if (servers.length === 1) return servers.flatMap(entriesOf);
  const all = servers.flatMap((server) => entriesOf(server).map((entry) => ({ entry, name: server.name })));
  return groupBy(all, ({ entry }) => [entry.title, entry.tools, entry.text, entry.level, entry.change?.after]).map(
    (group) => {
      const names = [...new Set(group.map(({ name }) => name))];
      return { ...group[0].entry, text: inServers(group[0].entry.text, names, servers.length) };
    },
  );
}
