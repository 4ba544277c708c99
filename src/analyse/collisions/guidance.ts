// What one description says about another tool: when to use which, or that it has been replaced.
import type { Purpose } from "./purpose.js";
import { termsOf, without } from "./terms.js";

const POINTS =
  /\b(?:use|using|prefer\w*|call|try|see|choose|covered by|handled by|instead|rather than|unlike|alternative to)\b|使用|请用|改用/i;
const CONDITION =
  /\b(?:when|whenever|if|for|to|unless|otherwise|only|not|unlike|before|after|first|where)\b|[^ -~]{4}/i;
/** A preference that holds for every request decides nothing. */
const EMPTY_CONDITION =
  /\b(?:when|if|where|whenever) (?:available|possible)|\b(?:similar|equivalent|identical|same) (?:to|as)\b|\bsee also\b/gi;
const USE_WHEN =
  /\b(?:(?:use|choose|prefer|call)(?: this| it)?(?: tool| one)?(?: only)? (?:when|if|for)|(?:best|only) (?:for|when))\b(.{8,200})/i;
const IDENTIFIER = /[\w-]+(?:[./][\w-]+)*/g;
const CONDITION_TERMS = 12;
/** Two conditions differ if each has more than this share of terms that the other lacks. */
const OWN_SHARE = 0.4;

export const identifiersIn = (text: string): string[] => text.match(IDENTIFIER) ?? [];

function mentions(sentence: string, { tool: { name } }: Purpose): boolean {
  if (!sentence.includes(name)) return false;
  // A name of one word must be marked as a name, or it is just a word.
  if (/^[A-Z]?[a-z]+$/.test(name))
    return [`\`${name}\``, `'${name}'`, `"${name}"`, `use ${name}`, `Use ${name}`, `${name} tool`].some((form) =>
      sentence.includes(form),
    );
  return name.includes(" ") || identifiersIn(sentence).includes(name);
}

function directsTo({ sentences }: Purpose, other: Purpose): boolean {
  return sentences.some(
    (sentence) =>
      mentions(sentence, other) && POINTS.test(sentence) && CONDITION.test(sentence.replace(EMPTY_CONDITION, "")),
  );
}

/** The terms after "Use when", without those that only repeat the name. */
function conditionOf({ sentences, name }: Purpose): string[] {
  const stated = sentences.map((sentence) => USE_WHEN.exec(sentence)?.[1]).find(Boolean) ?? "";
  return without(termsOf(stated).slice(0, CONDITION_TERMS), name);
}

/** Whether the definitions say when to use which. */
export function isGuided(a: Purpose, b: Purpose): boolean {
  if (directsTo(a, b) || directsTo(b, a)) return true;
  const [first, second] = [conditionOf(a), conditionOf(b)];
  const isOwn = (terms: string[], others: string[]) => without(terms, others).length > terms.length * OWN_SHARE;
  return isOwn(first, second) && isOwn(second, first);
}

/** A description may leave out the server's prefix: `get_many` for `cache_get_many`. */
const isShortFor = (word: string, { tool, server }: Purpose): boolean =>
  /[_-]/.test(word) && [...server.prefix].some((prefix) => tool.name.slice(prefix.length + 1) === word);

/** The words in which `retired` says that `successor` has replaced it. */
export function aliasNotice({ retirement }: Purpose, successor: Purpose): string | undefined {
  const at = retirement.findIndex(
    (sentence) => mentions(sentence, successor) || identifiersIn(sentence).some((word) => isShortFor(word, successor)),
  );
  return at < 0 ? undefined : retirement.slice(0, at + 1).join(". ");
}
