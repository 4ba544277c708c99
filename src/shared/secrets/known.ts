// The secrets that this run has come across in variables, headers, URLs, command lines and `.env` files.
import { unescape as decode } from "node:querystring";
import { isPasswordName, isSecretName, kindOfName } from "./names.js";
import { findShapes } from "./shapes.js";
import { isPlaceholder, looksLikeKey, looksLikeWords, looksMadeUp, looksRandom } from "./values.js";

/** How sure we are that a value is secret. Each grade also has the effects of the grades before it. */
export const Grade = {
  /** It is masked in logs. It may be an ordinary word, so definitions keep it. */
  private: 1,
  /** It is masked in definitions too. */
  likely: 2,
  /** A definition that shows it is an error. */
  certain: 3,
} as const;
export type Grade = (typeof Grade)[keyof typeof Grade];

export interface Secret {
  /** One way of writing it. */
  text: string;
  grade: Grade;
  /** The variable or header that holds it, if any. */
  holder?: string;
}

// `name=value`, `"name": "value"` and `--name value`.
const ASSIGNMENT =
  /(?<![\w-])(--[\w-]{1,64} +|[\w-]{1,64}["']? ?[=:] ?)(?=["']?(?:(?:Bearer|Basic) +)?([^\s"'&,;]{1,4096}))/g;
const URL_PARTS = /[a-z\d]:\/\/(?:([^\s/@:]*)(:[^\s/]*)?@)?[^\s/?]*(\S*)/gi;
const SCHEME = /^(?:Bearer|Basic|token) +/i;
/** A path, a URL or a blockchain address: a variable named TOKEN or CREDENTIALS often holds one. */
const LOCATION = /^(?:\.{0,2}\/[\w.-]*(?:\/|\.\w+$)|~\/|[A-Z]:\\|[a-z][\w+]*:\/\/|0x[\da-f]{40}$)|\.(?:json|pem|txt)$/i;

const secrets = new Map<string, Secret>();
const examples = new Set<string>();
const searches: (() => void)[] = [];
const searchedVariables = new Set<string>();
let longestFirst: Secret[] | undefined;

/** Puts off a search for secrets until they are first needed, so that it does not delay a server's start. */
export function searchLater(search: () => void): void {
  searches.push(search);
}

/** Those of at least this grade. A secret that holds another comes first. */
export function knownSecrets(least: Grade): Secret[] {
  while (searches.length > 0) searches.shift()?.();
  longestFirst ??= [...secrets.values()].sort((a, b) => b.text.length - a.text.length);
  return longestFirst.filter(({ text, grade }) => (examples.has(text) ? Grade.private : grade) >= least);
}

/** Marks a value as published, such as one in `.env.example`. */
export function addExample(value: string): void {
  examples.add(value);
  for (const { secret } of findShapes(value)) examples.add(secret);
}

export function isExample(value: string): boolean {
  return examples.has(value);
}

function remember(value: string, grade: Grade | undefined, holder?: string): void {
  if (!grade || value.length < 4 || /^(?:true|false|placeholder|\d{1,5})$/i.test(value)) return;
  const spellings = [value, JSON.stringify(value).slice(1, -1), new URLSearchParams({ v: value }).toString().slice(2)];
  if (grade > Grade.private) spellings.push(encodeURIComponent(Buffer.from(value).toString()), decode(value));
  const sure = grade === Grade.certain && looksMadeUp(value) ? Grade.likely : grade;
  for (const text of spellings) {
    const known = secrets.get(text);
    if (!known || sure > known.grade) secrets.set(text, { text, grade: sure, holder: holder ?? known?.holder });
  }
  longestFirst = undefined;
}

