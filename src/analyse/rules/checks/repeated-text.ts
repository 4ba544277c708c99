import { append } from "../../../shared/pairing.js";
import { formatNumber, quote } from "../../../shared/text/quote.js";
import { countTokens } from "../../counts/tokens.js";
import { type Definition, readDefinition } from "../definition.js";
import type { Rule } from "../rule.js";

const FEWEST_COPIES = 5;
const SHORTEST_SENTENCE = 20;
const SHORTEST_PASSAGE = 80;
const FEWEST_TOKENS = 250;
// "Args:", "**Parameters:**", "Input options (one of):", "Example usage:"
const HEADING = /^\W{0,40}(?:args|arguments|param(?:eter)?s|(?:input )?options?|examples?)\b[^\n:]{0,80}:/im;
// "path (str): …", "- `path`: …", ":param path: …", "* --force: …"
const ENTRY = /^[ \t*`"-]{0,40}(?::param )?(\w{1,64})[*`"]{0,2}(?: \([^()\n]{0,80}\))?(?::| - )/gm;

interface Prose {
  tool: string;
  text: string;
}

export const repeatedText: Rule = {
  id: "repeated-text",
  level: "note",
  summary: "One passage is repeated in many descriptions.",
  *checkList({ tools }) {
    const texts = tools.map(readDefinition).map((tool) => ({ tool: tool.name, text: withoutParameterDocs(tool) }));
    for (const { sentences, copies } of passagesIn(texts)) {
      const passage = sentences.join(" ");
      const tokens = passage.length < SHORTEST_PASSAGE ? 0 : countTokens(passage) * copies.length;
      if (tokens < FEWEST_TOKENS) continue;
      for (const { tool } of copies)
        yield {
          tool,
          path: "description",
          cause: passage,
          message: () =>
            `The passage ${quote(passage, 60)} is repeated in ${copies.length} descriptions, which costs about ${formatNumber(tokens)} tokens in all. If it holds for the whole server, move it to the server's instructions, which are sent once.`,
        };
    }
  },
};

/** Leaves out the documentation of parameters, which belongs in each tool and could not move to the instructions. */
function withoutParameterDocs({ prose, parameters }: Definition): string {
  if (!prose.includes(":")) return prose;
  const names = new Set(parameters.map(({ name }) => name));
  const isAboutParameters = (paragraph: string): boolean =>
    HEADING.test(paragraph) || [...paragraph.matchAll(ENTRY)].some(([, name = ""]) => names.has(name));
  return prose
    .split(/\n[ \t\r]*\n/)
    .filter((paragraph) => !isAboutParameters(paragraph))
    .join("\n");
}

/** The sentences that are repeated, grouped by the texts that hold them. */
function passagesIn(texts: Prose[]): Iterable<{ sentences: string[]; copies: Prose[] }> {
  const holders = new Map<string, number[]>();
  texts.forEach(({ text }, at) => {
    for (const sentence of new Set(text.split(/(?<=[.!?])\s|[\n。]/).map((part) => part.trim()))) {
      if (sentence.length < SHORTEST_SENTENCE) continue;
      append(holders, sentence, at);
    }
  });
  const passages = new Map<string, { sentences: string[]; copies: Prose[] }>();
  for (const [sentence, places] of holders) {
    if (places.length < FEWEST_COPIES) continue;
    const passage = passages.get(places.join()) ?? {
      sentences: [],
      copies: places.map((at) => texts[at] as Prose),
    };
    passage.sentences.push(sentence);
    passages.set(places.join(), passage);
  }
  return passages.values();
}
