// Turns one entry of a client's config into a server to start or reach, as the client would.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import type { ServerEntry } from "../../model/config/config.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { isObject, type Json, type JsonObject } from "../../shared/json.js";
import { readTextFile } from "../../shared/text/json-file.js";
import { fillVariables, type Scope } from "./variables.js";

const malformed = (key: string, shape: string) =>
  new ToolsurfaceError(`Its \`${key}\` is not ${shape}. Correct the entry in the file.`);

function textAt(entry: JsonObject, key: string): string | undefined {
  const value = entry[key] ?? undefined;
  if (value !== undefined && typeof value !== "string") throw malformed(key, "a string");
  return value || undefined;
}

function valuesAt(entry: JsonObject, key: string, scope: Scope): Record<string, string> {
  const values = entry[key] ?? {};
  if (!isObject(values)) throw malformed(key, "an object of names and values");
  const given = Object.entries(values).filter(([, value]) => value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name, fillVariables(String(value), scope)]));
}

const fillPath = (path: string, scope: Scope): string => fillVariables(path, scope).replace(/^~(?=$|[\\/])/, homedir);

/** Cursor also takes a whole line as `command`. It is split before values are filled in, and no shell sees it. */
function commandWords(command: string, args: Json | undefined, cwd: string, scope: Scope): string[] {
  const rest = args ?? [];
  if (!Array.isArray(rest)) throw malformed("args", "a list");
  const program = fillPath(command, scope);
  if (rest.length > 0 || existsSync(resolve(cwd, program)))
    return [program, ...rest.map((arg) => fillVariables(String(arg), scope))];
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => fillPath(word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"), scope));
}

async function localServer(entry: JsonObject, line: string, scope: Scope): Promise<ServerEntry> {
  if (entry.sandboxEnabled === true)
    throw new ToolsurfaceError(
      "It is set to run in VS Code's sandbox, which toolsurface cannot provide, so it was not started. If you trust it without one, audit a copy of the file without `sandboxEnabled`.",
    );
  const pathAt = (key: string) => resolve(scope.file.workspace, fillPath(textAt(entry, key) ?? ".", scope));
  const cwd = pathAt("cwd");
  const [command, ...args] = commandWords(line, entry.args, cwd, scope);
  if (!command) throw malformed("command", "a program");
  const fromFile = textAt(entry, "envFile") ? parseEnv(await readTextFile(pathAt("envFile"))) : {};
  return { command, args, cwd, env: { ...(fromFile as Record<string, string>), ...valuesAt(entry, "env", scope) } };
}

export async function toServerEntry(entry: Json | undefined, scope: Scope): Promise<ServerEntry> {
  const fields = isObject(entry) ? entry : {};
  const [command, url] = [textAt(fields, "command"), textAt(fields, "url") ?? textAt(fields, "serverUrl")];
  // Cline keeps both `command` and `url` in one entry, and the entry's type says which one applies.
  const isLocal = !url || (fields.type ?? fields.transportType ?? "stdio") === "stdio";
  if (command && isLocal) return localServer(fields, command, scope);
  if (url) return { url: fillVariables(url, scope), headers: valuesAt(fields, "headers", scope) };
  throw new ToolsurfaceError("Its entry has neither a `command` nor a `url`. Add one in the file.");
}
