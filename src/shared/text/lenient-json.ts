import { printParseErrorCode, visit } from "jsonc-parser";
import { ToolsurfaceError } from "../errors.js";
import { LIMITS, overLimit } from "../limits.js";

/** Drops comments and trailing commas, or throws an error that gives the line. */
export function toStrictJson(text: string, name: string): string {
  if (!text.trim()) throw new ToolsurfaceError(`${name} is empty. It should hold JSON.`);
  const tokens: string[] = [];
  let depth = 0;
  const keep = (offset: number, length: number): void => void tokens.push(text.slice(offset, offset + length));
  const open = (offset: number, length: number): void => {
    if (++depth > LIMITS.depth) throw overLimit("depth", name);
    keep(offset, length);
  };
  const close = (offset: number, length: number): void => {
    depth--;
    if (tokens.at(-1) === ",") tokens.pop();
    keep(offset, length);
  };
  const keepValue = (_: unknown, offset: number, length: number): void => keep(offset, length);
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: keepValue,
      onLiteralValue: keepValue,
      onSeparator: keepValue,
      onError(code, _offset, _length, line, column) {
        const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new ToolsurfaceError(
          `${name} is not valid JSON: ${fault.toLowerCase()} at line ${line + 1}, column ${column + 1}. Correct it there.`,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return tokens.join("");
}
