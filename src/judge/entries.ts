import { allSchemas, propertiesOf, requiredOf } from "../model/json-schema.js";
import { type ResolveRef, refResolver } from "../model/refs.js";
import type { Tool } from "../model/tool.js";
import { isObject, type Json, own } from "../shared/json.js";
import { shorten } from "../shared/text/quote.js";
import { excerpt, maskCredentials } from "../shared/text/redact.js";

/** A tool as the judge reads it. */
export interface Entry {
  tool: Tool;
  /** The name in the prompt, which the answer repeats. */
  name: string;
  /** The compact definition: one line of JSON. */
  line: string;
}

/** Bounds the cost of a tool. Some clients cut descriptions here too, so later guidance may never reach a model. */
const LONGEST_DESCRIPTION = 2048;
const LONGEST_NAME = 200;
const LONGEST_PARAMETER_TEXT = 80;
const LONGEST_VALUE_LIST = 400;
const LONGEST_PARAMETER_LIST = 3000;

/**
 * JSON in which a definition cannot act on the program that reads it: `<` could close our tag or start one of the
 * model's control tokens, and Claude Code replaces `@path` with the content of that file.
 */
export function promptLiteral(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c").replaceAll("@", "\\u0040");
}

/** An enum often shows that a general tool does a specific one's job. */
function allowedValues(parameter: Json | undefined, resolve: ResolveRef): string {
  if (!isObject(parameter)) return "";
  const values = allSchemas(parameter)
    .flatMap(({ schema }) => [schema, resolve(schema)])
    .flatMap((schema) => own(schema, "enum") ?? own(schema, "const") ?? []);
  return excerpt([...new Set(values)].filter((value) => typeof value === "string").join("|"), LONGEST_VALUE_LIST);
}

function describeParameters({ inputSchema }: Tool): string {
  const required = new Set(requiredOf(inputSchema));
  const resolve = refResolver(inputSchema);
  const parameters = Object.entries(propertiesOf(inputSchema)).map(([name, parameter]) => {
    const values = allowedValues(parameter, resolve);
    const description = own(parameter, "description");
    const text = typeof description === "string" ? excerpt(description, LONGEST_PARAMETER_TEXT) : "";
    return `${excerpt(name)}${required.has(name) ? "" : "?"}${values && ` [${values}]`}${text && ` (${text})`}`;
  });
  return shorten(parameters.join(", "), LONGEST_PARAMETER_LIST);
}

/** The tools by their real names, with secrets masked. Of two tools with one name, only the first is read. */
export function readEntries(tools: readonly Tool[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const tool of tools) {
    if (entries.has(tool.name)) continue;
    const name = shorten(maskCredentials(tool.name), LONGEST_NAME);
    const line = promptLiteral([name, excerpt(tool.description, LONGEST_DESCRIPTION), describeParameters(tool)]);
    entries.set(tool.name, { tool, name, line });
  }
  return entries;
}
