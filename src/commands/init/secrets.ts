import type { ServerEntry } from "../../model/config/config.js";
import { commandLine, type Env } from "../../shared/process/command.js";
import { addSecretsIn, forLog, isSecretName } from "../../shared/text/redact.js";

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

/** An entry from the command line with each credential replaced by a reference, and the values of those. */
export function withoutSecrets(given: ServerEntry): { entry: ServerEntry; values: Env } {
  const values: Env = {};
  const refer = (wanted: string, value: string): string => {
    // The shell has probably just expanded the user's own variable.
    const held = Object.keys(process.env).find((name) => process.env[name] === value && isSecretName(name));
    let name = held ?? wanted;
    for (let count = 2; (values[name] ?? value) !== value; count++) name = `${wanted}_${count}`;
    values[name] = value;
    return reference(name);
  };
  /** Whatever a log would mask, from its first masked character to its last. */
  const hide = (text: string): string => {
    const masked = forLog(text);
    if (masked === text || !masked.includes("***")) return text;
    const [before, after] = [masked.slice(0, masked.indexOf("***")), masked.slice(masked.lastIndexOf("***") + 3)];
    return before + refer("MCP_SECRET", text.slice(before.length, text.length - after.length)) + after;
  };
  const isReference = (value: string): boolean => /^(\w+ )?\$\{\w+(:-[^}]*)?\}$/.test(value);
  const named = (
    pairs: ServerEntry["env"] = {},
    variableFor: (name: string) => string,
  ): Record<string, string> | undefined => {
    const entries = Object.entries(pairs).map(([name, setting]) => {
      const value = String(setting);
      addSecretsIn(value);
      if (isReference(value)) return [name, value];
      const [, scheme = "", secret = ""] = /^((?:Bearer|Basic|token) +)?(.*)$/is.exec(value) ?? [];
      const isSecret = isSecretName(name) || forLog(value) !== value;
      return [name, isSecret ? scheme + refer(variableFor(name), secret) : value];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };

  const { command, args, url, setup, timeout } = given;
  addSecretsIn([url, setup, command && commandLine({ command, args })].join(" "));
  const inLine = (line?: string): string | undefined => line?.replace(/\S+/g, hide);
  const entry: ServerEntry = {
    command: inLine(command),
    args: args?.map(hide),
    url: url && hide(url),
    env: named(given.env, asVariable),
    headers: named(given.headers, (name) => (/^authorization$/i.test(name) ? "MCP_TOKEN" : `MCP_${asVariable(name)}`)),
    setup: inLine(setup),
    timeout,
  };
  return { entry, values };
}
