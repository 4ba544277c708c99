import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { countTokens } from "../analyse/counts/tokens.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { plural } from "../shared/text/quote.js";
import { excerpt } from "../shared/text/redact.js";
import { VERSION } from "../shared/version.js";
import { ANSWER_JSON_SCHEMA, parseOrUndefined, type Reply, readReply } from "./answer.js";

export interface Endpoint {
  url: string;
  model: string;
  key?: string;
}

interface Response {
  status: number;
  retryAfter?: string;
  body: string;
}

const RETRIES = 3;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;

const RESPONSE_FORMAT = {
  type: "json_schema",
  json_schema: { name: "collisions", strict: true, schema: ANSWER_JSON_SCHEMA },
};

const tokenCount = v.fallback(v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))), undefined);
const completionSchema = v.object({
  choices: v.looseTuple([
    v.object({
      message: v.object({ content: v.nullish(v.string()), refusal: v.nullish(v.string()) }),
      finish_reason: v.nullish(v.string()),
    }),
  ]),
  usage: v.nullish(v.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount, total_tokens: tokenCount })),
});

function completionsUrl(base: string): URL {
  const url = new URL(base);
  url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/*$/, "/chat/completions");
  return url;
}

/**
 * Uses node:http, because `fetch` gives up after five minutes and a model on a CPU can take longer. Redirects are not
 * followed.
 */
async function post({ url, key }: Endpoint, body: object, signal: AbortSignal): Promise<Response> {
  const address = completionsUrl(url);
  const { request } = await (address.protocol === "https:" ? import("node:https") : import("node:http"));
  const headers = {
    "content-type": "application/json",
    "user-agent": `toolsurface/${VERSION}`,
    ...(key && { authorization: `Bearer ${key}` }),
  };
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      // A pooled connection could be closed by the server while we wait to retry.
      const options = { method: "POST", headers: { ...headers, connection: "close" }, signal };
      request(address, options, resolve).on("error", reject).end(JSON.stringify(body));
    });
    const retryAfter = response.headers["retry-after"];
    return { status: response.statusCode ?? 0, retryAfter, body: await readReply(response) };
  } catch (error) {
    if (error instanceof ToolsurfaceError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new ToolsurfaceError(
      code === "ERR_INVALID_CHAR"
        ? "The judge's key holds a character that HTTP does not allow. Check that it was copied whole, on one line."
        : `The connection to the judge's endpoint failed (${code}). Check its URL, and that it is running.`,
    );
  }
}

async function postWithRetries(endpoint: Endpoint, body: object, signal: AbortSignal): Promise<Response> {
  for (let retry = 0; ; retry++) {
    const response = await post(endpoint, body, signal);
    const { status, retryAfter } = response;
    const pause = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : FIRST_PAUSE_MS * 2 ** retry;
    if ((status !== 429 && status < 500) || retry === RETRIES || pause > LONGEST_PAUSE_MS) return response;
    await sleep(pause, undefined, { signal });
  }
}

function nextStep(status: number, { key }: Endpoint): string {
  if (status === 401 || status === 403)
    return key
      ? "Check its key, and that the key may use this model."
      : "It was sent no key: set `TOOLSURFACE_JUDGE_KEY`, or the Action's `judge-key`.";
  if (status === 429) return "Check the account's rate limit and credit, or run the check again later.";
  if (status >= 500) return "Run the check again later.";
  if (status === 400 || status === 413) return "Check the model's name, and that its context holds 32,768 tokens.";
  return "Check the model's name and the URL, which usually ends in `/v1`.";
}

/**
 * Ollama silently drops the start of a prompt that is too long. The token count that it reports is then exactly its
 * context size.
 */
function wasTruncated(prompt: string, tokensRead: number): boolean {
  return tokensRead >= 2048 && tokensRead % 1024 === 0 && tokensRead < countTokens(prompt);
}

function readCompletion(body: string, prompt: string): Reply {
  const parsed = v.safeParse(completionSchema, parseOrUndefined(body), { abortEarly: true });
  if (!parsed.success)
    throw new ToolsurfaceError(
      "The judge's endpoint sent a malformed answer, which is not a chat completion. Check that the URL is that of an OpenAI-compatible API.",
      `  | ${excerpt(body, 300)}`,
    );
  const { choices, usage } = parsed.output;
  const [{ message, finish_reason: ending }] = choices;
  const tokensRead = usage?.prompt_tokens ?? 0;
  if (wasTruncated(prompt, tokensRead))
    throw new ToolsurfaceError(
      `The judge read only ${plural(tokensRead, "token")} of the prompt. Give the model a context of 32,768 tokens; for Ollama, set \`OLLAMA_CONTEXT_LENGTH\`.`,
    );
  if (message.refusal || ending === "content_filter" || ending === "refusal")
    throw new ToolsurfaceError(
      "The judge refused to answer. Look for text in the definitions that its provider blocks, or name another model.",
      message.refusal ? `  | ${excerpt(message.refusal, 300)}` : "",
    );
  if (ending === "length")
    throw new ToolsurfaceError(
      "The judge's answer was cut off at the model's token limit. Give the model a longer context, or name another one.",
    );
  const tokens = usage?.total_tokens ?? tokensRead + (usage?.completion_tokens ?? 0);
  return { text: message.content ?? "", tokens };
}

/** Sends only what all providers take: reasoning models refuse `temperature`, and the token limit has two names. */
export async function askEndpoint(endpoint: Endpoint, prompt: string, signal: AbortSignal): Promise<Reply> {
  const plain = { model: endpoint.model, messages: [{ role: "user", content: prompt }] };
  let response = await postWithRetries(endpoint, { ...plain, response_format: RESPONSE_FORMAT }, signal);
  // Some models take no schema. The prompt states the answer's shape too.
  if (response.status === 400 || response.status === 422) response = await postWithRetries(endpoint, plain, signal);
  const { status, body } = response;
  if (status === 200) return readCompletion(body, prompt);
  throw new ToolsurfaceError(
    `The judge's endpoint answered HTTP ${status}. ${nextStep(status, endpoint)}`,
    body.trim() && `  | ${excerpt(body, 300)}`,
  );
}