/** For a value whose name or place says that it is secret. */
function gradeSecret(value: string, isPassword: boolean): Grade {
  if (value.length < 8 || isPlaceholder(value) || LOCATION.test(value)) return Grade.private;
  if (/^\d+$/.test(value)) return value.length < 12 && !isPassword ? Grade.private : Grade.certain;
  if (!looksLikeWords(value) || /^[a-z\d]{16,}$/.test(value)) return Grade.certain;
  // Words that underscores join are more often a setting than a key.
  const isPhrase = value.length >= 16 && value.split(isPassword ? /[-_. ]/ : /[-. ]/).length > 2;
  if (isPassword) return isPhrase || /\d/.test(value) ? Grade.certain : Grade.private;
  return isPhrase ? Grade.likely : Grade.private;
}

function gradeNamed(name: string, value: string): Grade | undefined {
  const kind = kindOfName(name);
  if (kind === "secret") return gradeSecret(value, isPasswordName(name));
  if (kind === "public" || isPlaceholder(value) || LOCATION.test(value)) return undefined;
  if (kind === "suggestive" && /^[^\s{]+$/.test(value) && looksRandom(value)) return Grade.certain;
  return looksLikeKey(value) ? Grade.likely : undefined;
}

/** For a value that is secret for sure, such as a token that we send. */
export function addSecret(value: string, holder?: string): void {
  const bare = value.trim().replace(SCHEME, "");
  for (const part of new Set([bare, ...bare.split(/\r?\n/)])) remember(part, gradeSecret(part, false), holder);
}

/** Each value that the text gives a name to. */
export function assignmentsIn(text: string): { name: string; value: string }[] {
  return [...text.matchAll(ASSIGNMENT)]
    .map(([, name = "", value = ""]) => ({ name, value }))
    .filter(({ value }) => !value.startsWith("--"));
}

/** Finds the secrets in a URL, a connection string, a command line or a piece of JSON. */
export function addSecretsIn(text: string, holder?: string): void {
  for (const { secret, isPassword } of findShapes(text))
    remember(secret, isPassword ? gradeSecret(secret, true) : Grade.certain, holder);
  for (const [, user = "", password, path = ""] of text.matchAll(URL_PARTS)) {
    if (!password && looksRandom(user)) remember(user, Grade.certain, holder);
    const isWebhook = /hook/i.test(`${holder} ${text}`);
    for (const part of path.split(/[/?&=]/).filter((each) => !isPlaceholder(each))) {
      if (isWebhook && looksRandom(part)) remember(part, Grade.certain, holder);
      else if (looksLikeKey(part)) remember(part, Grade.likely, holder);
    }
  }
  for (const { name, value } of assignmentsIn(text))
    if (/^pwd=/i.test(name)) remember(value, gradeSecret(value, true), holder);
    else if (isSecretName(name)) remember(value, gradeNamed(name, value), holder);
}

/** For text that may hold a secret under any name or none, as the path of a hosted server's URL does. */
export function addOpaqueParts(text: string): void {
  for (const part of text.split(/[\s/?&=:]/))
    if (looksRandom(part, 16) && !isPlaceholder(part)) remember(part, Grade.likely);
}

export function addSecretVariable(name: string, setting: string): void {
  if (searchedVariables.has(`${name}=${setting}`)) return;
  searchedVariables.add(`${name}=${setting}`);
  const value = setting.trim().replace(SCHEME, "");
  // Most variables are short settings or paths.
  if (value.length < 4 || /^\/(?:usr|opt|home|Users|tmp|var|run|etc)\//.test(value)) return;
  const grade = gradeNamed(name, value);
  remember(value, grade, name);
  // A key file has many lines, and a list of keys many items.
  if (grade === Grade.certain)
    for (const part of value.split(/\r?\n|\\n|,/)) if (looksRandom(part)) remember(part.trim(), Grade.likely, name);
  if (value.length >= 12) addSecretsIn(value, name);
}

export function addSecretVariables(env: Record<string, string | undefined>): void {
  const variables = Object.entries(env);
  searchLater(() => {
    for (const [name, value = ""] of variables) addSecretVariable(name, value);
  });
}

export function addSecretHeaders(headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) {
    remember(value.trim().replace(SCHEME, ""), Grade.private, name);
    addSecretVariable(name, value);
    if (kindOfName(name) !== "public") addOpaqueParts(value);
  }
}
