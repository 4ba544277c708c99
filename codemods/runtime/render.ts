import { readFileSync } from "node:fs";
import { ts } from "ts-morph";
import { applyEdits, type Range } from "../edit/edits.js";
import type { Style } from "../edit/style.js";
import { descendants, hasModifier, nameOf, walk } from "../syntax/nodes.js";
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
    // An overload's signature goes with the comment after it, so that the first comment is left to the function.
    if (ts.isFunctionDeclaration(node) && !node.body)
      return cut(node.getStart(), file.statements[file.statements.indexOf(node) + 1]?.getStart() ?? node.end);
    if (ts.isParameter(node) && nameOf(node) === "this") return cut(node.pos, node.end + ", ".length);
    if (ts.isParameter(node) && node.questionToken) cut(node.questionToken.pos, node.questionToken.end);
    if (ts.isParenthesizedExpression(node) && ts.isAsExpression(node.expression)) {
      cut(node.getStart(), node.getStart() + 1);
      cut(node.end - 1, node.end);
    }
    if (!ts.isTypeNode(node) && !ts.isTypeParameterDeclaration(node)) return undefined;
    if (ts.isAsExpression(parent)) return cut(parent.expression.end, node.end);
    // What is left has one character before it, `:`, `<` or `,`, and a list ends in `>`.
    const endsList = "type" in parent && parent.type === node ? false : file.text[node.end] === ">";
    return cut(node.pos - 1, node.end + (endsList ? 1 : 0));
  });
  return cuts;
}

function asCommonJs(file: ts.SourceFile): Range[] {
  const names: string[] = [];
  const edits = file.statements.flatMap((statement): Range[] => {
    const [start, end] = [statement.getStart(), statement.end];
    if (ts.isImportDeclaration(statement))
      return [{ start, end, text: statement.getText().replace(/import (.*) from (.*);/, "const $1 = require($2);") }];
    if (!hasModifier(statement, ts.ModifierFlags.Export)) return [];
    if (ts.isFunctionDeclaration(statement)) names.push(nameOf(statement) ?? "");
    return [{ start, end: start + "export ".length, text: "" }];
  });
  return [...edits, { start: file.end, end: file.end, text: `\nmodule.exports = { ${names.join(", ")} };\n` }];
}

function inQuotes(file: ts.SourceFile, quote: string): Range[] {
  return descendants(file, ts.isStringLiteral).map((node) => ({
    start: node.getStart(),
    end: node.end,
    text: `${quote}${node.getText().slice(1, -1)}${quote}`,
  }));
}

/** The helper's one source, in a project's language, module style and layout. */
export function renderRuntime(flavour: Flavour, style: Style, hasNodeTypes: boolean): string {
  let text = readFileSync(new URL(`./${RUNTIME_NAME}.ts`, import.meta.url), "utf8");
  if (flavour !== "typescript") text = applyEdits(text, withoutTypes(parse(text))).replace("\n", "\n// @ts-nocheck\n");
  else if (!hasNodeTypes)
    text = text.replace("\nimport", "\n// @ts-ignore: the project may not load Node's types\nimport");
  if (flavour === "commonjs") text = applyEdits(text, asCommonJs(parse(text)));
  text = applyEdits(text, inQuotes(parse(text), style.quote));
  if (!style.semicolon) text = text.replace(/;$/gm, "");
  return text.replace(/^( {2})+/gm, (spaces) => style.indent.repeat(spaces.length / 2)).replaceAll("\n", style.newline);
}
