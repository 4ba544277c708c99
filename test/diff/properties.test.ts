import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findChanges, toSnapshot } from "../../src/index.js";
import { editedSchema, guessValue, nodesOf, withDeclaredOnly } from "./schema-generators.js";

const seed = Number(process.env.SEED ?? 20260728);
const numRuns = Number(process.env.RUNS ?? 1_500);

const changesOf = (before, after) => findChanges(toSnapshot(before, "before"), toSnapshot(after, "after"));
const schemaChanges = (before, after) =>
  changesOf([{ name: "t", inputSchema: before }], [{ name: "t", inputSchema: after }]);
const asSent = (value) => JSON.parse(JSON.stringify(value));

const anyJson = fc.jsonValue({ maxDepth: 3 });
const keyword = fc.constantFrom(
  ...["type", "properties", "required", "enum", "const", "items", "prefixItems", "anyOf", "oneOf", "allOf", "not"],
  ...["$ref", "additionalProperties", "minimum", "multipleOf", "description", "__proto__", "constructor"],
);
const { garbled } = fc.letrec((tie) => ({
  garbled: fc.dictionary(
    keyword,
    fc.oneof({ maxDepth: 3 }, anyJson, fc.constant("#"), tie("garbled"), fc.array(tie("garbled"), { maxLength: 2 })),
    { maxKeys: 4 },
  ),
}));
const definition = fc.record(
  {
    name: fc.constantFrom("a", "b", "get_a", "__proto__", "", 1),
    description: fc.oneof(fc.string(), anyJson),
    inputSchema: fc.oneof(garbled, anyJson),
    outputSchema: garbled,
    annotations: fc.oneof(fc.dictionary(fc.constantFrom("readOnlyHint", "title"), anyJson), anyJson),
  },
  { requiredKeys: [] },
);
const list = fc.array(fc.oneof({ weight: 5, arbitrary: definition }, anyJson), { maxLength: 5 }).map(asSent);

test("a list against itself has no change", () => {
  fc.assert(
    fc.property(list, (tools) => void expect(changesOf(tools, asSent(tools))).toEqual([])),
    { seed, numRuns: 300 },
  );
});

test("a shuffle is one change, reordered", () => {
  const shuffled = list.chain((tools) =>
    fc.tuple(fc.constant(tools), fc.shuffledSubarray(tools, { minLength: tools.length })),
  );
  fc.assert(
    fc.property(shuffled, ([before, after]) => {
      const expected = JSON.stringify(before) === JSON.stringify(after) ? [] : ["reordered"];
      expect(changesOf(before, after).map(({ kind }) => kind)).toEqual(expected);
    }),
    { seed, numRuns: 300 },
  );
});

test("keys in another order are only key-order", () => {
  const reverseKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  fc.assert(
    fc.property(list, (before) => {
      const after = JSON.parse(JSON.stringify(before, reverseKeys));
      const expected = JSON.stringify(before) === JSON.stringify(after) ? [] : ["key-order"];
      expect([...new Set(changesOf(before, after).map(({ kind }) => kind))]).toEqual(expected);
    }),
    { seed, numRuns: 300 },
  );
});

test("any two lists that differ have a change, whatever JSON they hold", () => {
  const edited = fc.tuple(definition, definition).map(([a, b]) => asSent([[a], [{ ...a, ...b, name: a.name }]]));
  fc.assert(
    fc.property(fc.oneof(fc.tuple(list, list), edited), ([before, after]) => {
      expect(changesOf(before, after).length > 0).toBe(JSON.stringify(before) !== JSON.stringify(after));
    }),
    { seed, numRuns },
  );
});

test("after a change that is neither breaking nor tightened, a validator still accepts the arguments it did", () => {
  const compile = (schema) => new Ajv2020({ strict: false, meta: false, validateSchema: false }).compile(schema);
  let [compatibleEdits, validArguments] = [0, 0];
  fc.assert(
    fc.property(editedSchema, fc.integer({ min: 1, max: 2 ** 30 }), ({ before, after }, start) => {
      const changes = schemaChanges(before, after);
      if (changes.length === 0 || changes.some(({ breaking, tightened }) => breaking || tightened)) return;
      compatibleEdits++;
      const [wasValid, isDeclared, isValid] = [before, withDeclaredOnly(before), after].map(compile);
      let state = start;
      const pick = (choices) => {
        state = (state * 48_271) % 2_147_483_647;
        return choices[state % choices.length];
      };
      for (let count = 0; count < 150; count++) {
        const value = guessValue(before, before, pick);
        if (!wasValid(value) || !isDeclared(value)) continue;
        validArguments++;
        if (!isValid(value)) expect.fail(`${JSON.stringify(value)} is now refused`);
      }
    }),
    { seed, numRuns },
  );
  expect(compatibleEdits).toBeGreaterThan(numRuns / 4);
  expect(validArguments).toBeGreaterThan(numRuns * 10);
});

test("moving any part of a schema into $defs, or back, breaks nothing", () => {
  fc.assert(
    fc.property(editedSchema, fc.nat(), ({ before }, where) => {
      const after = structuredClone(before);
      const inner = nodesOf(after).slice(1);
      const node = inner[where % inner.length];
      after.$defs.moved = { ...node };
      for (const key of Object.keys(node)) delete node[key];
      node.$ref = "#/$defs/moved";
      const changes = [...schemaChanges(before, after), ...schemaChanges(after, before)];
      expect(changes.filter(({ breaking, tightened }) => breaking || tightened)).toEqual([]);
    }),
    { seed, numRuns },
  );
});
