import { COVERED_CENTRALLY, type FileChange, type Outcome, type Place } from "../../../codemods/types.js";
import {
  changedTools,
  describeHelper,
  describeScope,
  describeUnchecked,
  VERIFICATIONS,
} from "../../commands/fix/account.js";
import type { FixResult } from "../../commands/fix/run.js";
import type { CodemodName } from "../../model/names.js";
import type { Report } from "../../model/report.js";
import { relativePath } from "../../shared/paths.js";
import { inlineMarkdown } from "../../shared/text/markdown.js";
import { formatNumber, joinWithAnd, quote, quoteList, shorten } from "../../shared/text/quote.js";
import { maskCredentials } from "../../shared/text/redact.js";
import { wrap } from "../../shared/text/wrap.js";
import { digest, type Step } from "../runner/result.js";
import type { FixProposal } from "./sync.js";

const DEEDS: Record<CodemodName, { title: string; does: string; why: string }> = {
  "close-schemas": {
    title: "close input schemas",
    does: "closes input schemas",
    why: "with `additionalProperties: false`, so that a misspelt or invented argument no longer looks valid to a model",
  },
  "sort-tools": {
    title: "sort the tool list",
    does: "sorts the tool list",
    why: "by name, so that its order cannot vary and invalidate prompt caches",
  },
  spotlight: {
    title: "spotlight tool results",
    does: "marks tool results as data",
    why: "(spotlighting), so that a model can tell the text that a tool relays from instructions",
  },
  "cache-hints": {
    title: "send cache hints",
    does: "sends cache hints",
    why: "with the tool list, so that clients know how long they may keep it",
  },
};

/** These keep the body within GitHub's limit. */
const MOST_ITEMS = 20;
const LONGEST_ITEM = 350;

const FOOTER =
  "<sub>To decline this fix, close the pull request, and it will not be proposed again. If you commit on this branch, toolsurface stops updating it.</sub>";

/** The pull request's text and the commit's message. `effect` compares the fixed servers with the unfixed ones. */
export function describeFix(
  result: FixResult,
  effect: Report,
  root: string,
  step: Step,
): Omit<FixProposal, "commit"> & { message: string } {
  const { files, outcomes, tradeOffs } = result;
  const pathOf = (file: string): string => relativePath(root, file);
  const deeds = tradeOffs.map(({ codemod }) => DEEDS[codemod]);
  const label = step.name || step.directory;
  const title = `MCP tools: ${joinWithAnd(deeds.map((deed) => deed.title))}${label && ` (${shorten(label.replace(/\s+/g, " "), 60)})`}`;
  const reasons = deeds.map(({ does, why }) => `It ${does} ${why}.`);
  const scope = `This changes ${describeScope(result)}`;
  const { names } = changedTools(result);
  const helpers = files
    .filter(({ helperExports }) => helperExports)
    .map((file) => describeHelper(file, pathOf(file.file)));

  const body = [
    inlineMarkdown(`${scope}${names.length > 0 ? `: ${quoteList(names, 8)}` : ""}.`),
    reasons.length > 1 ? bullets(reasons) : inlineMarkdown(reasons.join()),
    section(
      `Files (${formatNumber(files.length)})`,
      files.map((file) => `${quote(pathOf(file.file), 200)}: ${describeFile(file, outcomes)}`),
    ),
    ...helpers.slice(0, 3).flatMap(({ text, functions }) => [inlineMarkdown(text), bullets(functions)]),
    ...checkSections(result),
    section("Trade-offs", [...tradeOffs.map(({ text }) => text), ...describeCost(effect)]),
    ...remainderSections(result, ({ file, line }) => quote(`${pathOf(file)}:${line}`, 200)),
    FOOTER,
  ];
  // GitHub acts on mentions and issue numbers in a commit message, so it quotes no tool's name.
  const paragraphs = [`${scope}. ${reasons.join(" ")}`, ...tradeOffs.map(({ text }) => text)];
  return {
    parts: [
      ...new Set(outcomes.filter(({ status }) => status === "changed").map((each) => identify(each, root))),
    ].sort(),
    title,
    body: maskCredentials(body.filter(Boolean).join("\n\n")),
    message: [title, ...paragraphs.map((text) => wrap(text, 72).join("\n"))].join("\n\n"),
  };
}

function describeFile({ file, before, helperExports }: FileChange, outcomes: Outcome[]): string {
  if (helperExports) return before === null ? "the new helper file" : "the helper file";
  if (file.endsWith("package.json")) return "adds the helper file to the published package";
  const edits = outcomes.filter(
    (each) => each.file === file && each.status === "changed" && each.reason !== COVERED_CENTRALLY,
  );
  const does = joinWithAnd([...new Set(edits.map(({ codemod }) => DEEDS[codemod].does))]);
  if (!does) return "holds a schema, handler or list that is registered in another file";
  if (edits.some(({ central }) => central)) return `${does}, with one edit where the server is constructed`;
  const tools = [...new Set(edits.flatMap((edit) => edit.tools))];
  return tools.length > 0 ? `${does} (${quoteList(tools)})` : does;
}

function checkSections(result: FixResult): string[] {
  const { proof, verification } = result;
  return [
    section("Checked", [
      "The server was built and its tools were listed, before and after. Nothing in the list changed that should not have.",
      ...proof.lines,
      ...(verification === "passed" ? [VERIFICATIONS.passed] : []),
    ]),
    section("Not checked", [
      ...describeUnchecked(result),
      ...(verification === "failed-before" ? [VERIFICATIONS[verification]] : []),
      ...(verification
        ? []
        : ["The project's own tests and linters were not run. The Action's `verify` input runs them first."]),
    ]),
  ];
}

function describeCost({ servers }: Report): string[] {
  const growth = servers.reduce((sum, { counts, baseCounts }) => sum + counts.tokens - (baseCounts?.tokens ?? 0), 0);
  return growth > 0
    ? [`The tool list grows by about ${formatNumber(growth)} tokens, and clients rewrite their prompt cache once.`]
    : [];
}

/** What the fix leaves for a person. */
function remainderSections(result: FixResult, place: (at: Place) => string): string[] {
  const { outcomes, leftOut, textParsers, notes } = result;
  const partly = [
    ...new Set(outcomes.flatMap(({ partly, status, tools }) => (partly && status !== "declined" ? tools : []))),
  ];
  const isPartly = outcomes.some(({ partly, status }) => partly && status !== "declined");
  return [
    section("Not fixed", [
      ...leftOut.map((entry) => `The entry point at ${place(entry)}: ${entry.reason}`),
      ...outcomes
        .filter(({ status }) => status === "declined")
        .map(
          (site) => `${site.tools.length > 0 ? quoteList(site.tools) : place(site)} (${site.codemod}): ${site.reason}`,
        ),
      ...(isPartly
        ? [
            `The \`structuredContent\`${partly.length > 0 ? ` of ${quoteList(partly)}` : ""} is not marked, because that could break its schema.`,
          ]
        : []),
    ]),
    section(
      "Before you merge",
      textParsers
        .toSorted((a, b) => Number(a.isTest) - Number(b.isTest))
        .map((parser) => `${place(parser)} seems to parse a tool's text, and must then call \`unspotlight()\` first.`),
    ),
    section("Notes", notes),
  ];
}

/**
 * An id for one part of a fix. It leaves out line numbers, code and the tool names of a shared site, so that unrelated
 * edits do not bring back a fix that someone declined.
 */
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
