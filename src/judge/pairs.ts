import { pairKey } from "../analyse/collisions/index.js";
import { matchTools } from "../analyse/collisions/sides.js";
import type { Judgement } from "../model/report.js";
import type { Tool } from "../model/tool.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { plural } from "../shared/text/quote.js";
import type { Pair } from "./answer.js";
import { type Entry, readEntries } from "./entries.js";
import type { Judge } from "./judge.js";
import { writePrompt } from "./prompt.js";
import { planQuestions } from "./questions.js";

/** A pair under its tools' real names. */
export type JudgedPair = Pair & { isNew: boolean };

interface Reading {
  /** By `pairKey`. */
  pairs: Map<string, Pair>;
  tokens: number;
  failure?: string;
}

/**
 * Asks the judge which tools in `list` collide with those in `about`. If a request fails, the pairs found so far are
 * kept.
 */
async function readList(judge: Judge, list: Map<string, Entry>, about: Entry[]): Promise<Reading> {
  const reading: Reading = { pairs: new Map(), tokens: 0 };
  let judged = 0;
  try {
    for (const question of planQuestions(list, about)) {
      const { pairs, tokens } = await judge.ask(writePrompt(question));
      reading.tokens += tokens;
      judged += question.about.length;
      const realNames = new Map(question.entries.map(({ name, tool }) => [name, tool.name]));
      for (const pair of pairs) {
        const [a, b] = [realNames.get(pair.a), realNames.get(pair.b)];
        if (a === undefined || b === undefined || a === b || reading.pairs.has(pairKey({ a, b }))) continue;
        reading.pairs.set(pairKey({ a, b }), { ...pair, a, b });
      }
    }
  } catch (error) {
    if (!(error instanceof ToolsurfaceError)) throw error;
    const extent = judged > 0 ? `Only ${judged} of ${plural(about.length, "tool")} were judged. ` : "";
    reading.failure = extent + error.message;
  }
  return reading;
}

/** The name that each tool of the head had on the base, which differs if it was renamed. */
function findPredecessors(headTools: readonly Tool[], baseTools: readonly Tool[]): Map<string, string> {
  const { head, counterparts } = matchTools(headTools, baseTools);
  return new Map(
    head.flatMap((current) => {
      const old = counterparts.get(current);
      return old ? [[current.tool.name, old.tool.name]] : [];
    }),
  );
}

/** Asks about the tools that are added or edited, which with no base is all of them. */
export async function judgePairs(
  judge: Judge,
  headTools: readonly Tool[],
  baseTools: readonly Tool[],
): Promise<{ pairs: JudgedPair[]; judgement: Judgement }> {
  const [head, base] = [readEntries(headTools), readEntries(baseTools)];
  const isChanged = (name: string): boolean => head.get(name)?.line !== base.get(name)?.line;
  const now = await readList(
    judge,
    head,
    [...head].flatMap(([name, entry]) => (isChanged(name) ? [entry] : [])),
  );

  // When both tools existed already, only the base's list can tell whether the edit made them collide.
  const predecessors = findPredecessors(headTools, baseTools);
  const doubtful = [...now.pairs.values()].filter(({ a, b }) => predecessors.has(a) && predecessors.has(b));
  const edited = new Set(
    doubtful.flatMap(({ a, b }) => [a, b].filter(isChanged)).map((name) => predecessors.get(name)),
  );
  const before = await readList(
    judge,
    base,
    [...base.values()].filter((entry) => edited.has(entry.tool.name)),
  );

  const isNew = ({ a, b }: Pair): boolean => {
    const [oldA, oldB] = [a, b].map((name) => predecessors.get(name));
    if (oldA === undefined || oldB === undefined) return true;
    const wasAsked = (isChanged(a) || isChanged(b)) && before.failure === undefined;
    return wasAsked && !before.pairs.has(pairKey({ a: oldA, b: oldB }));
  };
  const failure =
    now.failure ??
    (before.failure &&
      `The base was not judged, so pairs of tools that it already had are not marked as new. ${before.failure}`);
  return {
    pairs: [...now.pairs.values()].map((pair) => ({ ...pair, isNew: isNew(pair) })),
    judgement: { model: judge.model, tokens: now.tokens + before.tokens, ...(failure && { failure }) },
  };
}
