import { isObject, type Json, type JsonObject, own } from "../shared/json.js";

/** A safe view of one entry of a list, which may be any JSON at all. */
export interface Tool {
  /** Its name, or `(tool 3)` if it has none. Names may repeat. */
  name: string;
  /** "" if missing or not a string. */
  description: string;
  /** `{}` if missing or not an object. */
  inputSchema: JsonObject;
  annotations: JsonObject;
  /** The entry as it was sent. */
  raw: Json;
}

export function readTools(entries: readonly unknown[]): Tool[] {
  return entries.map((raw, at) => {
    const { name, description, inputSchema, annotations } = isObject(raw) ? raw : ({} as JsonObject);
    return {
      name: typeof name === "string" && name ? name : `(tool ${at + 1})`,
      description: typeof description === "string" ? description : "",
      inputSchema: isObject(inputSchema) ? inputSchema : {},
      annotations: isObject(annotations) ? annotations : {},
      raw: raw as Json,
    };
  });
}

/** The fields that clients put in the prompt, and so the only ones that count for tokens and caches. */
export const PROMPT_FIELDS = ["name", "description", "inputSchema"];

export function promptJson({ raw }: Tool): string {
  return JSON.stringify(Object.fromEntries(PROMPT_FIELDS.map((field) => [field, own(raw, field)])));
}

/** Maps tools by a key that is unique even when names repeat, so that two lists can be matched. */
export function keyTools(tools: readonly Tool[]): Map<string, Tool> {
  const seen = new Map<string, number>();
  return new Map(
    tools.map((tool) => {
      const count = seen.get(tool.name) ?? 0;
      seen.set(tool.name, count + 1);
      return [`${count}:${tool.name}`, tool];
    }),
  );
}
