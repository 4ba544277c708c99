// `server.tool` takes only raw shapes, so its schema can be closed only by a conversion to `registerTool`.
import { ts } from "ts-morph";
import type { Context } from "../codemod.js";
import { append, indentLines, indentOf, replace, splice } from "../edit/edits.js";
import { styleOf } from "../edit/style.js";
import { pathOf } from "../project/project.js";
import { heldBy, lastName } from "../syntax/nodes.js";
import { isNode } from "../syntax/tracer.js";
import type { Edit } from "../types.js";
import type { Closer } from "./close-zod.js";
import { readEverySchema, type Schema } from "./read-schema.js";

/** The arguments between a tool's name and its callback, under the keys that `registerTool` has for them. */
export type ToolArguments = Partial<Record<"description" | "inputSchema" | "annotations", ts.Expression>>;

const isAnnotations = (schema: Schema): boolean =>
  schema.form === "shape" &&
  !!schema.fields?.properties.some((field) => /^(true|false|!\d|["'`].*)$/.test(heldBy(field).getText()));

function isText({ every }: Context, argument: ts.Expression): boolean {
  const isString = (node: ts.Node): boolean =>
    ts.isStringLiteralLike(node) ||
    ts.isTemplateExpression(node) ||
    (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken) ||
    (ts.isCallExpression(node) && /^(join|trim)$/.test(lastName(node.expression) ?? ""));
  return /description/i.test(lastName(argument) ?? "") || every.trace(argument).filter(isNode).some(isString);
}

/** Undefined if the source does not tell which overload is called. */
export function readToolArguments(context: Context, call: ts.CallExpression): ToolArguments | undefined {
  const [first, ...rest] = call.arguments.slice(1, -1);
  if (call.arguments.length < 2 || call.arguments.some(ts.isSpreadElement)) return undefined;
  if (!first) return {};
  const isShape = (argument: ts.Expression | undefined): boolean =>
    !!argument &&
    readEverySchema(context, argument).some((schema) => schema.form === "shape" && !isAnnotations(schema));
  const hasDescription = rest.length === 2 || (!isShape(first) && (isText(context, first) || isShape(rest[0])));
  const [second, third] = hasDescription ? rest : [first, ...rest];
  const description = hasDescription ? first : undefined;
  if (!second || third) return { description, inputSchema: second, annotations: third };
  const isOnlyAnnotations = readEverySchema(context, second).every(isAnnotations);
  return isOnlyAnnotations ? { description, annotations: second } : { description, inputSchema: second };
}

const FAKES_TOOL =
  /\.tool\b|["']tool["']\s*[),\]]|^\s*(async )?tool\(|\btool\s*[:=]\s*(vi\.|jest\.|sinon\.|sandbox\.|\(|function|async|\w*(mock|spy|stub))|\{\s*tool\s*\}/im;

/** Why the project would not work with `registerTool` in the place of this call of `tool`, if so. */
export function whyNotConvert({ project }: Context, call: ts.CallExpression): string | undefined {
  if (!ts.isPropertyAccessExpression(call.expression) || call.typeArguments)
    return "this call of `server.tool` cannot be converted to `registerTool`";
  if (project.testsOf(project.packageOf(pathOf(call))).some((text) => FAKES_TOOL.test(text)))
    return "the tests depend on `server.tool`, which cannot be given a closed schema";
  const narrows = project
    .filesWithWord("Pick")
    .some((file) => /Pick<\w*Server,[^>]*["']tool["']/.test(project.textOf(file)));
  return narrows
    ? "the server's declared type allows only `server.tool`, which cannot be given a closed schema"
    : undefined;
}

/** Gathers the arguments into `registerTool`'s object. A tool without a schema gets an empty one. */
export function convertTool(call: ts.CallExpression, given: ToolArguments, closer: Closer): Edit[] {
  const { newline, indent, padding } = styleOf(call);
  const rename = replace((call.expression as ts.PropertyAccessExpression).name, "registerTool");
  const entries = Object.entries(given).filter((entry): entry is [string, ts.Expression] => entry[1] !== undefined);
  const empty = given.inputSchema ? "" : `inputSchema: ${closer.before}{}${closer.after}`;
  const [first, last] = [entries[0]?.[1], entries.at(-1)?.[1]];
  if (!first || !last) return [rename, append(call.arguments[0] as ts.Node, `, {${padding}${empty}${padding}}`)];
  const margin = indentOf(first);
  const [open, between, close] =
    margin === undefined
      ? [`{${padding}`, ", ", `${padding}}`]
      : [`{${newline}${margin}${indent}`, `,${newline}${margin}${indent}`, `,${newline}${margin}}`];
  const insert = (at: ts.Node, text: string): Edit => splice(at, at.getStart(), at.getStart(), text);
  return [
    rename,
    ...(margin === undefined ? [] : indentLines(call, first.getStart(), last.end)),
    insert(first, open),
    ...entries.flatMap(([key, value]) => {
      if (key === "inputSchema") return [insert(value, `${key}: ${closer.before}`), append(value, closer.after)];
      return value.getText() === key ? [] : [insert(value, `${key}: `)];
    }),
    append(last, (empty && between + empty) + close),
  ];
}
