import picocolors from "picocolors";
import type { Audit } from "../model/audit.js";
import type { Collision, Finding, ServerReport } from "../model/report.js";
import { append } from "../shared/pairing.js";
import { oneLine } from "../shared/text/inert.js";
import { formatNumber, plural, quote, quoteList, shorten } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";

const MOST_LISTED = 10;

const costOf = ({ tokens, instructionTokens }: Audit["counts"]): number => tokens + instructionTokens;
const isCrossing = ({ tools }: ServerReport, { b }: Collision): boolean => !tools.some(({ name }) => name === b);

function headline({ servers, counts, unlisted }: Audit): string {
  if (servers.length === 0) return unlisted.length > 0 ? "No server could be listed" : "Every server is disabled";
  const menu = `${plural(counts.tools, "tool")} from ${plural(servers.length, "server")}, about ${plural(costOf(counts), "token")}`;
  return unlisted.length > 0
    ? `${menu}, not counting ${plural(unlisted.length, "server")} that could not be listed`
    : menu;
}

/** The costliest server comes first. */
function costTable({ servers, counts: total }: Audit): string[] {
  const rows = servers
    .toSorted((a, b) => costOf(b.counts) - costOf(a.counts))
    .map(({ name, counts }) => [
      oneLine(shorten(name, 40)),
      formatNumber(counts.tools),
      formatNumber(costOf(counts)),
      `${Math.round((100 * costOf(counts)) / (costOf(total) || 1))}%`,
    ]);
  const table = [["Server", "Tools", "Tokens", "Share"], ...rows];
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(column));
  return rows.length > 0 ? ["", ...table.map((row) => `  ${row.map(pad).join("  ")}`)] : [];
}

/** One line for each set of servers that share names, since two servers may share dozens. */
function sharedNames(servers: ServerReport[]): string[] {
  const holders = new Map<string, Set<string>>();
  for (const server of servers)
    for (const { a } of server.collisions.filter((pair) => pair.b.endsWith(`/${pair.a}`) && isCrossing(server, pair)))
      holders.set(a, new Set());
  for (const { name, tools } of servers) for (const tool of tools) holders.get(tool.name)?.add(name);
  const byHolders = new Map<string, string[]>();
  for (const [tool, names] of holders) append(byHolders, quoteList([...names], 5), tool);
  return [...byHolders].map(
    ([names, tools]) =>
      `${names} each list ${quoteList(tools, 8)}. A client that adds no prefix keeps only one tool of each name.`,
  );
}

function crossCollisions(server: ServerReport): string[] {
  return server.collisions
    .filter((pair) => isCrossing(server, pair) && !pair.b.endsWith(`/${pair.a}`))
    .map(
      ({ a, b, reason, remedy }) => `${quote(`${server.name}/${a}`)} collides with ${quote(b)}. ${reason} ${remedy}`,
    );
}

function refusalsOf({ name, findings }: ServerReport): string[] {
  const subject = ({ tools }: Finding) => (tools.length > 0 ? `${quoteList(tools)} of ${quote(name)}` : quote(name));
  return findings
    .filter(({ refusal, level }) => refusal || level === "error")
    .map((finding) => `${subject(finding)}: ${finding.message}`);
}

function ownCollisions(server: ServerReport): string[] {
  return server.collisions
    .filter((pair) => !isCrossing(server, pair))
    .map(({ a, b }) => `In ${quote(server.name)}, ${quote(a)} collides with ${quote(b)}.`);
}

export function renderAudit(audit: Audit, { colour = false, width = 110 } = {}): string {
  const { servers, unlisted, disabled, findings } = audit;
  const { bold } = picocolors.createColors(colour);
  const bullet = (text: string) => wrap(oneLine(text), width - 4).map((line, at) => `  ${at ? " " : "-"} ${line}`);
  const section = (title: string, items: string[], most = MOST_LISTED): string[] => {
    const rest =
      items.length > most ? [`${formatNumber(items.length - most)} more are in the report of --format json.`] : [];
    return items.length > 0 ? ["", bold(title), ...[...items.slice(0, most), ...rest].flatMap(bullet)] : [];
  };
  const lines = [
    bold(headline(audit)),
    ...costTable(audit),
    ...section(
      "Not listed",
      unlisted.map(({ name, reason }) => `${quote(name)}: ${reason}`),
      Infinity,
    ),
    ...section("Errors, and definitions that clients refuse", servers.flatMap(refusalsOf)),
    ...section(
      "Shared caps",
      findings.map(({ message }) => message),
    ),
    ...section("The same name on several servers", sharedNames(servers)),
    ...section("Collisions across servers", servers.flatMap(crossCollisions)),
    ...section("Collisions within a server", servers.flatMap(ownCollisions)),
    ...section("Notes", [
      ...(disabled.length > 0 ? [`Disabled in the file, and so not started: ${quoteList(disabled, 20)}.`] : []),
      ...servers.flatMap(({ name, notes }) => notes.map((note) => `${quote(name)}: ${note}`)),
    ]),
  ];
  return `${lines.join("\n")}\n`;
}
