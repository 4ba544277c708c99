// Reads the bracket structure of code whose comments and strings have been blanked out.

const FARTHEST = 4_000;
/** `@mcp.tool`, `@Tool`, `#[tool`, `[McpServerTool` */
const TOOL_MARKER = /(?:@|#\[|^[ \t]*\[)(?:[\w.]+[.:]+)?\w*tool(?![\w.])/gim;
/** Right after such a marker: arguments that give the tool a name of their own. */
const OWN_NAME = /^\((?:\s*"|[^()]*\bname\s*[:=])/i;
const FUNCTION_NAME = /\b(?:def|fn|fun|func|function)\s+(\w+)|(?!pub\()\b(\w+)\s*(?:<[^()]*>)?\(/;

/** The word before the bracket that encloses an offset: `Tool` in `Tool(description="…", name=`. */
export function openerBefore(code: string, at: number): string {
  let depth = 0;
  for (let back = at - 1; back >= Math.max(0, at - FARTHEST); back--) {
    if (")]}".includes(code[back] as string)) depth++;
    else if ("([{".includes(code[back] as string) && depth-- === 0)
      return /(\w+)\(?$/.exec(code.slice(Math.max(0, back - 60), back))?.[1] ?? "";
  }
  return "";
}

/** The offset after the bracket that closes the one at `open`. */
function skipBrackets(code: string, open: number): number {
  let depth = 0;
  for (let at = open; at < Math.min(code.length, open + FARTHEST); at++) {
    if ("([{".includes(code[at] as string)) depth++;
    else if (")]}".includes(code[at] as string) && --depth === 0) return at + 1;
  }
  return code.length;
}

/** The offset after the decorators or attributes that start at `start`. */
function skipMarkers(code: string, start: number): number {
  const marker = /\s*(?:@[\w.]+|#?(?=\[))/y;
  let at = start;
  for (marker.lastIndex = at; at < start + FARTHEST && marker.test(code); marker.lastIndex = at)
    at = /[([]/.test(code[marker.lastIndex] ?? "") ? skipBrackets(code, marker.lastIndex) : marker.lastIndex;
  return at;
}

/** The functions that a decorator or attribute makes into tools of the same name. */
export function decoratedFunctions(code: string): { name: string; at: number }[] {
  return [...code.matchAll(TOOL_MARKER)].flatMap(({ 0: marker, index }) => {
    const at = skipMarkers(code, index);
    const head = code.slice(at, at + 300);
    const found = FUNCTION_NAME.exec(head);
    if (!found || /[;={}]|\bclass\b/.test(head.slice(0, found.index))) return [];
    if (OWN_NAME.test(code.slice(index + marker.length, at))) return [];
    return [{ name: (found[1] ?? found[2]) as string, at: at + found.index }];
  });
}
