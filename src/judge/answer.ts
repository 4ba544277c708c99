import * as v from "valibot";
import { ToolsurfaceError } from "../shared/errors.js";
import { excerpt } from "../shared/text/redact.js";

const KINDS = ["same", "cover", "alias"] as const;

const pair = v.object({
  a: v.string(),
  b: v.string(),
  kind: v.picklist(KINDS),
  request: v.string(),
  advice: v.string(),
});
export type Pair = v.InferOutput<typeof pair>;

/** An answer that was understood, as it is cached. */
export const answerSchema = v.object({
  pairs: v.array(pair),
  tokens: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});
export type Answer = v.InferOutput<typeof answerSchema>;

/** What a model sent back, not yet checked. */
export interface Reply {
  text: string;
  /** For the prompt and the reply together, if the provider counted them. */
  tokens?: number;
}

const MOST_REPLY_BYTES = 4 * 1024 * 1024;

export async function readReply(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_REPLY_BYTES)
      throw new ToolsurfaceError("The judge's answer is over the limit of 4 MB. Check that it sends only the answer.");
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/**
 * Structured output works with every provider only if each object is closed, requires all its keys and has no bounds.
 */
const strictObject = (properties: object): object => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const string = { type: "string" };

export const ANSWER_JSON_SCHEMA = strictObject({
  pairs: {
    type: "array",
    items: strictObject({ a: string, b: string, kind: { ...string, enum: KINDS }, request: string, advice: string }),
  },
});

export function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Models that are not held to a schema put their reasoning, a sentence or a code fence around the object. */
export function readPairs(text: string): Pair[] {
  const said = text.replace(/^\s*<think>[\s\S]*?(?:<\/think>|$)/, "");
  const start = said.search(/\{\s*"pairs"/);
  const json = parseOrUndefined(said) ?? parseOrUndefined(said.slice(start, said.lastIndexOf("}") + 1));
  const parsed = v.safeParse(v.pick(answerSchema, ["pairs"]), json, { abortEarly: true });
  if (parsed.success) return parsed.output.pairs;
  throw new ToolsurfaceError(
    "The judge's answer was malformed: it is not the JSON object that was asked for. Run the check again, or name a more capable model.",
    `  | ${excerpt(text, 300) || "(nothing)"}`,
  );
}
