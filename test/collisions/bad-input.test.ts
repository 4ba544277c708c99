import fc from "fast-check";
import { expect, test } from "vitest";
import { findCollisions } from "../../src/index.js";
import { pairsOf, QUERY, SEARCH, SEARCH_PAIR, tool } from "./tools.js";

test("any JSON gives well-formed pairs, and the same ones twice", () => {
  const words = fc.constantFrom(
    ..."get list update set user users by to __proto__ constructor deprecated use 获取 ` .".split(" "),
  );
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(words).map((some) => some.join(" ")),
  );
  const schema = fc.oneof(
    fc.jsonValue(),
    fc.record({ enum: fc.array(fc.oneof(text, fc.jsonValue())), anyOf: fc.jsonValue() }, { requiredKeys: [] }),
  );
  const inputSchema = fc.record({
    properties: fc.dictionary(fc.oneof(text, fc.constant("action")), schema),
    required: fc.jsonValue(),
  });
  const entry = fc.oneof(fc.jsonValue(), fc.record({ name: text, description: text, inputSchema }));
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 12 }), (tools) => {
      const found = findCollisions(tools);
      expect(findCollisions(tools)).toEqual(found);
      for (const { a, b, score } of found) expect(a !== b && score >= 0.5 && score <= 1).toBe(true);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("entries without a name, and a repeated name, make no pair", () => {
  expect(findCollisions([null, {}, 3, {}, SEARCH, SEARCH])).toEqual([]);
});

test.each(["a", "Aa", " ", "\n", "use when ", "语"])("5 MB of %j hides no other pair", (unit) => {
  const long = unit.repeat(5_000_000 / unit.length);
  const huge = tool(long, long, long, `action=${long}|b`);
  expect(pairsOf(findCollisions([huge, SEARCH, QUERY]))).toEqual([SEARCH_PAIR]);
});

test("2,500 copies give one pair each, all with the first", () => {
  const found = findCollisions(
    Array.from({ length: 2500 }, (_, at) => ({ ...SEARCH, name: `search_documents_${at}` })),
  );
  expect(found).toHaveLength(2499);
  expect(new Set(found.map(({ a }) => a))).toEqual(new Set(["search_documents_0"]));
});

test("a pair is still found among 10,000 tools", () => {
  const others = Array.from({ length: 9998 }, (_, at) => tool(`read_sensor${at}`, `Read sensor${at}.`, "unit"));
  expect(pairsOf(findCollisions([...others, SEARCH, QUERY]))).toContain(SEARCH_PAIR);
});
