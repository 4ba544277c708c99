import { expect, test } from "vitest";
import { analyseSides } from "../../src/analyse/analyse.js";
import { createSnapshot, storedListing } from "../../src/model/snapshot.js";
import { check, labels, manyTools, quiet } from "./support.js";

test("one finding names each cap that is passed, in place of the note", async () => {
  const { findings } = await check(manyTools(101));
  expect(findings).toMatchObject([
    { rule: "tool-cap", message: expect.stringMatching(/101 tools.*80 tools, Cursor.*100 tools, Windsurf/) },
  ]);
});

test("a list at the cap passes", async () => {
  expect(labels(await check(manyTools(80)))).toEqual(["note tool-count"]);
});

test("it is new only when a further cap is passed", async () => {
  expect((await check(manyTools(90), { base: manyTools(81) })).findings).toMatchObject([{ new: false }]);
  expect((await check(manyTools(101), { base: manyTools(81) })).findings).toMatchObject([{ new: true }]);
});

test("a cap that the client has lifted is a note", async () => {
  expect(labels(await check(manyTools(129), { config: { clients: ["vscode"] } }))).toEqual(["note tool-cap"]);
});

test("falling below a cap does not make the count new", async () => {
  expect((await check(manyTools(80), { base: manyTools(81) })).findings).toMatchObject([
    { rule: "tool-count", new: false },
  ]);
});

test("servers that are mounted together share the cap, under the one that grew", () => {
  const sides = (counts) =>
    Object.entries(counts).map(([name, count]) => ({
      name,
      notes: [],
      listing: storedListing(createSnapshot({ tools: manyTools(count) })),
    }));
  const capsOf = (head, base) =>
    analyseSides(sides(head), sides(base), quiet({ mountedTogether: [["docs", "wiki"]] })).servers.map(({ findings }) =>
      findings.filter(({ rule }) => rule === "tool-cap"),
    );
  const message = expect.stringMatching(/81 tools: `docs` has 60 and `wiki` has 21.*Cursor/);
  const [below, above] = [20, 21].map((wiki) => ({ docs: 60, wiki, mail: 50 }));
  expect(capsOf(below, below)).toEqual([[], [], []]);
  expect(capsOf(above, below)).toMatchObject([[], [{ new: true, level: "warning", message }], []]);
  expect(capsOf(above, above)).toMatchObject([[{ new: false }], [], []]);
});
