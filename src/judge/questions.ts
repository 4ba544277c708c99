import { nearestNeighbours } from "../analyse/collisions/nearest.js";
import { countTokens } from "../analyse/counts/tokens.js";
import type { Entry } from "./entries.js";
import type { Question } from "./prompt.js";

/** With our instructions and the answer, this fits a context of 32,768 tokens. */
const MOST_LIST_TOKENS = 24_000;
const NEIGHBOURS = 6;

/**
 * Plans the requests that compare each tool in `about` with the others. A list that is too long for one request is
 * split into overlapping groups, so that each tool in `about` shares one group with all its nearest neighbours.
 */
export function* planQuestions(list: Map<string, Entry>, about: Entry[]): Generator<Question> {
  if (about.length === 0 || list.size < 2) return;
  const entries = [...list.values()];
  const sizes = new Map(entries.map((entry) => [entry, countTokens(entry.line)]));
  const sizeOf = (some: Entry[]): number => some.reduce((sum, entry) => sum + (sizes.get(entry) ?? 0), 0);
  if (sizeOf(entries) <= MOST_LIST_TOKENS) return yield { entries, about };

  const toolsOf = (some: Entry[]) => some.map(({ tool }) => tool);
  const neighbours = nearestNeighbours(toolsOf(entries), NEIGHBOURS, toolsOf(about));
  const waiting = new Set(about);
  while (waiting.size > 0) {
    const group = new Set<Entry>();
    const asked: Entry[] = [];
    let size = 0;
    while (waiting.size > 0) {
      // Prefer a tool that is already in the group: most of its neighbours are there too, which keeps the overlap
      // small.
      const next = [...group].find((entry) => waiting.has(entry)) ?? (waiting.values().next().value as Entry);
      const near = (neighbours.get(next.tool.name) ?? []).flatMap((name) => list.get(name) ?? []);
      const joining = [next, ...near].filter((entry) => !group.has(entry));
      // The prompt names each tool that it asks about a second time.
      size += sizeOf(joining) + countTokens(`"${next.name}",`);
      if (size > MOST_LIST_TOKENS && asked.length > 0) break;
      for (const entry of joining) group.add(entry);
      asked.push(next);
      waiting.delete(next);
    }
    yield { entries: entries.filter((entry) => group.has(entry)), about: asked };
  }
}
