import { ts } from "ts-morph";
import { elementsOf, mayGrow } from "../syntax/elements.js";
import { hasSpread, heldBy, isFunction, propertyOf, returnsOf, unwrap } from "../syntax/nodes.js";
import { isNode, type Tracer, type Value } from "../syntax/tracer.js";
import type { Handler, Sites } from "./sites.js";

export function stringsIn(values: Value[]): ts.StringLiteralLike[] {
  return values.filter(isNode).filter(ts.isStringLiteralLike);
}

export function namesOfDefinitions(tracer: Tracer, definitions: Value[]): ts.StringLiteralLike[] {
  return stringsIn(definitions.flatMap((definition) => tracer.member(definition, "name")));
}

export const textsOf = (names: ts.StringLiteralLike[]): string[] => [...new Set(names.map(({ text }) => text))];

export interface ListResult {
  literal: ts.ObjectLiteralExpression;
  tools: ts.ObjectLiteralElementLike;
}

/** Whether a spread, such as `...(more && { nextCursor })`, is sure to leave a key as it is. */
export function lacksKey(tracer: Tracer, spread: ts.Node, key: string): boolean {
  return tracer
    .trace(spread)
    .map((value) => isNode(value) && ts.isObjectLiteralExpression(value) && value)
    .every((literal) => literal && !propertyOf(literal, key) && !hasSpread(literal) && !mayGrow(tracer, literal));
}

/** The `{ tools }` literals that a list handler itself returns. Undefined if it may return anything else. */
export function listResults(tracer: Tracer, { handler }: Handler): ListResult[] | undefined {
  const body = tracer.only(handler);
  const results = (body && isFunction(body) ? returnsOf(body) : []).map((returned) => {
    const node = unwrap(returned);
    const isResolved = ts.isCallExpression(node) && node.expression.getText() === "Promise.resolve";
    const literal = isResolved && node.arguments[0] ? unwrap(node.arguments[0]) : node;
    if (!ts.isObjectLiteralExpression(literal)) return undefined;
    const tools = propertyOf(literal, "tools");
    if (!tools || isFunction(tools)) return undefined;
    const later = literal.properties.filter(ts.isSpreadAssignment).filter(({ pos }) => pos > tools.pos);
    return later.every(({ expression }) => lacksKey(tracer, expression, "tools")) ? { literal, tools } : undefined;
  });
  return results.length > 0 && results.every((result) => result !== undefined) ? results : undefined;
}

/** The definitions that a list handler can be seen to send. */
export function listedDefinitions(tracer: Tracer, { handler }: Handler): Value[] {
  return tracer
    .trace(handler)
    .filter(isNode)
    .filter(isFunction)
    .flatMap((body) => returnsOf(body).flatMap((returned) => tracer.trace(returned)))
    .flatMap((result) => {
      const tools = isNode(result) && ts.isObjectLiteralExpression(result) && propertyOf(result, "tools");
      return tools ? elementsOf(tracer, heldBy(tools)).values : [];
    });
}

export function listedNames(tracer: Tracer, { lists }: Pick<Sites, "lists">): string[] {
  return textsOf(lists.flatMap((list) => namesOfDefinitions(tracer, listedDefinitions(tracer, list))));
}
