import { dirname } from "node:path";
import { findPackage } from "../../codemods/project/packages.js";
import { type Outcome, RUNTIME_NAME } from "../../codemods/types.js";
import type { Config } from "../model/config/config.js";
import { readSources } from "./files.js";

/** The tools among `names` whose handlers lack `spotlight`, in a package that uses it for other tools. */
export async function unwrappedTools(dir: string, names: readonly string[], config: Config): Promise<string[]> {
  const wanted = names.filter((name) => !config.codemods?.spotlight?.except?.includes(name));
  if (wanted.length === 0 || !maySpotlight(dir)) return [];
  const { planFixes } = await import("../../codemods/index.js");
  const { outcomes } = planFixes({ dir, codemods: ["spotlight"], settings: config.codemods });
  const packageOf = ({ file }: Outcome): string => findPackage(dirname(file), dir).dir;
  const wrapped = outcomes.filter((outcome) => outcome.wrapped);
  const spotlit = new Set(wrapped.map(packageOf));
  const covered = new Set(wrapped.flatMap(({ tools }) => tools));
  const bare = new Set(outcomes.filter((outcome) => spotlit.has(packageOf(outcome))).flatMap(({ tools }) => tools));
  return wanted.filter((name) => bare.has(name) && !covered.has(name));
}

/** A quick text search, so that projects without spotlighting never load the parser. */
function maySpotlight(dir: string): boolean {
  const mentions = readSources(dir).filter(({ text }) => text.includes("spotlight"));
  const helpers = mentions.filter(({ text }) => text.includes("function unspotlight"));
  return (
    mentions.length > helpers.length && (helpers.length > 0 || mentions.some(({ text }) => text.includes(RUNTIME_NAME)))
  );
}
