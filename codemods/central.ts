import { ts } from "ts-morph";
import type { Json } from "../src/shared/json.js";
import { sameJson } from "../src/shared/json.js";
import type { Context } from "./codemod.js";
import { addProperties, endOfLineAfter, indentOf, replace, splice, surround, surroundValue } from "./edit/edits.js";
import { Code, type Literal, printValue, styleOf } from "./edit/style.js";
import { pathOf } from "./project/project.js";
import type { HardenPart } from "./runtime/parts.js";
import type { Construction } from "./sites/sites.js";
import { bindingOf, booleanOf, heldBy, isFunction, nameOf, propertyOf, unwrap } from "./syntax/nodes.js";
import { isNode } from "./syntax/tracer.js";
import type { Edit } from "./types.js";

/** The value of an expression that is a plain literal throughout, or else undefined. */
export function readLiteral(expression: ts.Node): Literal | undefined {
  const node = unwrap(expression);
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isArrayLiteralExpression(node)) {
    const items = node.elements.map(readLiteral);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (!ts.isObjectLiteralExpression(node)) return booleanOf(node);
  const entries = node.properties.map((each) => [nameOf(each), readLiteral(heldBy(each))]);
  return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries);
}

/** Adds a statement on a line of its own, after one that ends its line. */
function addStatementAfter(statement: ts.Statement, text: string): Edit[] | undefined {
  const { newline, semicolon } = styleOf(statement);
  const at = endOfLineAfter(statement);
  const margin = indentOf(statement) ?? (statement.getStart() === 0 ? "" : undefined);
  if (at === undefined || margin === undefined) return undefined;
  return [splice(statement, at, at, newline + margin + text + semicolon)];
}

/** Makes the function that a framework passes its server to call `harden` on that server first. */
function hardenInCallback(setUp: ts.Node, harden: (server: string) => string): Edit[] {
  const callback = unwrap(setUp);
  const server = isFunction(callback) && callback.parameters[0] && nameOf(callback.parameters[0]);
  if (!isFunction(callback) || !server) {
    const name = /\bserver\b/.test(setUp.getText()) ? "mcpServer" : "server";
    const [open, close] = ts.isLeftHandSideExpression(setUp) && !isFunction(setUp) ? ["", ""] : ["(", ")"];
    const [before, after] = [`(${name}) => ${open}`, `${close}(${harden(name)})`];
    const property = setUp.parent;
    return ts.isShorthandPropertyAssignment(property)
      ? surroundValue(property, before, after)
      : surround(setUp, before, after);
  }
  const { body } = callback;
  if (!ts.isBlock(body)) return surround(body, `{ ${harden(server)}; return `, "; }");
  const { newline, semicolon } = styleOf(body);
  const margin = body.statements[0] && indentOf(body.statements[0]);
  const inside = body.getStart() + 1;
  const at = margin === undefined ? undefined : endOfLineAfter(body, inside);
  return at === undefined
    ? [splice(body, inside, inside, ` ${harden(server)};`)]
    : [splice(body, at, at, newline + margin + harden(server) + semicolon)];
}

/**
 * The central edit: the one `harden(server, { ... })` call for a server, with its current options and those that the
 * codemods want.
 */
export class CentralEdit {
  readonly #wanted: Record<string, Literal> = {};
  readonly #options: ts.ObjectLiteralExpression | undefined;
  readonly #parts: HardenPart[] = [];

  constructor(
    readonly construction: Construction,
    readonly context: Context,
  ) {
    this.#options = context.tracer.literal(construction.hardened?.arguments[1]);
  }

  /** Whether `harden` is called here, or will be. */
  get isPresent(): boolean {
    return !!this.#options || Object.keys(this.#wanted).length > 0;
  }

  /** The file that declares the `harden` which is called here already. */
  #helper(): string | undefined {
    const { hardened } = this.construction;
    const callee = hardened && this.context.tracer.trace(hardened.expression).filter(isNode).find(isFunction);
    return callee && pathOf(callee);
  }

  /** Why an option that needs `parts` cannot be set here, if so. */
  whyNot(parts: HardenPart[]): string | undefined {
    const { hardened, node, kind, isSubclass, framework } = this.construction;
    const { linker, project } = this.context;
    if (hardened && !this.#options) return "the options of `harden` are not an object literal";
    if (kind === "fastmcp" && isSubclass) return "a subclass of `FastMCP` may add tools before `harden` can see them";
    if (!hardened && framework?.obstacle) return framework.obstacle;
    const helper = this.#helper();
    return (
      project.whyFrozen(this.#options ?? node) ??
      (helper ? linker.whyNotExtend(helper, node.getSourceFile(), parts) : undefined)
    );
  }

  #written(key: string): ts.Node | undefined {
    const property = this.#options && propertyOf(this.#options, key);
    return property && heldBy(property);
  }

  isOn(key: string): boolean {
    const written = this.#written(key);
    return written !== undefined && booleanOf(written) !== false;
  }

  present(key: string): Literal | undefined {
    const written = this.#written(key);
    return written && readLiteral(written);
  }

  /** Sets an option, and returns whether that changes anything. A value that the user's code computes is left alone. */
  set(key: string, value: Literal, parts: HardenPart[]): boolean {
    const helper = this.#helper();
    const lacksParts = !!helper && this.context.linker.extend(helper, this.construction.node.getSourceFile(), parts);
    this.#parts.push(...parts);
    const present = this.present(key);
    if (this.#written(key) && (present === undefined || sameJson(present as Json, value as Json))) return lacksParts;
    this.#wanted[key] = value;
    return true;
  }

  #addCall(): Edit[] {
    const { node, kind, framework } = this.construction;
    const { linker } = this.context;
    const reach: HardenPart[] =
      kind !== "stand-in" ? [] : [ts.isNewExpression(node) ? "hardenAtTransport" : "hardenFactory"];
    linker.need(node, "harden", [...this.#parts, ...reach]);
    const [open, close] = [`${linker.nameFor(node, "harden")}(`, `, ${printValue(this.#wanted, styleOf(node))})`];
    const harden = (server: string): string => open + server + close;
    if (framework?.setUp) return hardenInCallback(framework.setUp, harden);
    if (framework?.options)
      return addProperties(framework.options, { serverMutator: new Code(`(server) => ${harden("server")}`) });
    // Prefer a separate statement, which leaves the lines that construct the server untouched.
    const binding = ts.isNewExpression(node) ? bindingOf(node) : undefined;
    return (binding && addStatementAfter(binding.statement, harden(binding.name))) ?? surround(node, open, close);
  }

  edits(): Edit[] {
    const entries = Object.entries(this.#wanted);
    if (entries.length === 0) return [];
    if (!this.#options) return this.#addCall();
    const added = entries.filter(([key]) => !this.#written(key));
    return [
      ...entries.flatMap(([key, value]) => {
        const written = this.#written(key);
        return written ? [replace(written, printValue(value, styleOf(written)))] : [];
      }),
      ...(added.length > 0 ? addProperties(this.#options, Object.fromEntries(added)) : []),
    ];
  }
}
