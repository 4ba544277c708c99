import { childPath } from "../../shared/json.js";
import { LONGEST_PROSE, readDefinition } from "./definition.js";
import type { Subject } from "./rule.js";

export interface ModelText {
  /** "" for the server's instructions. */
  tool: string;
  path: string;
  text: string;
}

const known = new WeakMap<Subject, ModelText[]>();

/** The prose that a model reads: the server's instructions, and the descriptions of tools and their parameters. */
export function textsOf(subject: Subject): ModelText[] {
  const texts = known.get(subject) ?? gatherTexts(subject);
  known.set(subject, texts);
  return texts;
}

function gatherTexts({ listing, tools }: Subject): ModelText[] {
  const texts = [
    { tool: "", path: "instructions", text: listing.snapshot.instructions?.slice(0, LONGEST_PROSE) ?? "" },
  ];
  for (const tool of tools) {
    const { name, prose, inputs } = readDefinition(tool);
    texts.push({ tool: name, path: "description", text: prose });
    for (const { schema, path } of inputs)
      if (typeof schema.description === "string")
        texts.push({
          tool: name,
          path: childPath(path, "description"),
          text: schema.description.slice(0, LONGEST_PROSE),
        });
  }
  return texts;
}
