import { ts } from "ts-morph";

export interface Style {
  newline: string;
  indent: string;
  quote: string;
  /** `;` or nothing. */
  semicolon: string;
  /** What stands inside braces on one line: a space or nothing. */
  padding: string;
}

const styles = new WeakMap<ts.SourceFile, Style>();

function detect(file: ts.SourceFile): Style {
  const sample = file.text.slice(0, 20_000);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const simple = file.statements.filter(
    (each) => ts.isImportDeclaration(each) || ts.isVariableStatement(each) || ts.isExpressionStatement(each),
  );
  const withSemicolon = simple.filter(({ end }) => file.text[end - 1] === ";");
  return {
    newline: count(/\r\n/g) * 2 > count(/\n/g) ? "\r\n" : "\n",
    indent: /^\S.*[{[(]\r?\n(\t| {2,4})(?=\S)/m.exec(sample)?.[1] ?? "  ",
    quote: /(?:from|require\(|import\()\s*(["'])/.exec(sample)?.[1] ?? (count(/'/g) > count(/"/g) ? "'" : '"'),
    semicolon: withSemicolon.length * 2 >= simple.length ? ";" : "",
    padding: count(/(?<!\$)\{\w/g) > count(/\{ \w/g) ? "" : " ",
  };
}

export function styleOf(node: ts.Node): Style {
  const file = node.getSourceFile();
  const style = styles.get(file) ?? detect(file);
  styles.set(file, style);
  return style;
}

/** The copyright or licence comment that a file starts with, and a blank line. Empty if it has none. */
export function licenceHeaderOf(file: ts.SourceFile): string {
  const header = /^\ufeff?(?:#!.*\s*)?(\/\*[\s\S]*?\*\/|(?:\/\/.*\r?\n)+)/.exec(file.text)?.[1]?.trimEnd() ?? "";
  return /copyright|@license|SPDX|licensed under/i.test(header) ? header + styleOf(file).newline.repeat(2) : "";
}

/** Source text that is written as it is. */
export class Code {
  constructor(readonly text: string) {}
}

export type Literal = boolean | number | string | Literal[] | { [key: string]: Literal | undefined };

/** A value as source text on one line. Strings stay text, in ASCII, whatever they hold. */
export function printValue(value: Literal | Code, style: Style): string {
  if (value instanceof Code) return value.text;
  if (typeof value === "string") {
    const escaped = value.replace(/[^ -~]|["'\\]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return `${style.quote}${escaped}${style.quote}`;
  }
  if (Array.isArray(value)) return `[${value.map((item) => printValue(item, style)).join(", ")}]`;
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : `${/^\w+$/.test(key) ? key : printValue(key, style)}: ${printValue(item, style)}`,
  );
  return entries.length > 0 ? inBraces(entries.join(", "), style) : "{}";
}

export function inBraces(text: string, { padding }: Style): string {
  return `{${padding}${text}${padding}}`;
}
