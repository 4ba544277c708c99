// Turns changes into sentences. One edit that is repeated in many tools or parameters becomes one sentence.
import type { Change } from "../model/report.js";
import { asText } from "../shared/json.js";
import { plural, quote, quoteList } from "../shared/text/quote.js";
import { type Entry, groupBy, nameTools } from "./entry.js";
import { editOf } from "./value-diff.js";

interface Detail {
  /** How many tools or parameters one sentence names. */
  mostNames: number;
  /** Among edits with the same summary, how many get their own sentence and diff. The rest share one sentence. */
  mostDiffs: number;
}

export const BRIEF: Detail = { mostNames: 5, mostDiffs: 0 };
export const FOLDED: Detail = { mostNames: 8, mostDiffs: 8 };
export const FULL: Detail = { mostNames: Infinity, mostDiffs: Infinity };

const TARGET = "\0";
/**
 * The same edit, made to different parameters in different tools, gets at most this many sentences. More are merged
 * into one.
 */
const MOST_SENTENCES = 3;
/** For added and removed tools the names are what matters, so more of them are listed. */
const MOST_WHOLE_TOOLS = 25;

function templateOf({ summary, target }: Change): string {
  return target === undefined ? summary : summary.replace(quote(target), TARGET);
}

function withPluralVerb(summary: string): string {
  return summary.replace(/^(now |no longer )?(\w+)s\b/, (_, adverb = "", stem: string) => {
    return adverb + (stem === "i" ? "are" : stem === "ha" ? "have" : stem);
  });
}

function withTargets(template: string, targets: string[], mostNames: number): string {
  const counted = targets.length > 1 ? template.replace(/(parameter|field|prompt|template)(?= \0)/, "$1s") : template;
  return counted.replace(TARGET, () => quoteList(targets, mostNames));
}

function targetsOf(changes: Change[]): string[] {
  return [...new Set(changes.flatMap(({ target }) => target ?? []))];
}

function sentence(changes: [Change, ...Change[]], mostNames: number): string {
  const tools = [...new Set(changes.map(({ tool }) => tool))];
  const rest = withTargets(templateOf(changes[0]), targetsOf(changes), mostNames);
  const isWholeTool = changes[0].kind === "removed" || changes[0].kind === "added";
  return `${nameTools(tools, isWholeTool ? Math.max(mostNames, MOST_WHOLE_TOOLS) : mostNames) || "The server"} ${tools.length > 1 ? withPluralVerb(rest) : rest}.`;
}

/** `confidence` for `labels[].confidence`. */
function lastName(target: string): string {
  return target.slice(target.lastIndexOf(".") + 1);
}

/**
 * For changes that differ only in their tool and target. Tools share a sentence if their targets have the same names,
 * at any depth. Where nothing is left out, the whole paths must be the same.
 */
function sentences(changes: [Change, ...Change[]], mostNames: number): string[] {
  const byTargets = groupBy(
    groupBy(changes, ({ tool }) => tool),
    (ofTool) => (mostNames === Infinity ? targetsOf(ofTool) : [...new Set(targetsOf(ofTool).map(lastName))]),
  );
  if (byTargets.length <= MOST_SENTENCES || mostNames === Infinity)
    return byTargets.map((ofTools) => sentence(ofTools.flat() as [Change, ...Change[]], mostNames));
  return [sentence(changes, mostNames).replace(/\.$/, `, in ${plural(changes.length, "place")}.`)];
}

/** A rename reads better from the old name. */
function renameSentence(renames: Change[], mostNames: number): string {
  const pairs = renames
    .slice(0, mostNames)
    .map(({ before, tool }) => `${quote(asText(before))} is renamed to ${quote(tool)}`);
  const rest = renames.length - pairs.length;
  return `${pairs.join(", ")}${rest > 0 ? `, and ${plural(rest, "more tool is", "more tools are")} renamed` : ""}.`;
}

function alikeEntries(alike: [Change, ...Change[]], { mostNames, mostDiffs }: Detail): Entry[] {
  if (alike[0].kind === "renamed") {
    const lists = mostNames === Infinity ? alike.map((rename) => [rename]) : [alike];
    return lists.map((list) => ({ text: renameSentence(list, mostNames) }));
  }
  const edits = mostDiffs > 0 ? groupBy(alike, editOf).sort((a, b) => b.length - a.length) : [alike];
  const withDiffs = edits.slice(0, mostDiffs).flatMap((same) =>
    sentences(same, mostNames).map((text, at, all) => ({
      text,
      change: at === all.length - 1 ? same[0] : undefined,
    })),
  );
  const [first, ...others] = edits.slice(mostDiffs).flat();
  return [...withDiffs, ...(first ? sentences([first, ...others], mostNames).map((text) => ({ text })) : [])];
}

export function changeEntries(changes: Change[], detail: Detail): Entry[] {
  const gradeOf = ({ breaking, tightened }: Change): Entry["grade"] =>
    breaking ? "breaking" : tightened ? "tightened" : undefined;
  const causeOf = (change: Change): unknown =>
    change.kind === "renamed" || [templateOf(change), change.tool === "", gradeOf(change)];
  return groupBy(changes, causeOf).flatMap((alike) =>
    alikeEntries(alike, detail).map((entry) => ({ ...entry, grade: gradeOf(alike[0]) })),
  );
}
