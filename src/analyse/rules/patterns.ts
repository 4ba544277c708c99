import { childPath, isObject } from "../../shared/json.js";
import { labelOf, type SchemaNode } from "./definition.js";

// Longer patterns are not judged: compiling one may fail for its size alone.
const LONGEST_PATTERN = 10_000;

export interface Pattern {
  source: string;
  path: string;
  label: string;
}

/** The regular expressions in a schema: each `pattern`, and each key of `patternProperties`. */
export function patternsOf(nodes: SchemaNode[]): Pattern[] {
  const found: Pattern[] = [];
  for (const node of nodes) {
    const { schema, path } = node;
    if (typeof schema.pattern === "string")
      found.push({ source: schema.pattern, path: childPath(path, "pattern"), label: labelOf(node) });
    if (isObject(schema.patternProperties))
      for (const source of Object.keys(schema.patternProperties))
        found.push({ source, path: childPath(path, "patternProperties"), label: labelOf(node) });
  }
  return found.filter(({ source }) => source.length <= LONGEST_PATTERN);
}

export function compiles(source: string, flags: string): boolean {
  // Node 20 lacks inline modifiers and later versions have them. The report must not depend on which one runs.
  const portable = source.replace(/\(\?[ims-]{1,4}:/g, "(?:");
  try {
    return Boolean(new RegExp(portable, flags));
  } catch {
    return false;
  }
}

const ESCAPE = /\\[pP]\{|\\./gs;
const CHARACTER_CLASS = /\[[^\]]*\]?/g;

interface Syntax {
  lookaround: boolean;
  unicodeProperty: boolean;
  bracketInClass: boolean;
  digitEscape: boolean;
}

/** The syntax that some regular expression engines lack. What is escaped, or in a character class, is not mistaken for it. */
export function syntaxOf(source: string): Syntax {
  const escapes = source.match(ESCAPE) ?? [];
  const unescaped = source.replace(ESCAPE, "x");
  return {
    lookaround: /\(\?<?[=!]/.test(unescaped.replace(CHARACTER_CLASS, "x")),
    unicodeProperty: escapes.some((text) => text.length > 2),
    digitEscape: escapes.some((text) => /\d/.test(text)),
    bracketInClass: unescaped.match(CHARACTER_CLASS)?.some((text) => /.\[(?!:)/.test(text)) ?? false,
  };
}
