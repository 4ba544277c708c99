// What a value's own characters say about whether it is a secret.

const PLACEHOLDER =
  /example|placeholder|redacted|change[-_ ]?(?:me|this|it)|x{4}|\*{3}|\.{3}|…|^[<[{(].*[>\]})]$|\$\{|\{\{|^\$[A-Z_]+$|^%\w+%$|0{12}|eyJzdWIiOiIxMjM0NTY3ODkwI/i;
const PLACEHOLDER_WORD =
  /(?:^|[^a-z])(?:your|here|dummy|fake|mock|stub|sample|test|testing|demo|todo|replace|insert|unused|unset|none|not[-_ ]?(?:a[-_ ])?(?:real|set|needed|used))(?![a-z])/i;
/** What documentation writes where a password goes. */
const NAMES_ITSELF =
  /^(?:(?:my|your|the|db|user|api|app|access|admin|root|secret|pass(?:word|wd)?|pwd?|token|key)[-_]?)+\d{0,4}$/i;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const IN_ORDER = "01234567890 abcdefghijklmnopqrstuvwxyz";

/** False for `OAuth2ClientCredentials`, true for `9f8e7d6c5b4a`. */
function isGibberish(run: string): boolean {
  const numbers = run.match(/\d+/g) ?? [];
  const words = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  if (words.length === 0) return false;
  return numbers.length > 1 || numbers.some(({ length }) => length > 4) || words.join("").length < 3.2 * words.length;
}

/** Whether a part of it came from a generator. Keys look like this, but so do ids and hashes. */
export function looksRandom(value: string, shortest = 12): boolean {
  return (
    UUID.test(value) || (value.match(/[a-z\d]+/gi) ?? []).some((run) => run.length >= shortest && isGibberish(run))
  );
}

/** Random enough to be taken for a key with no other hint. UUIDs and commit hashes are left out. */
export function looksLikeKey(value: string): boolean {
  if (!/^[\w+=.~-][\w+/=.~-]{19,}$/.test(value) || /^(?:\.|~\/|0x)/.test(value)) return false;
  return (value.match(/[a-z\d]{20,}/gi) ?? []).some(
    (run) => !/^[\da-f]{40}$/.test(run) && isGibberish(run) && /\d/.test(run),
  );
}

/** Whether a value could be an ordinary name in a definition, such as `client_credentials` or `gpt-4o`. */
export function looksLikeWords(value: string): boolean {
  const parts = value.split(/[-_.:,/ ]+/);
  return parts.every(
    (part) => /^[a-z\d]*$/i.test(part) && !/\d{5}/.test(part) && !(part.length > 7 && isGibberish(part)),
  );
}

/** Text that stands where a secret goes, and is plainly none. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value) || NAMES_ITSELF.test(value) || (PLACEHOLDER_WORD.test(value) && !looksRandom(value));
}

/** A value that someone probably made up, such as `sk-1234567890abcdef`, though it is no plain placeholder. */
export function looksMadeUp(value: string): boolean {
  if (/dummy|fake|sample|your/i.test(value)) return true;
  const body = value.toLowerCase().replace(/^(?:[a-z]{1,6}[-_]){1,2}/, "");
  const follows = (at: number): boolean => at > 0 && at < body.length && IN_ORDER.includes(body.slice(at - 1, at + 1));
  return body.length < 200 && [...body].filter((_, at) => !follows(at) && !follows(at + 1)).length < 3;
}
