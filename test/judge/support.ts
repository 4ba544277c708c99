import { json } from "node:stream/consumers";
import { checkSource } from "../support/check.js";
import { tempDir } from "../support/run.js";
import { listen } from "../support/servers.js";

export const KEY = "judge-key-4f9a1c77d2e0";

export const tool = (name, description, properties = {}) => ({
  name,
  description,
  inputSchema: { type: "object", properties },
});

// The first two share no word, so only a reader finds that they collide.
export const LOOK_UP = tool("look_up_policy", "Look up a company policy.");
export const CONSULT = tool("consult_handbook", "Answers questions from the staff manual.");
export const WEATHER = tool("get_forecast", "Get tomorrow's weather in a city.");

export const pair = (a, b, rest = {}) => ({
  a: a.name,
  b: b.name,
  kind: "same",
  request: "How many days off do I get?",
  advice: "Merge them.",
  ...rest,
});

export const completion = (content, choice = {}) => ({
  choices: [{ message: { role: "assistant", content }, finish_reason: "stop", ...choice }],
  usage: { prompt_tokens: 900, completion_tokens: 50, total_tokens: 950 },
});

/** A chat completions endpoint. `respond` gives the pairs, or `{ status, headers, body }`, or nothing to hang. */
export async function fakeEndpoint(respond) {
  const requests = [];
  const address = await listen(async (request, response) => {
    const body = await json(request);
    const seen = { path: request.url, headers: request.headers, body, prompt: body.messages[0].content };
    requests.push(seen);
    const reply = respond(seen, requests.length);
    if (!reply) return;
    const sent = Array.isArray(reply) ? { body: completion(JSON.stringify({ pairs: reply })) } : reply;
    response.writeHead(sent.status ?? 200, sent.headers).end(JSON.stringify(sent.body));
  });
  const url = address.replace(/mcp$/, "v1");
  return { url, requests, judge: { url, model: "reader-1" } };
}

export function memoryCache() {
  const answers = new Map();
  return { read: async (key) => answers.get(key), write: async (key, answer) => void answers.set(key, answer) };
}

/** Checks saved lists in this process, with an empty cache unless one is given. */
export function judgeLists(judge, head, { base, config, judgeCache = memoryCache() } = {}) {
  const cwd = tempDir({ "head.json": head, "base.json": base ?? [], "toolsurface.json": config ?? {} });
  return checkSource({ cwd, file: "head.json", base: base && "base.json", judge, judgeCache });
}

/** The names of the tools that a prompt lists. */
export const listedIn = (prompt) =>
  /<tools>\n([\s\S]*)\n<\/tools>/
    .exec(prompt)[1]
    .split("\n")
    .map((line) => JSON.parse(line)[0]);

/** The names that a prompt asks about. */
export const askedIn = (prompt) =>
  JSON.parse(/one of these tools: (.*)/.exec(prompt)?.[1] ?? "null") ?? listedIn(prompt);
