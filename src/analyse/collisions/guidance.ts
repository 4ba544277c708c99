import type { Purpose } from "./job.js";
import { isAmong, type Word, wordsOf } from "./word.js";

const RETIRED =
  /\b(?:deprecated|obsolete|superseded|alias (?:of|for|to)|an alias|backwards?[ -]compat\w*|(?:been|tool is|was) (?:renamed to|replaced by))\b|已弃用|已废弃/i;
const POINTS =
  /\b(?:use|using|prefer\w*|call|try|see|choose|covered by|handled by|instead|rather than|unlike)\b|使用|请用|改用/i;
const CONDITION =
  /\b(?:when|whenever|if|for|to|unless|otherwise|only|not|unlike|before|after|first|where)\b|[^ -~]{4}/i;
/** A preference that holds for every request decides nothing. */
const EMPTY_CONDITION =
  /\b(?:when|if|where|whenever) (?:available|possible)|\b(?:similar|equivalent|identical|same) (?:to|as)\b|\bsee also\b/gi;
const USE_WHEN =
  /\b(?:(?:use|choose|prefer|call)(?: this| it)?(?: tool| one)?(?: only)? (?:when|if|for)|(?:best|only) (?:for|when))\b(.{8,200})/i;
/** A notice stands at the start of a description, or at its very end. */
const LAST_NOTICE = 2;
const IDENTIFIER = /[\w-]+(?:[./][\w-]+)*/g;

function mentions(sentence: string, { tool: { name }, spelling }: Purpose): boolean {
  const at = sentence.indexOf(name);
  if (at < 0) return false;
  // A name of one word must be marked as a name, or it is just a word.
  if (spelling.length === 1)
    return [`\`${name}\``, `'${name}'`, `"${name}"`, `use ${name}`, `Use ${name}`, `${name} tool`].some((form) =>
      sentence.includes(form),
    );
  return name.includes(" ") || (sentence.match(IDENTIFIER)?.includes(name) ?? false);
}

function directsTo(job: Purpose, other: Purpose): boolean {
  return job.sentences.some(
    (sentence) =>
      mentions(sentence, other) && POINTS.test(sentence) && CONDITION.test(sentence.replace(EMPTY_CONDITION, "")),
  );
}

/** The words after "Use when", without those that only repeat the name. */
function conditionOf({ sentences, name }: Purpose): Word[] {
  const stated = sentences.map((sentence) => USE_WHEN.exec(sentence)?.[1]).find(Boolean) ?? "";
  return wordsOf(stated, 12).filter((word) => !name.includes(word));
}

/** Whether the definitions say when to use which. */
export function isGuided(a: Purpose, b: Purpose): boolean {
  if (directsTo(a, b) || directsTo(b, a)) return true;
  const [first, second] = [conditionOf(a), conditionOf(b)];
  const isOwn = (words: Word[], others: Word[]) =>
    words.filter((word) => isAmong(word, others)).length < words.length * 0.6;
  return isOwn(first, second) && isOwn(second, first);
}

/** For a tool that calls itself deprecated or an alias: the words that say so, and the tool that it points to. */
export function successorOf(
  job: Purpose,
  byName: ReadonlyMap<string, Purpose>,
): { successor: Purpose; notice: string } | undefined {
  const at = job.sentences.findIndex((sentence) => RETIRED.test(sentence));
  const notice = job.sentences.slice(at, at + 2);
  // "Finds deprecated calls" and "the `id` parameter is deprecated" retire no tool.
  if (
    at < 0 ||
    (at > LAST_NOTICE && at < job.sentences.length - 2) ||
    /\bdeprecated [a-z]+s\b|\b(?:param\w*|field|argument|option)\b[^.]{0,40}deprecated/i.test(notice[0] as string)
  )
    return undefined;
  for (const [index, sentence] of notice.entries())
    for (const name of sentence.match(IDENTIFIER) ?? []) {
      const successor = byName.get(name);
      if (successor && successor !== job && mentions(sentence, successor))
        return { successor, notice: notice.slice(0, index + 1).join(". ") };
    }
  return undefined;
}
