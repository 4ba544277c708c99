import { parseArgs } from "node:util";
import type { SourceOptions } from "../commands/capture/source-options.js";
import type { ServerEntry } from "../model/config/config.js";
import { parseHeaders, parsePairs, parseTimeout } from "../model/config/given.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { addSecretVariables } from "../shared/secrets/known.js";
import { suggest } from "../shared/text/nearest.js";
import { quote } from "../shared/text/quote.js";
import { terminalLog } from "./terminal.js";

export type Flags = Record<string, { type: "string" | "boolean"; short?: string; multiple?: boolean }>;

type Values<F extends Flags> = {
  [Name in keyof F]?: F[Name]["type"] extends "boolean"
    ? boolean
    : F[Name]["multiple"] extends true
      ? string[]
      : string;
};

export interface Parsed<F extends Flags> {
  values: Values<F>;
  positionals: string[];
  /** The words after `--`. */
  command: string[];
}

export const SOURCE_FLAGS = {
  setup: { type: "string" },
  env: { type: "string", multiple: true },
  header: { type: "string", multiple: true },
  timeout: { type: "string" },
  config: { type: "string" },
  server: { type: "string" },
} as const;

export function parseCommand<F extends Flags>(argv: string[], flags: F): Parsed<F> {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const { values, positionals, tokens } = parseArgs({
    args: argv.slice(0, end),
    options: flags as Flags,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const known = Object.keys(flags).map((flag) => `--${flag}`);
    const hint = positionals.length > 1 ? " A server's command goes after `--`." : "";
    if (!Object.hasOwn(flags, name))
      throw new ToolsurfaceError(`Unknown option ${quote(rawName)}. ${suggest(rawName, known)}${hint}`);
    if (flags[name]?.type === "boolean" && value !== undefined)
      throw new ToolsurfaceError(`${rawName} takes no value.`);
    if (flags[name]?.type === "string" && (value === undefined || (!inlineValue && value.startsWith("--"))))
      throw new ToolsurfaceError(`${rawName} needs a value. See --help.`);
  }
  if (end === argv.length - 1) throw new ToolsurfaceError("Nothing follows `--`. Put the server's command there.");
  return { values: values as Values<F>, positionals, command: argv.slice(end + 1) };
}

/** `positionals` holds at most the URL or file. */
export function sourceOptions({ values, positionals, command }: Parsed<typeof SOURCE_FLAGS>): SourceOptions {
  addSecretVariables(process.env);
  const [source, ...extra] = positionals;
  if (extra.length > 0)
    throw new ToolsurfaceError(
      "Give one URL or file. A server's command goes after `--`, as in `toolsurface check -- node server.js`.",
    );
  const isUrl = source !== undefined && /^[a-z][a-z+]+:\/\//i.test(source);
  if (!isUrl && /^(?:localhost|[\d.]+):\d/.test(source ?? ""))
    throw new ToolsurfaceError("The address has no scheme. A URL starts with `http://` or `https://`.");
  if (!isUrl && /\.(?:[cm]?[jt]s|py)$/.test(source ?? ""))
    throw new ToolsurfaceError(
      "A server's script is not a saved list. Give its command after `--`, as in `toolsurface check -- node server.js`.",
    );
  if (source !== undefined && !isUrl && command.length > 0)
    throw new ToolsurfaceError("Give a saved list or a command, not both.");

  const [program, ...args] = command;
  const server: ServerEntry = {
    command: program,
    // A single quoted argument that contains spaces is run as a shell command line.
    args: program === undefined || (args.length === 0 && /\s/.test(program)) ? undefined : args,
    url: isUrl ? source : undefined,
    env: parsePairs(values.env, /^([^=]+)=(.*)$/s, "--env takes NAME=value."),
    headers: parseHeaders(values.header, "--header"),
    setup: values.setup,
    timeout: parseTimeout(values.timeout, "--timeout"),
  };
  return {
    file: isUrl ? undefined : source,
    server,
    only: values.server,
    configFile: values.config,
    log: terminalLog,
  };
}
