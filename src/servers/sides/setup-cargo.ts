import type { Target } from "../../model/server.js";
import type { Setup } from "./setup.js";
import { wordsOf } from "./words.js";

const TAKES_VALUE = /^(?:-[pF]|--(?:package|bin|example|features|profile|manifest-path))$/;

/** A copy starts with nothing compiled, which can take `cargo run` far longer than a server may take to start. */
export function cargoSetup(target: Target): Setup | undefined {
  const [program, verb, ...rest] = wordsOf(target);
  if (program !== "cargo" || verb !== "run") return undefined;
  // Cargo's own options end at `--`, or at the first word that is neither an option nor its value.
  const end = rest.findIndex(
    (word, at) => word === "--" || !(word.startsWith("-") || TAKES_VALUE.test(rest[at - 1] ?? "")),
  );
  const flags = end < 0 ? rest : rest.slice(0, end);
  if (!flags.every((word) => /^[\w=./,-]+$/.test(word))) return undefined;
  const compile = { command: ["cargo", "build", ...flags].join(" "), cwd: target.cwd };
  return { install: [], build: [compile], isLocked: true, done: ["built with Cargo"] };
}
