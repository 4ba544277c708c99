// toolsurface-runtime.ts is the template for every helper file. A project gets only the parts that its edits need: the
// declarations that those parts use, and the statements marked `// Only with PART.` for them. Parts are only ever
// inserted, so a later fix can add to a helper that its owner has edited.
import { ts } from "ts-morph";
import type { Range } from "../edit/edits.js";
import { addLoad } from "../edit/imports.js";
import { descendants, isFunction, nameOf } from "../syntax/nodes.js";

export const HELPER_EXPORTS = [
  "harden",
  "closeTools",
  "closedObject",
  "sortTools",
  "spotlight",
  "unspotlight",
] as const;

/** The functions that `harden` calls only for some options or kinds of server. */
export type HardenPart =
  | "closeListed"
  | "isExempt"
  | "requiresUndeclaredKey"
  | "hidesKeys"
  | "refuseUnknownArguments"
  | "sortListed"
  | "addCacheHints"
  | "spotlightCalls"
  | "spotlightFastMcp"
  | "sortFastMcp"
  | "hardenAtTransport"
  | "hardenFactory";

export type Part = HardenPart | (typeof HELPER_EXPORTS)[number];

interface OptionalStatement {
  part: string;
  statement: ts.Statement;
  /** The function whose body holds it. */
  host: string;
}

const MARKER = /[ \t]*\/\/ Only with (\w+)\.\r?\n/;

const triviaOf = (node: ts.Node): string => node.getSourceFile().text.slice(node.pos, node.getStart());

/** The names that a top-level statement declares, or exports as `exports.name = name`. */
function namesOf(statement: ts.Statement): string[] {
  if (ts.isImportDeclaration(statement))
    return descendants(statement, ts.isImportSpecifier).map(({ name }) => name.text);
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) =>
      descendants(name, ts.isIdentifier).map(({ text }) => text),
    );
  const name = nameOf(statement as ts.DeclarationStatement) ?? /^exports\.(\w+) = \1\b/.exec(statement.getText())?.[1];
  return name ? [name] : [];
}

const functionName = (node: ts.Node): string | undefined =>
  nameOf(node as ts.NamedDeclaration) ?? nameOf(node.parent as ts.NamedDeclaration);

function bodyOf(file: ts.SourceFile, name: string): ts.Block | undefined {
  const body = descendants(file, isFunction).find((each) => functionName(each) === name)?.body;
  return body && ts.isBlock(body) ? body : undefined;
}

function optionalStatements(root: ts.Node): OptionalStatement[] {
  return descendants(root, ts.isBlock).flatMap(({ statements, parent }) =>
    statements.flatMap((statement) => {
      const part = MARKER.exec(triviaOf(statement))?.[1];
      return part ? [{ part, statement, host: functionName(parent) ?? "" }] : [];
    }),
  );
}

/** The names that code refers to, outside the statements in `omitted`. */
function namesUsedIn(root: ts.Node, omitted: ts.Node[]): string[] {
  const isLabel = (name: ts.Identifier): boolean => {
    const { name: declared, propertyName } = name.parent as ts.BindingElement;
    return declared === name || propertyName === name;
  };
  return descendants(root, ts.isIdentifier)
    .filter((name) => !isLabel(name) && !omitted.some(({ pos, end }) => name.pos >= pos && name.end <= end))
    .map(({ text }) => text);
}

function unwanted(statement: ts.Statement, parts: ReadonlySet<string>): ts.Statement[] {
  return optionalStatements(statement).flatMap((each) => (parts.has(each.part) ? [] : each.statement));
}

/** The template's statements that `parts` need, in the template's order. */
function reachedBy(template: ts.SourceFile, parts: ReadonlySet<string>): ts.Statement[] {
  const names = new Set(parts);
  const declaring = (name: string): ts.Statement[] =>
    template.statements.filter((each) => namesOf(each).includes(name));
  for (const name of names) {
    if (name === "spotlight") names.add("unspotlight");
    for (const statement of declaring(name))
      for (const used of namesUsedIn(statement, unwanted(statement, parts))) names.add(used);
  }
  return template.statements.filter((statement) => namesOf(statement).some((name) => names.has(name)));
}

/** A statement with the comments and blank lines before it, and without the optional statements that are not wanted. */
function textOf(statement: ts.Statement, parts: ReadonlySet<string>): string {
  const { text } = statement.getSourceFile();
  const from = statement.pos === 0 ? statement.getStart() : statement.pos;
  const cuts = unwanted(statement, parts).sort((a, b) => a.pos - b.pos);
  const kept = [from, ...cuts.map(({ end }) => end)].map((start, at) =>
    text.slice(start, cuts[at]?.pos ?? statement.end),
  );
  return kept.join("").replace(new RegExp(MARKER, "g"), "");
}

/** The text of a new helper file. */
export function newHelper(template: ts.SourceFile, parts: ReadonlySet<string>, newline: string): string {
  const header = template.text.slice(0, template.getStart());
  const body = reachedBy(template, parts).map((statement) => textOf(statement, parts));
  return `${header}${body.join("").replace(/^\s*?(\r?\n)?(?=\/\*\*)|^\s+/, "$1")}${newline}`;
}

/** The parts that a helper lacks. */
export function missingParts(helper: ts.SourceFile, template: ts.SourceFile, parts: readonly Part[]): Part[] {
  const declared = new Set(helper.statements.flatMap(namesOf));
  const optional = optionalStatements(template);
  return parts.filter((part) => {
    const host = optional.find((each) => each.part === part)?.host;
    if (!host) return !declared.has(part);
    // The first release wrote one `harden` that does everything.
    if (declared.has("hardenTransport")) return false;
    const body = bodyOf(helper, host);
    return !body || !namesUsedIn(body, []).includes(part);
  });
}

/** The insertions that add `parts` to a helper. Undefined if it was edited so much that there is no place for one. */
export function addParts(
  helper: ts.SourceFile,
  template: ts.SourceFile,
  parts: ReadonlySet<string>,
): Range[] | undefined {
  const declared = new Set(helper.statements.flatMap(namesOf));
  const added = reachedBy(template, parts).filter(
    (statement) => !namesOf(statement).some((name) => declared.has(name)),
  );
  const insert = (at: number, text: string): Range => ({ start: at, end: at, text });

  const declarations = added.map((statement): Range => {
    const isLoad = ts.isImportDeclaration(statement) || /= require\(/.test(statement.getText());
    if (isLoad) return addLoad(helper, statement.getText().replace(/;$/, ""));
    // After the nearest earlier declaration, so that everything is declared before its use.
    const earlier = template.statements.slice(0, template.statements.indexOf(statement)).flatMap(namesOf);
    const anchor = helper.statements.findLast((each) => namesOf(each).some((name) => earlier.includes(name)));
    const { end } = anchor ?? (helper.statements.at(-1) as ts.Statement);
    return insert(end + helper.text.slice(end).search(/\r?\n|$/), textOf(statement, parts));
  });

  const calls = optionalStatements(template)
    .filter(
      ({ part, statement }) =>
        parts.has(part) && !added.some((top) => ts.findAncestor(statement, (above) => above === top)),
    )
    .map(({ part, statement, host }) => {
      const body = bodyOf(helper, host);
      const last = body?.statements.findLast(ts.isReturnStatement);
      const anchor = part === "hardenFactory" ? body?.statements[0] : last;
      return anchor && insert(anchor.pos, textOf(statement, parts));
    });
  return calls.every((call) => call !== undefined) ? [...declarations, ...calls] : undefined;
}
