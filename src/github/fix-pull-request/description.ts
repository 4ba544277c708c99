import type { Outcome } from "../../../codemods/types.js";
import { analyseSides } from "../../analyse/analyse.js";
import type { FixResult } from "../../commands/fix/run.js";
import type { Config } from "../../model/config/config.js";
import type { CodemodName } from "../../model/names.js";
import type { Report } from "../../model/report.js";
import { storedListing } from "../../model/snapshot.js";
import { describeCache } from "../../render/cache-text.js";
import { tableLines } from "../../render/markdown.js";
import { serversTable } from "../../render/tables.js";
import { relativePath } from "../../shared/paths.js";
import { inlineMarkdown } from "../../shared/text/markdown.js";
import { formatNumber, joinWithAnd, quote, quoteList, shorten } from "../../shared/text/quote.js";
import { maskCredentials } from "../../shared/text/redact.js";
import { digest, type Step } from "../runner/result.js";
import type { FixProposal } from "./sync.js";

const DEEDS: Record<CodemodName, { deed: string; purpose: string }> = {
  "close-schemas": { deed: "close input schemas", purpose: "a misspelt or invented argument no longer looks valid" },
  "sort-tools": { deed: "sort the tool list", purpose: "its order cannot drift and invalidate prompt caches" },
  spotlight: { deed: "spotlight tool results", purpose: "a model can tell relayed text from instructions" },
  "cache-hints": { deed: "send cache hints", purpose: "clients know how long they may keep the list" },
};

/** These keep the body within GitHub's limit. */
const MOST_ITEMS = 20;
const LONGEST_ITEM = 350;

/** The report on the fixed servers, with the unfixed ones as their base. */
export function compareProof({ proof }: FixResult, config: Config): Report {
  const sides = (when: "before" | "after") =>
    proof.servers.map((server) => ({ name: server.name, listing: storedListing(server[when]), notes: [] }));
  return analyseSides(sides("after"), sides("before"), config);
}

export function describeFix(result: FixResult, effect: Report, root: string, step: Step): Omit<FixProposal, "commit"> {
  const { outcomes, tradeOffs, proof, notes } = result;
  const changed = outcomes.filter(({ status }) => status === "changed");
  const declined = outcomes.filter(({ status }) => status === "declined");
  const partly = outcomes.filter(({ status, partly }) => partly && status !== "declined");
  const site = ({ codemod, file, line, tools, reason }: Outcome, what = reason): string =>
    `${quote(`${relativePath(root, file)}:${line}`)}${tools.length > 0 ? ` (${quoteList(tools)})` : ""}, ${codemod}: ${what}`;
  const { columns, rows } = serversTable(effect.servers);

  const deeds = tradeOffs.map(({ codemod }) => DEEDS[codemod]);

  const body = [
    "toolsurface rewrote the server's source to:",
    bullets(deeds.map(({ deed, purpose }) => `${deed}, so that ${purpose}`)),
    "It listed the server's tools before and after, and nothing else in the list moved:",
    bullets(proof.lines),
    tableLines({ columns, rows: rows.slice(0, MOST_ITEMS) }).join("\n"),
    section("Trade-offs", [
      ...tradeOffs.map(({ codemod, text }) => `${quote(codemod)}: ${text}`),
      ...new Set(effect.servers.map(describeCache)),
    ]),
    section(
      "Declined",
      declined.map((outcome) => site(outcome)),
    ),
    section(
      "Partly covered",
      partly.map((outcome) => site(outcome, "`structuredContent` is sent as it is")),
    ),
    section("Notes", notes),
    `<details><summary>Edits (${formatNumber(changed.length)})</summary>\n\n${bullets(changed.map((outcome) => site(outcome)))}\n\n</details>`,
    "<sub>Close this pull request to decline: the same fix is not proposed again. Once you commit on this branch, toolsurface leaves it alone.</sub>",
  ];
  const label = step.name || step.directory;
  return {
    parts: [...new Set(changed.map((outcome) => identify(outcome, root)))].sort(),
    title: `MCP tools: ${joinWithAnd(deeds.map(({ deed }) => deed))}${label && ` (${shorten(label.replace(/\s+/g, " "), 60)})`}`,
    body: maskCredentials(body.filter(Boolean).join("\n\n")),
  };
}

/** Leaves out lines, code and the tools that merely pass through a site, so that other edits bring no declined fix back. */
function identify({ codemod, file, tools, central }: Outcome, root: string): string {
  if (central || codemod === "sort-tools" || codemod === "cache-hints") return digest(codemod);
  return digest([codemod, tools.length === 1 ? tools : relativePath(root, file)]);
}

function bullets(items: string[]): string {
  const rest = items.length > MOST_ITEMS ? [`and ${formatNumber(items.length - MOST_ITEMS)} more`] : [];
  return [...items.slice(0, MOST_ITEMS), ...rest]
    .map((item) => `- ${inlineMarkdown(shorten(item, LONGEST_ITEM))}`)
    .join("\n");
}

function section(title: string, items: string[]): string {
  return items.length > 0 ? `**${title}**\n\n${bullets(items)}` : "";
}
