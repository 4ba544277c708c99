// Edits are spliced into the text, and syntax trees only locate them, because the printers of ts-morph and jscodeshift
// both damage a file's layout.
import { ts } from "ts-morph";
import { pathOf } from "../project/project.js";
import { descendants, heldBy, nameOf } from "../syntax/nodes.js";
import type { Edit } from "../types.js";
import { type Code, inBraces, type Literal, printValue, styleOf } from "./style.js";

export type Range = Omit<Edit, "file">;

/** Edits at one offset are applied in the order given, except that a later wrapper opens before an earlier one. */
export function applyEdits(text: string, edits: readonly Range[]): string {
  const parts: string[] = [];
  let done = 0;
  const opens = ({ role }: Range): boolean => role === "opening";
  const ordered = [...edits.filter((edit) => !opens(edit)), ...edits.filter(opens).reverse()];
  for (const edit of ordered.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) throw new Error(`Two edits overlap at offset ${edit.start}.`);
    parts.push(text.slice(done, edit.start), edit.text);
    done = edit.end;
  }
  return parts.join("") + text.slice(done);
}

export function splice(node: ts.Node, start: number, end: number, text: string): Edit {
  return { file: pathOf(node), start, end, text };
}

export function replace(node: ts.Node, text: string): Edit {
  return splice(node, node.getStart(), node.end, text);
}

export function append(node: ts.Node, text: string): Edit {
  return splice(node, node.end, node.end, text);
}

export function surround(node: ts.Node, before: string, after: string): Edit[] {
  const start = node.getStart();
  // Minified code has `return[...]` and `of(...)`.
  const gap = /[\w$]/.test(node.getSourceFile().text[start - 1] ?? "") ? " " : "";
  const opening: Edit[] = before ? [{ ...splice(node, start, start, gap + before), role: "opening" }] : [];
  return [...opening, append(node, after)];
}

/** Wraps a property's value, spelling out a shorthand. */
export function surroundValue(property: ts.ObjectLiteralElementLike, before: string, after: string): Edit[] {
  const start = property.getStart();
  const key: Edit[] = ts.isShorthandPropertyAssignment(property)
    ? [{ ...splice(property, start, start, `${property.name.text}: `), role: "key" }]
    : [];
  return [...key, ...surround(heldBy(property), before, after)];
}

/** The white space before a node that starts its line. */
export function indentOf(node: ts.Node): string | undefined {
  return /\n([ \t]*)$/.exec(node.getSourceFile().text.slice(node.pos, node.getStart()))?.[1];
}

/** The offset at which a node's line ends, if only a comment follows the node. */
export function endOfLineAfter(node: ts.Node, from = node.end): number | undefined {
  const restOfLine = /[ \t]*(\/\/.*)?(?=\r?\n)/y;
  restOfLine.lastIndex = from;
  const rest = restOfLine.exec(node.getSourceFile().text)?.[0];
  return rest === undefined ? undefined : from + rest.length;
}

/** Indents the lines between two offsets by one more level, except those inside a template literal. */
export function indentLines(node: ts.Node, start: number, end: number): Edit[] {
  const literals = descendants(node, (each) => ts.isTemplateLiteralToken(each) || ts.isStringLiteral(each));
  return [
    ...node
      .getSourceFile()
      .text.slice(start, end)
      .matchAll(/\n(?=[^\r\n])/g),
  ]
    .map(({ index }) => start + index + 1)
    .filter((at) => !literals.some((literal) => literal.getStart() < at && at < literal.end))
    .map((at) => splice(node, at, at, styleOf(node).indent));
}

/** Adds items to an array or object literal after `anchor`. They get their own lines if `anchor` has its own line. */
export function insertAfter(anchor: ts.Node, items: string[]): Edit[] {
  const { text } = anchor.getSourceFile();
  const indent = indentOf(anchor);
  const restOfLine = /([ \t]*,)?[ \t]*(\/\/.*|\/\*.*?\*\/[ \t]*)?(?=\r?\n)/y;
  restOfLine.lastIndex = anchor.end;
  const [rest, comma] = restOfLine.exec(text) ?? [];
  if (indent === undefined || rest === undefined) return [append(anchor, items.map((item) => `, ${item}`).join(""))];
  const lines = items.map((item) => `${styleOf(anchor).newline}${indent}${item}`).join(",");
  const endOfLine = anchor.end + rest.length;
  return [...(comma ? [] : [append(anchor, ",")]), splice(anchor, endOfLine, endOfLine, comma ? `${lines},` : lines)];
}

/** Adds properties after the one named `after`, else at the end. */
export function addProperties(
  literal: ts.ObjectLiteralExpression,
  values: Record<string, Literal | Code>,
  after?: string,
): Edit[] {
  const anchor = literal.properties.find((each) => after && nameOf(each) === after) ?? literal.properties.at(-1);
  const quotesKeys =
    literal.properties.length > 0 && literal.properties.every(({ name }) => name && ts.isStringLiteral(name));
  const style = quotesKeys ? { ...styleOf(literal), quote: anchor?.getText()[0] ?? '"' } : styleOf(literal);
  const items = Object.entries(values).map(
    ([key, value]) => `${quotesKeys || /\W/.test(key) ? printValue(key, style) : key}: ${printValue(value, style)}`,
  );
  if (anchor) return insertAfter(anchor, items);
  const inside = literal.getStart() + 1;
  const isBare = literal.getText() === "{}";
  return [
    isBare
      ? replace(literal, inBraces(items.join(", "), style))
      : splice(literal, inside, inside, ` ${items.join(", ")}`),
  ];
}
