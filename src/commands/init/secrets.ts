import type { ServerEntry } from "../../model/config/config.js";
import { addSecretsOfEnvFiles } from "../../shared/env-files.js";
import { commandLine, type Env } from "../../shared/process/command.js";
import { addOpaqueParts, addSecretsIn, addSecretVariable } from "../../shared/secrets/known.js";
import { isSecretName, kindOfName } from "../../shared/secrets/names.js";
import { looksLikeKey, looksLikeWords } from "../../shared/secrets/values.js";
import { forLog, MASK } from "../../shared/text/redact.js";

export function reference(name: string, fallback?: string): string {
  return `\${${name}${fallback === undefined ? "" : `:-${fallback}`}}`;
}

/** The variables that an entry cannot do without. */
export function referencesOf(entry: ServerEntry): string[] {
  return [...new Set([...JSON.stringify(entry).matchAll(/\$\{([A-Za-z_]\w*)\}/g)].map(([, name]) => name as string))];
}

const asVariable = (label: string): string =>
  label
    .toUpperCase()
    .replace(/[^A-Z\d]+/g, "_")
    .replace(/^_|_$/g, "");

function isReference(value: string): boolean {
  return /^(\w+ )?\$\{\w+(:-[^}]*)?\}$/.test(value);
}

/**
 * The config gets committed, so this is stricter than log masking: a value that looks like a key counts whatever its
 * name.
 */
function learnSecrets({ command, args, url, setup, env = {}, headers = {} }: ServerEntry, dir: string): void {
  const line = [setup, command && commandLine({ command, args })].join(" ");
  addSecretsOfEnvFiles({ command, args, cwd: dir });
  addSecretsIn(`${url ?? ""} ${line}`);
  for (const [name, value] of Object.entries({ ...env, ...headers })) addSecretVariable(name, String(value));
  const text = [url, line, ...Object.values(env), ...Object.values(headers)].join(" ");
  for (const [path] of text.matchAll(/(?<=https?:\/\/[^\s/?]*)[/?]\S*/g)) addOpaqueParts(path);
  for (const word of line.split(/[\s="']/)) if (looksLikeKey(word)) addOpaqueParts(word);
}

/** An entry from the command line with each credential replaced by a reference, and the values of those. */
export function withoutSecrets(given: ServerEntry, dir = "."): { entry: ServerEntry; values: Env } {
  learnSecrets(given, dir);
  const values: Env = {};
  const refer = (wanted: string, value: string): string => {
    // The shell has probably just expanded the user's own variable.
    const held = Object.keys(process.env).find((name) => process.env[name] === value && isSecretName(name));
    let name = held ?? wanted;
    for (let count = 2; (values[name] ?? value) !== value; count++) name = `${wanted}_${count}`;
    values[name] = value;
    return reference(name);
  };
  /**
   * Replaces the part that a log would mask, from the first masked character to the last, with a variable reference.
   */
  const hide = (text: string): string => {
    const masked = forLog(text);
    if (masked === text || !masked.includes(MASK)) return text;
    const [before, after] = [
      masked.slice(0, masked.indexOf(MASK)),
      masked.slice(masked.lastIndexOf(MASK) + MASK.length),
    ];
    return before + refer("MCP_SECRET", text.slice(before.length, text.length - after.length)) + after;
  };
  const named = (pairs: ServerEntry["env"] = {}, isHeader: boolean): Record<string, string> | undefined => {
    const entries = Object.entries(pairs).map(([name, setting]) => {
      const value = String(setting);
      if (isReference(value)) return [name, value];
      const [, scheme = "", secret = ""] = /^((?:Bearer|Basic|token) +)?(.*)$/is.exec(value) ?? [];
      // A header value that is not plain words is assumed to be a credential.
      const isOpaque = (isHeader || isSecretName(name)) && !looksLikeWords(secret);
      if (!(kindOfName(name) === "secret" || scheme || isOpaque || forLog(value) !== value)) return [name, value];
      const variable = !isHeader
        ? asVariable(name)
        : /^authorization$/i.test(name)
          ? "MCP_TOKEN"
          : `MCP_${asVariable(name)}`;
      return [name, scheme + refer(variable, secret)];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };

  const { command, args, url, setup, timeout } = given;
  const inLine = (line?: string): string | undefined => line?.replace(/\S+/g, hide);
  const entry: ServerEntry = {
    command: inLine(command),
    args: args?.map(hide),
    url: url && hide(url),
    env: named(given.env, false),
    headers: named(given.headers, true),
    setup: inLine(setup),
    timeout,
  };
  return { entry, values };
}
