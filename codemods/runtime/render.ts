import { readFileSync } from "node:fs";
import { ts } from "ts-morph";
import { applyEdits, type Range } from "../edit/edits.js";
import type { Style } from "../edit/style.js";
import { descendants, nameOf, walk } from "../syntax/nodes.js";
import { RUNTIME_NAME } from "../types.js";

export type Flavour = "typescript" | "module" | "commonjs";

function parse(text: string): ts.SourceFile {
  return ts.createSourceFile(`${RUNTIME_NAME}.ts`, text, ts.ScriptTarget.Latest, true);
}

/** Types are cut out of the text, since the compiler's printer would lose the layout. */
function withoutTypes(file: ts.SourceFile): Range[] {
  const cuts: Range[] = [];
  const cut = (start: number, end: number): "skip" => {
    cuts.push({ start, end, text: "" });
    return "skip";
  };
  walk(file, (node) => {
    const { parent } = node;
    if (ts.isTypeAliasDeclaration(node)) return cut(node.pos, node.end);
    if (ts.isParameter(node) && nameOf(node) === "this") return cut(node.pos, node.end + ", ".length);
    if (ts.isParameter(node) && node.questionToken) cut(node.questionToken.pos, node.questionToken.end);
    if (ts.isParenthesizedExpression(node) && ts.isAsExpression(node.expression)) {
      cut(node.getStart(), node.getStart() + 1);
      cut(node.end - 1, node.end);
    }
    if (!ts.isTypeNode(node) && !ts.isTypeParameterDeclaration(node)) return undefined;
    if (ts.isAsExpression(parent)) return cut(parent.expression.end, node.end);
    // Any other type is cut with the `:`, `<` or `,` before it, and with the `>` after it if it ends a list.
    const endsList = "type" in parent && parent.type === node ? false : file.text[node.end] === ">";
    return cut(node.pos - 1, node.end + (endsList ? 1 : 0));
  });
  return cuts;
}

function asCommonJs(file: ts.SourceFile): Range[] {
  return file.statements.flatMap((statement): Range[] => {
    const [start, end] = [statement.getStart(), statement.end];
    if (ts.isImportDeclaration(statement))
      return [{ start, end, text: statement.getText().replace(/import (.*) from (.*);/, "const $1 = require($2);") }];
    const name = /^export (?:function|const) (\w+)/.exec(statement.getText())?.[1];
    if (!name) return [];
    return [
      { start, end: start + "export ".length, text: "" },
      { start: end, end, text: `\nexports.${name} = ${name};` },
    ];
  });
}

function inQuotes(file: ts.SourceFile, quote: string): Range[] {
  return descendants(file, ts.isStringLiteral).map((node) => ({
    start: node.getStart(),
    end: node.end,
    text: `${quote}${node.getText().slice(1, -1)}${quote}`,
  }));
}

export interface Dialect {
  flavour: Flavour;
  style: Style;
  /** Whether Node's types are available. Without them, an import of `node:crypto` would not compile. */
  hasNodeTypes: boolean;
  /** The compiler checks JavaScript files too, and would want types. */
  checksJs: boolean;
  /** The specifier that gives zod 4. */
  zod: string;
}

const GLOBAL_CRYPTO = `const { crypto: webcrypto } = globalThis as unknown as {
  crypto: { getRandomValues: (words: Uint32Array) => Uint32Array };
};`;

/** Every part of the helper, in a project's language, module style and layout. */
export function renderTemplate({ flavour, style, hasNodeTypes, checksJs, zod }: Dialect): ts.SourceFile {
  let text = readFileSync(new URL(`./${RUNTIME_NAME}.ts`, import.meta.url), "utf8").replace('"zod"', `"${zod}"`);
  if (flavour !== "typescript") text = applyEdits(text, withoutTypes(parse(text)));
  else if (!hasNodeTypes)
    text = text.replace(/import \{ webcrypto.*\n/, "").replace("const NOTICE", `${GLOBAL_CRYPTO}\n\n$&`);
  if (flavour !== "typescript" && checksJs) text = text.replace("\n", "\n// @ts-nocheck\n");
  if (flavour === "commonjs") text = applyEdits(text, asCommonJs(parse(text)));
  text = applyEdits(text, inQuotes(parse(text), style.quote));
  if (!style.semicolon) text = text.replace(/;$/gm, "");
  if (!style.padding) text = text.replace(/\{ (?=\S)/g, "{").replace(/(?<=\S) \}/g, "}");
  return parse(
    text.replace(/^( {2})+/gm, (spaces) => style.indent.repeat(spaces.length / 2)).replaceAll("\n", style.newline),
  );
}
