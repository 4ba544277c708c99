import { expect, test } from "vitest";
import { freePort } from "../support/servers.js";
import { CONSULT, completion, fakeEndpoint, judgeLists, KEY, LOOK_UP, pair, tool } from "./support.js";

const TOOLS = [LOOK_UP, CONSULT];
const FOUND = [pair(LOOK_UP, CONSULT)];
const ANSWER = JSON.stringify({ pairs: FOUND });
const AT_ONCE = { "retry-after": "0" };

test("a request holds only the model, the prompt and a strict schema, with the key as a bearer token", async () => {
  const { judge, requests } = await fakeEndpoint(() => []);
  await judgeLists({ ...judge, key: KEY }, TOOLS);
  expect(requests).toMatchObject([
    { headers: { authorization: `Bearer ${KEY}` }, body: { response_format: { json_schema: { strict: true } } } },
  ]);
  expect(Object.keys(requests[0].body)).toEqual(["model", "messages", "response_format"]);
});

test.each([
  ["", ""],
  ["/", ""],
  ["/chat/completions", ""],
  ["?api-version=1", "?api-version=1"],
])("the URL may end in /v1%s", async (ending, query) => {
  const { judge, requests } = await fakeEndpoint(() => []);
  await judgeLists({ ...judge, url: judge.url + ending }, TOOLS);
  expect(requests.map(({ path }) => path)).toEqual([`/v1/chat/completions${query}`]);
});

test("429 and 5xx are retried, and a 400 is sent again without the schema", async () => {
  const replies = [{ status: 429, headers: AT_ONCE }, { status: 503 }, { status: 400 }, FOUND];
  const { judge, requests } = await fakeEndpoint((_, count) => replies[count - 1]);
  expect((await judgeLists(judge, TOOLS)).collisions).toHaveLength(1);
  expect(requests.map(({ body }) => "response_format" in body)).toEqual([true, true, true, false]);
});

test.each([
  ["a code fence", `Here it is:\n\`\`\`json\n${ANSWER}\n\`\`\`\nAnything else?`],
  ["reasoning", `<think>Perhaps {"pairs": []}? No.</think>\n${ANSWER}`],
])("an answer with %s around it is read", async (_, content) => {
  const { judge } = await fakeEndpoint(() => ({ body: completion(content) }));
  expect((await judgeLists(judge, TOOLS)).collisions).toHaveLength(1);
});

test.each([
  ["prose", { body: completion("I see no collisions.") }, /malformed/, 1],
  ["an empty answer", { body: completion(null) }, /malformed/, 1],
  ["an object without pairs", { body: completion("{}") }, /malformed/, 1],
  ["a pair of another shape", [{ first: "a", second: "b" }], /malformed/, 1],
  ["a web page", { body: "<html>" }, /not a chat completion/, 1],
  ["a refusal", { body: completion(null, { message: { refusal: "No." } }) }, /refused/, 1],
  ["a filtered answer", { body: completion('{"pairs":[]}', { finish_reason: "content_filter" }) }, /refused/, 1],
  ["an answer that was cut", { body: completion('{"pairs":[', { finish_reason: "length" }) }, /cut off/, 1],
  ["an endless answer", { body: completion("x".repeat(5_000_000)) }, /limit of 4 MB/, 1],
  ["a wrong key", { status: 401, body: { error: `Bad key ${KEY}` } }, /HTTP 401. Check its key/, 1],
  ["a redirect", { status: 307, headers: { location: "/elsewhere" } }, /HTTP 307/, 1],
  ["a lasting outage", { status: 500, headers: AT_ONCE }, /HTTP 500/, 4],
  ["a rate limit of an hour", { status: 429, headers: { "retry-after": "3600" } }, /HTTP 429/, 1],
])("%s is a failure with its cause, and the offline result stands", async (_, reply, cause, requestCount) => {
  const { judge, requests } = await fakeEndpoint(() => reply);
  const report = await judgeLists({ ...judge, key: KEY }, [...TOOLS, { ...LOOK_UP, name: "look_up_policy_v2" }]);
  expect(report).toMatchObject({ code: 0, collisions: [{}], judge: { failure: expect.stringMatching(cause) } });
  expect(requests).toHaveLength(requestCount);
  expect(report.output).not.toContain(KEY);
});

test("an endpoint that read only a part of the prompt gives no all-clear", async () => {
  const body = { ...completion('{"pairs":[]}'), usage: { prompt_tokens: 4096 } };
  const { judge } = await fakeEndpoint(() => ({ body }));
  const tools = Array.from({ length: 30 }, (_, at) => tool(`tool_${at}`, `x${at} `.repeat(100)));
  expect((await judgeLists(judge, tools)).judge.failure).toContain("read only 4,096 tokens");
});

test("an endpoint that hangs or is not there is a failure", async () => {
  const { judge } = await fakeEndpoint(() => undefined);
  expect((await judgeLists({ ...judge, timeout: 0.2 }, TOOLS)).judge.failure).toContain("timed out after 0.2 seconds");
  const url = `http://127.0.0.1:${await freePort()}/v1`;
  expect((await judgeLists({ ...judge, url }, TOOLS)).judge.failure).toContain("ECONNREFUSED");
});
