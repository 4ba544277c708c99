// Parses server settings that come as text, from a flag or an Action input. `what` names the flag or input in errors.
import { ToolsurfaceError } from "../../shared/errors.js";
import { addSecret } from "../../shared/secrets/known.js";

export function parsePairs(items: string[] | undefined, separator: RegExp, usage: string): Record<string, string> {
  return Object.fromEntries(
    (items ?? []).map((item) => {
      const [, name, value] = item.match(separator) ?? [];
      if (name !== undefined && value !== undefined) return [name, value];
      addSecret(item);
      throw new ToolsurfaceError(usage);
    }),
  );
}

export function parseHeaders(items: string[] | undefined, what: string): Record<string, string> {
  return parsePairs(items, /^([^:=]+?)\s*[:=]\s*(.*)$/s, `${what} takes "Name: value".`);
}

export function parseTimeout(text: string | undefined, what: string): number | undefined {
  if (text === undefined) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new ToolsurfaceError(`${what} takes a number of seconds, such as 120.`);
}
