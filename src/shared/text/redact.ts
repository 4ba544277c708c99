import { unescape as decode } from "node:querystring";
import { stripVTControlCharacters } from "node:util";
import { inert } from "./inert.js";
import { shorten } from "./quote.js";

const MASK = "***";
const SECRET_NAME =
  /token|secret|passw|credential|cookie|apikey|authorization|(?:^|[^a-z])(?:keys?|pat|pass|auth|dsn|jwt|bearer|sig)(?![a-z])/i;
const POINTS_AT_SECRET = /[_-](?:file|path|dir|sock|url|uri|endpoint|type|mode|method|name|header)$/i;
const ONLY_SOUNDS_SECRET =
  /tokeniz|(?:max|limit)[_-]tokens|^--no-|(?:primary|foreign|sort|partition|cache|project|public)[_-]keys?$/i;
/** What a generator made: a UUID, or a long run of letters and digits. */
const OPAQUE = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[a-z\d]{16,}/gi;
const URL_USER = /\/\/([^\s/@:]{0,256})(?::([^\s/@]{1,512}))?@/g;
// `name=value`, `"name": "value"` and `--name value`.
const ASSIGNMENT = /(?<![\w-])(--[\w-]{1,64} +|[\w-]{1,64}["']? ?[=:] ?)(?=["']?((?:(?:Bearer|Basic) +)?[^\s"'&,;]+))/g;
const KNOWN_TOKEN =
  /\b(?:gh[pousr]_|github_pat_|glpat-|sk[-_]|xox[a-z]-|AKIA|AIza|eyJ|npm_(?=[A-Za-z0-9]{30})|(?<=Bearer ))[\w.+/=-]{12,}/g;

/** Each value, and whether it is certain enough to be masked inside tool definitions too. */
const secrets = new Map<string, boolean>();

export function isSecretName(name: string): boolean {
  const bare = name.replace(/["'\s=:]/g, "").replace(/(?<=[a-z])(?=[A-Z])/g, "_");
  return SECRET_NAME.test(bare) && !POINTS_AT_SECRET.test(bare) && !ONLY_SOUNDS_SECRET.test(bare);
}

/** A placeholder such as "test" or "password" is also an ordinary word, which definitions may well hold. */
function looksGenerated(value: string): boolean {
  return value.length >= 8 && !/^[A-Za-z]{1,15}$/.test(value);
}

/** Keeps a value out of all logs. A credential is kept out of reports and snapshots too. */
export function addSecret(value: string, isCredential = true): void {
  const whole = value.trim();
  const parts = [whole, whole.replace(/^(?:Bearer|Basic|token) +/i, ""), ...whole.split(/\r?\n/)];
  for (const part of parts) {
    if (part.length < 4 || /^(?:true|false|placeholder|\d{1,5})$/i.test(part)) continue;
    const forms = [part, JSON.stringify(part).slice(1, -1), new URLSearchParams({ v: part }).toString().slice(2)];
    for (const form of forms) secrets.set(form, secrets.get(form) || (isCredential && looksGenerated(part)));
  }
}

/** Finds credentials in a URL or a command line. */
export function addSecretsIn(text: string): void {
  const add = (value: string): void => {
    addSecret(value);
    addSecret(decode(value));
  };
  for (const [, user = "", password] of text.matchAll(URL_USER))
    if (password || user.length >= 16) add(password ?? user);
  for (const [, name = "", value = ""] of text.matchAll(ASSIGNMENT))
    if (isSecretName(name) && !value.startsWith("--")) add(value);
}

/** For text that may hold a credential under any name or none, as the path of a hosted server's URL does. */
export function addOpaqueParts(text: string): void {
  for (const part of text.split(/[\s/?&=:]/))
    if (part.match(OPAQUE)?.some((run) => /\d/.test(run) && /[a-z]/i.test(run))) addSecret(part);
}

export function addSecretVariables(env: Record<string, string | undefined>): void {
  for (const [name, value = ""] of Object.entries(env)) {
    if (isSecretName(name)) addSecret(value);
    else if (value.includes("://")) addSecretsIn(value);
  }
}

export function addSecretHeaders(headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) addSecret(value, isSecretName(name));
}

function mask(text: string, values: string[]): string {
  // A stand-in such as "test" is also part of longer words.
  const pattern = (value: string) =>
    /^[a-z]{1,7}$/i.test(value) ? new RegExp(`(?<![a-z])${value}(?![a-z])`, "g") : value;
  return values
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replaceAll(pattern(value), MASK), text);
}

/** For what a server sends, which may echo the credential that it was given. */
export function maskCredentials(text: string): string {
  return mask(
    text,
    [...secrets.keys()].filter((value) => secrets.get(value)),
  );
}

/** The one way by which a command or a process's output reaches a log or terminal. */
export function forLog(text: string): string {
  const plain = stripVTControlCharacters(text);
  // A server may print a key that it read by itself, which only its label or shape gives away.
  const labelled = [...plain.matchAll(ASSIGNMENT)].flatMap(([, name = "", value = ""]) =>
    isSecretName(name) && looksGenerated(value) && !/^[A-Z_]+\.?$|^[$`]|^--/.test(value) ? [value] : [],
  );
  const masked = mask(plain, [...secrets.keys(), ...labelled]);
  return inert(masked.replace(URL_USER, `//${MASK}@`).replace(KNOWN_TOKEN, MASK));
}

/** A server's words as one line of evidence. They are masked first, since half of a secret is not recognised. */
export function excerpt(text: string, maxLength = 1_000): string {
  return shorten(forLog(text.slice(0, 65_536)).replace(/\s+/g, " ").trim(), maxLength);
}
