import picocolors from "picocolors";
import type { Split } from "../analyse/split/propose.js";
import type { Collision, Counts } from "../model/report.js";
import { oneLine } from "../shared/text/inert.js";
import { suggest } from "../shared/text/nearest.js";
import { formatNumber, plural, quote, quoteList, shorten } from "../shared/text/quote.js";
import { wrap } from "../shared/text/wrap.js";

const MOST_LISTED = 10;

function describeCounts({ tools, fields, required, tokens }: Counts): string {
  return `${plural(tools, "tool")}, ${plural(fields, "field")} (${formatNumber(required)} required), about ${plural(tokens, "token")}`;
}

const describePair = ({ a, b }: Collision): string => `${quote(a)} and ${quote(b)}`;

function limited<T>(items: T[], describe: (item: T) => string): string[] {
  const rest = items.length - MOST_LISTED;
  return [
    ...items.slice(0, MOST_LISTED).map(describe),
    ...(rest > 0 ? [`… and ${formatNumber(rest)} more (--format json)`] : []),
  ];
}

export function renderSplit(split: Split, { colour = false, width = 110 } = {}): string {
  const { servers, unused, separatedCollisions, spanningJobs, unknownTools } = split;
  const { bold } = picocolors.createColors(colour);
  const section = (title: string, rest: string, paragraphs: string[]): string[] =>
    paragraphs.length === 0
      ? []
      : [
          "",
          bold(oneLine(title)) + rest,
          ...paragraphs.flatMap((text) => wrap(oneLine(text), width - 2).map((line) => `  ${line}`)),
        ];
  const toolList = (tools: string[]): string => tools.map((tool) => shorten(tool, 100)).join(", ");
  const allTools = [...servers, unused].flatMap(({ tools }) => tools);
  const withSuggestion = (name: string): string =>
    `${quote(name)}. ${suggest(name, allTools).match(/^Did you.*/)?.[0] ?? ""}`;

  const verdict =
    servers.length > 1
      ? `Split into ${plural(servers.length, "server")}`
      : "Keep one server: these jobs use their tools together";
  const lines = [
    bold(verdict),
    `Today: ${describeCounts(split.counts)}`,
    ...servers.flatMap(({ name, jobs, tools, counts, collisions }) =>
      section(shorten(name, 60), `: ${describeCounts(counts)}`, [
        toolList(tools),
        ...(jobs.length > 1 || (jobs[0] ?? name) !== name ? [`For ${quoteList(jobs, 5)}.`] : []),
        ...limited(collisions, (pair) => `Remaining collision: ${describePair(pair)}. ${pair.reason}`),
      ]),
    ),
    ...section(
      "Never used",
      `: ${describeCounts(unused.counts)}`,
      unused.tools.length > 0 ? [toolList(unused.tools)] : [],
    ),
    ...section("Collisions that the split resolves", "", limited(separatedCollisions, describePair)),
    ...section(
      "Jobs that need several servers",
      "",
      limited(spanningJobs, (need) => `${quote(need.job)} needs ${quoteList(need.servers)}`),
    ),
    ...section("In the jobs, but not on this server", "", limited(unknownTools, withSuggestion)),
  ];
  return `${lines.join("\n")}\n`;
}
