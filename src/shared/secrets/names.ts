// What the name of a variable, flag or header says about its value.

/** Names that end like this hold a secret, whatever the value looks like. */
const HOLDS_SECRET =
  /(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|authorization|(?:^|_)(?:pat|pass|jwt|bearer)|._pwd|(?:api|access|secret|private|account|client|license|master|admin|app|auth|signing|encryption|service|role|subscription)_?keys?)(?:_?\d+|_value|_base|_b64|_base64)?$/;
/** Names that only mention secrets may be settings, such as AUTH_PROVIDER. */
const MENTIONS_SECRET =
  /token|secret|passw|credential|cookie|apikey|authorization|webhook|(?:^|_)(?:keys?|pat|pass|auth|dsn|jwt|bearer|sig|signature)(?![a-z])/;
const POINTS_AT_SECRET = /_(?:file|path|dir|sock|url|uri|endpoint|type|mode|method|name|header)$/;
const ONLY_SOUNDS_SECRET = /tokeniz|(?:max|limit)_tokens?|^no_|(?:primary|foreign|sort|partition|cache|project)_keys?$/;
const IS_PUBLIC =
  /(?:^|_)(?:public|publishable|anon|site)_(?:\w+_)?key|(?:^|_)(?:ids?|uuid|sha\d*|hash|digest|checksum|commit|rev|revision|ref|branch|version|address|fingerprint)$/;

/** `--api-key`, `"apiKey":` and `API_KEY` all become `api_key`. */
function normalise(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "");
}

/**
 * `secret`: it holds one. `suggestive`: it may hold one, or a setting. `public`: it holds an id, a hash or the like,
 * which may look random and is no secret.
 */
export type NameKind = "secret" | "suggestive" | "public" | "other";

export function kindOfName(name: string): NameKind {
  const words = normalise(name);
  if (IS_PUBLIC.test(words)) return /secret/.test(words) ? "suggestive" : "public";
  if (POINTS_AT_SECRET.test(words) || ONLY_SOUNDS_SECRET.test(words)) return "other";
  if (HOLDS_SECRET.test(words)) return "secret";
  return MENTIONS_SECRET.test(words) ? "suggestive" : "other";
}

/** Whether the name alone is reason to treat its value as secret. */
export function isSecretName(name: string): boolean {
  const kind = kindOfName(name);
  return kind === "secret" || kind === "suggestive";
}

/** People choose passwords, so those may be made of words. Keys and tokens are generated. */
export function isPasswordName(name: string): boolean {
  return /pass|pwd|secret/i.test(name);
}
