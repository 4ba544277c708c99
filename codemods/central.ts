import { ts } from "ts-morph";
import type { Json } from "../src/shared/json.js";
import { sameJson } from "../src/shared/json.js";
import type { Context } from "./codemod.js";
import { addProperties, replace, surround } from "./edit/edits.js";
import { type Literal, printValue, styleOf } from "./edit/style.js";
import type { Construction } from "./sites/sites.js";
import { booleanOf, heldBy, nameOf, propertyOf, unwrap } from "./syntax/nodes.js";
import type { Edit } from "./types.js";

/** A value that is written out in full. */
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

/** The options of one `harden(new Server(...), { ... })`, as they are and as the codemods want them. */
export class CentralEdit {
  readonly #wanted: Record<string, Literal> = {};
  readonly #options: ts.ObjectLiteralExpression | undefined;

  constructor(
    readonly construction: Construction,
    readonly context: Context,
  ) {
    this.#options = context.tracer.literal(construction.hardened?.arguments[1]);
  }

  whyNot(): string | undefined {
    const { hardened, node } = this.construction;
    if (hardened && !this.#options) return "the options of `harden` are not written out";
    return this.context.project.whyFrozen(this.#options ?? node);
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

  /** Returns whether that is a change. A value that the user computes is theirs. */
  set(key: string, value: Literal): boolean {
    const present = this.present(key);
    if (this.#written(key) && (present === undefined || sameJson(present as Json, value as Json))) return false;
    this.#wanted[key] = value;
    return true;
  }

  edits(): Edit[] {
    const { node } = this.construction;
    const { linker } = this.context;
    const entries = Object.entries(this.#wanted);
    if (entries.length === 0) return [];
    if (!this.#options) {
      linker.need(node, "harden");
      return surround(node, `${linker.nameFor(node, "harden")}(`, `, ${printValue(this.#wanted, styleOf(node))})`);
    }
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
