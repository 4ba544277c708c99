import { formatNumber, quote } from "../../../shared/text/quote.js";
import { countTokens } from "../../counts/tokens.js";
import type { Rule } from "../rule.js";
import { type ModelText, textsOf } from "../texts.js";

const FEWEST_COPIES = 5;
const SHORTEST_SENTENCE = 20;
const SHORTEST_PASSAGE = 80;
// A parameter that many tools share needs its sentence or two in each of them.
const SHORTEST_IN_SCHEMA = 300;
const FEWEST_TOKENS = 250;

export const repeatedText: Rule = {
  id: "repeated-text",
  level: "note",
  summary: "One passage is repeated in many descriptions.",
  *checkList(subject) {
    const texts = textsOf(subject).filter(
      ({ tool, path, text }) => tool && text.length >= (path === "description" ? SHORTEST_PASSAGE : SHORTEST_IN_SCHEMA),
    );
    for (const { sentences, copies } of passagesIn(texts)) {
      const passage = sentences.join(" ");
      const tokens = passage.length < SHORTEST_PASSAGE ? 0 : countTokens(passage) * copies.length;
      if (tokens < FEWEST_TOKENS) continue;
      for (const { tool, path } of copies)
        yield {
          tool,
          path,
          cause: passage,
          message: () =>
            `The passage ${quote(passage, 60)} is repeated in ${copies.length} descriptions, which costs about ${formatNumber(tokens)} tokens in all. If it holds for the whole server, move it to the server's instructions, which are sent once.`,
        };
    }
  },
};

/** The sentences that are repeated, grouped by the texts that hold them. */
function passagesIn(texts: ModelText[]): Iterable<{ sentences: string[]; copies: ModelText[] }> {
  const holders = new Map<string, number[]>();
  texts.forEach(({ text }, at) => {
    for (const sentence of new Set(text.split(/(?<=[.!?])\s|[\n。]/).map((part) => part.trim()))) {
      if (sentence.length < SHORTEST_SENTENCE) continue;
      if (!holders.has(sentence)) holders.set(sentence, []);
      holders.get(sentence)?.push(at);
    }
  });
  const passages = new Map<string, { sentences: string[]; copies: ModelText[] }>();
  for (const [sentence, places] of holders) {
    if (places.length < FEWEST_COPIES) continue;
    const passage = passages.get(places.join()) ?? {
      sentences: [],
      copies: places.map((at) => texts[at] as ModelText),
    };
    passage.sentences.push(sentence);
    passages.set(places.join(), passage);
  }
  return passages.values();
}
