import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { assignmentsIn, Grade, isExample, knownSecrets } from "../secrets/known.js";
import { kindOfName } from "../secrets/names.js";
import { replaceShapes, type Shape } from "../secrets/shapes.js";
import { isPlaceholder, looksLikeWords, looksMadeUp, looksRandom } from "../secrets/values.js";
import { inert } from "./inert.js";
import { shorten } from "./quote.js";

export const MASK = "***";

/** Masking too much in a log does little harm, so these match even if they do not look random. */
const LIKE_A_TOKEN = /\b(?:gh[pousr]_|github_pat_|glpat-|sk[-_]|xox[a-z]-|AKIA|AIza|eyJ|(?<=Bearer ))[\w.+/=-]{12,}/g;
const URL_USER = /\/\/[^\s/@:]{0,256}(?::[^\s/]{1,512})?@/g;

/** Replaces each of `values`, which come longest first. */
export function replaceValues(text: string, values: string[], replace: (value: string) => string = () => MASK): string {
  return values.reduce((rest, value) => {
    // A dummy secret such as "test" also occurs inside longer words, which must stay readable.
    const pattern = /^[a-z]{1,7}$/i.test(value) ? new RegExp(`(?<![a-z])${value}(?![a-z])`, "g") : value;
    return rest.replaceAll(pattern, () => replace(value));
  }, text);
}

export function secretTexts(least: Grade): string[] {
  return knownSecrets(least).map(({ text }) => text);
}

/**
 * Masks a token that we know only by its shape, such as one written in the source. The mask includes a short hash, so
 * that a changed token still shows as an edit.
 */
function maskShape({ secret, isPassword }: Shape): string {
  if (isExample(secret) || looksMadeUp(secret)) return secret;
  if (isPassword) return MASK;
  return MASK + createHash("sha256").update(secret).digest("hex").slice(0, 4);
}

/** For definitions, reports and prompts. It masks only what looks like a credential, so names and settings stay. */
export function maskCredentials(text: string): string {
  return replaceShapes(replaceValues(text, secretTexts(Grade.likely)), maskShape);
}

/**
 * Finds secrets by their labels, as in `api_key=…`. A server may print a key that it loaded itself and that we do not
 * know.
 */
function labelledSecrets(text: string): string[] {
  return assignmentsIn(text).flatMap(({ name, value }) => {
    const kind = kindOfName(name);
    if (kind === "suggestive") return looksRandom(value) || (value.length >= 8 && !looksLikeWords(value)) ? value : [];
    const isProse = value.length < 8 || /^(?:[A-Za-z]{1,15}|[A-Z_]+)\.?$|^[$`]/.test(value);
    return kind === "secret" && !isProse && !isPlaceholder(value) ? value : [];
  });
}

/**
 * Masks secrets and escapes control characters. Every command and process output must pass through this before it is
 * shown.
 */
export function forLog(text: string): string {
  const plain = stripVTControlCharacters(text);
  const values = [...secretTexts(Grade.private), ...labelledSecrets(plain)].sort((a, b) => b.length - a.length);
  const masked = replaceShapes(replaceValues(plain, values), () => MASK);
  return inert(masked.replace(URL_USER, `//${MASK}@`).replace(LIKE_A_TOKEN, MASK));
}

/**
 * A server's text as one line of evidence. It is masked before it is cut, since half a secret would not be recognised.
 */
export function excerpt(text: string, maxLength = 1_000): string {
  return shorten(forLog(text.slice(0, 65_536)).replace(/\s+/g, " ").trim(), maxLength);
}
