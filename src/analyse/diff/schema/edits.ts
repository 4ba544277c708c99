import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { childPath, isObject, type Json, type JsonObject, own, sameJson } from "../../../shared/json.js";
import { plural } from "../../../shared/text/quote.js";
import type { Difference } from "../difference.js";
import { Acceptance } from "./acceptance.js";
import { describeBranch, pairBranches } from "./branches.js";
import { asSchema, type Budget, listOf, SchemaDocument, TooIntricate, unionsOf } from "./document.js";
import { CONSTRAINTS, PairSet } from "./equivalence.js";
import { possibleKinds, Shape } from "./shape.js";
import { filterValues, type Kind, listedValues } from "./values.js";
import { describeKeyword, describeKinds, describeValues, type Place, type SchemaField, subject } from "./wording.js";

export type Edit = Omit<Difference, "tool" | "kind">;

export const LOST_ALL_PARAMETERS = "lost all its parameters";

/** What differs between two versions of a tool's schema, field by field. They must differ. */
export function findSchemaEdits(field: SchemaField, before: JsonObject, after: JsonObject, budget: Budget): Edit[] {
  const place: Place = { field, path: field, name: "" };
  const whole = (summary: string, breaking: boolean): Edit[] => [{ path: field, summary, breaking, before, after }];
  budget.startOn(before, after);
  try {
    const [was, now] = [new SchemaDocument(before, budget), new SchemaDocument(after, budget)];
    if (field === "inputSchema" && was.declaredNames(before).size > 0 && now.declaredNames(after).size === 0)
      return whole(LOST_ALL_PARAMETERS, true);
    const edits = new SchemaWalk(was, now).run(place);
    return edits.length > 0 ? edits : whole(`${subject(place)} rewritten with the same meaning`, false);
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
    return whole(`${subject(place)} changed, and is too intricate to prove compatible`, true);
  }
}

/** One schema on both sides: as written, and with `$ref` and `allOf` merged in. */
interface Node {
  before: Json | undefined;
  after: Json | undefined;
  was: JsonObject;
  now: JsonObject;
  place: Place;
  /** The new schema refuses some arguments that the old one took. Always false for output. */
  narrowed: boolean;
}

const STRUCTURE = ["$ref", "allOf", "$defs", "definitions", "anyOf", "oneOf"];
const COMPARED_APART = new Set([...STRUCTURE, "type", "nullable", "enum", "const", "properties", "required"]);

class SchemaWalk {
  readonly #edits: Edit[] = [];
  readonly #before: SchemaDocument;
  readonly #after: SchemaDocument;
  readonly #acceptance: Acceptance;
  readonly #visited = new PairSet();
  readonly #blamed = new PairSet();
  #breaks = 0;

  constructor(before: SchemaDocument, after: SchemaDocument) {
    this.#before = before;
    this.#after = after;
    this.#acceptance = new Acceptance(before, after);
  }

  run(place: Place): Edit[] {
    const [before, after] = [this.#before.root, this.#after.root];
    this.#compare(before, after, place, true);
    // In a recursive schema, each part may have left the blame to another.
    if (this.#breaks > 0 && !this.#edits.some(({ breaking }) => breaking))
      this.#addWhole({ place, before, after }, "accepts fewer values", true);
    return this.#edits;
  }

  /** `mayNarrow` is false inside a schema that is known to accept all it did. */
  #compare(before: Json | undefined, after: Json | undefined, place: Place, mayNarrow: boolean): void {
    const narrowed = mayNarrow && place.field === "inputSchema" && !this.#acceptance.accepts(before, after);
    // A definition that several fields share is reported at the first of them.
    const pair = [identity(this.#before, before), identity(this.#after, after)] as const;
    if (!this.#visited.add(...pair)) {
      if (narrowed && this.#blamed.has(...pair)) this.#breaks++;
      return;
    }
    if (narrowed) this.#blamed.add(...pair);
    const breaksSoFar = this.#breaks;
    const [was, now] = [this.#before.merge([before]), this.#after.merge([after])];
    const node: Node = { before, after, was, now, place, narrowed };
    this.#before.budget.descend(() => {
      this.#compareAlternatives(node);
      this.#compareValues(node);
      this.#compareProperties(node);
      for (const keyword of new Set([...Object.keys(node.was), ...Object.keys(node.now)]))
        if (!COMPARED_APART.has(keyword)) this.#compareKeyword(node, keyword);
    });
    if (narrowed && this.#breaks === breaksSoFar) this.#addWhole(node, "accepts fewer values", true);
  }

  #add(edit: Edit): void {
    this.#edits.push(edit);
    if (edit.breaking) this.#breaks++;
  }

  #addWhole(
    { place, before, after }: Pick<Node, "place" | "before" | "after">,
    phrase: string,
    breaking: boolean,
  ): void {
    this.#add({ path: place.path, summary: `${subject(place)} ${phrase}`, breaking, before, after });
  }

  #refuses({ narrowed, before, now }: Node, ...keywords: string[]): boolean {
    return narrowed && keywords.some((keyword) => !this.#acceptance.acceptsKeyword(before, now, keyword));
  }

  #compareAlternatives(node: Node): void {
    const [[old], [current]] = [unionsOf(node.was), unionsOf(node.now)];
    if (old && current) this.#compareBranches(node, old, current);
    else if (old) node.was = this.#withNearestBranch(this.#before, node.before, old, this.#after, node.after);
    else if (current) node.now = this.#withNearestBranch(this.#after, node.after, current, this.#before, node.before);
    if (!old !== !current && !this.#compareKinds(node))
      this.#addWhole(
        node,
        current ? `must now fit one of ${plural(current.length, "alternative")}` : "no longer has alternatives",
        this.#refuses(node, "anyOf", "oneOf"),
      );
    else if (!old && !current) this.#compareKinds(node);
  }

  /** `string` against `string or null` is compared with the string alternative. */
  #withNearestBranch(
    document: SchemaDocument,
    schema: Json | undefined,
    branches: Json[],
    otherDocument: SchemaDocument,
    other: Json | undefined,
  ): JsonObject {
    const kinds: Kind[] = possibleKinds(otherDocument, other).filter((kind) => kind !== "null");
    const near = branches.filter((branch) => possibleKinds(document, branch).some((kind) => kinds.includes(kind)));
    const merged = document.merge([schema, near.length === 1 ? near[0] : undefined]);
    // A list of values is often written as one `const` for each, to give them titles.
    const lists = near.map((branch) => new Shape(document, [branch]).values);
    return near.length > 1 && lists.every((list) => list !== undefined) ? { ...merged, enum: lists.flat() } : merged;
  }

  #compareBranches(node: Node, old: Json[], current: Json[]): void {
    const keyword = Array.isArray(node.now.anyOf) ? "anyOf" : "oneOf";
    const pathOf = (at: number): string => childPath(childPath(node.place.path, keyword), at);
    const partners = pairBranches(this.#before, old, this.#after, current);
    const name = subject(node.place);
    const isInput = node.place.field === "inputSchema";
    for (const [at, before] of old.entries()) {
      const partner = partners.get(at);
      const refused = node.narrowed && !this.#acceptance.accepts(before, node.after);
      if (partner !== undefined)
        this.#compare(before, current[partner], { ...node.place, path: pathOf(partner) }, refused);
      else {
        const summary = `${name} lost an alternative (${describeBranch(this.#before, before)})`;
        this.#add({ path: pathOf(at), summary, breaking: refused, before });
      }
    }
    const paired = new Set(partners.values());
    const oldKinds = isInput ? [] : possibleKinds(this.#before, node.before);
    for (const [at, after] of current.entries()) {
      if (paired.has(at)) continue;
      const breaking = !isInput && possibleKinds(this.#after, after).some((kind) => !oldKinds.includes(kind));
      const summary = `${name} gained an alternative (${describeBranch(this.#after, after)})`;
      this.#add({ path: pathOf(at), summary, breaking, after });
    }
  }

  #compareKinds(node: Node): boolean {
    const [was, now] = [possibleKinds(this.#before, node.before), possibleKinds(this.#after, node.after)];
    if (sameJson(was, now)) return false;
    const breaking =
      node.place.field === "inputSchema"
        ? node.narrowed && was.some((kind) => !now.includes(kind))
        : now.some((kind) => !was.includes(kind));
    this.#addWhole(node, `changed type from ${describeKinds(was)} to ${describeKinds(now)}`, breaking);
    return true;
  }

  #compareValues(node: Node): void {
    const [before, after] = [listedValues([node.was]), listedValues([node.now])];
    if (sameJson(before, after)) return;
    const path = childPath(node.place.path, "enum");
    const add = (phrase: string, breaking: boolean): void =>
      this.#add({ path, summary: `${subject(node.place)} ${phrase}`, breaking, before, after });
    if (!after) add("is no longer limited to a list of values", false);
    else if (!before) add(`is now limited to ${describeValues(after)}`, this.#refuses(node, "enum", "const"));
    else {
      const [lost, gained] = [filterValues(before, "not in", after), filterValues(after, "not in", before)];
      if (lost.length > 0) add(`no longer allows ${describeValues(lost)}`, node.narrowed);
      if (gained.length > 0) add(`now also allows ${describeValues(gained)}`, false);
      if (lost.length + gained.length === 0) add("lists its values in another order", false);
    }
  }

  #compareProperties(node: Node): void {
    const { was, now, place, narrowed } = node;
    const [old, current] = [propertiesOf(was), propertiesOf(now)];
    const [wasRequired, nowRequired] = [new Set(requiredOf(was)), new Set(requiredOf(now))];
    const isInput = place.field === "inputSchema";
    let stillDeclared: Set<string> | undefined;
    for (const name of new Set([...Object.keys(old), ...Object.keys(current), ...wasRequired, ...nowRequired])) {
      const [before, after] = [own(old, name), own(current, name)];
      const path = childPath(childPath(place.path, "properties"), name);
      const inner: Place = { ...place, path, name: place.name ? `${place.name}.${name}` : name };
      const add = (summary: string, breaking: boolean): void => this.#add({ path, summary, breaking, before, after });
      const newlyRequired = nowRequired.has(name) && !wasRequired.has(name);
      const refusedIfAbsent = newlyRequired && this.#refuses({ ...node, now: { required: [name] } }, "required");
      if (before !== undefined && after === undefined) {
        stillDeclared ??= this.#after.declaredNames(node.after);
        if (!stillDeclared.has(name)) add(`${subject(inner)} removed`, true);
      } else if (before === undefined && after !== undefined) {
        const only = { ...node, now: { properties: Object.fromEntries([[name, after]]) } };
        const adjective = isInput ? (nowRequired.has(name) ? "required " : "optional ") : "";
        add(`${adjective}${subject(inner)} added`, refusedIfAbsent || this.#refuses(only, "properties"));
      } else {
        const addRequired = (phrase: string, breaking: boolean): void =>
          this.#add({
            path: childPath(place.path, "required"),
            summary: `${subject(inner)} ${phrase}`,
            breaking,
            before: was.required,
            after: now.required,
          });
        if (newlyRequired) addRequired(isInput ? "is now required" : "is now always present", refusedIfAbsent);
        else if (wasRequired.has(name) && !nowRequired.has(name))
          addRequired(isInput ? "is now optional" : "may now be absent", !isInput);
        if (before !== undefined) this.#compare(before, after, inner, narrowed);
      }
    }
  }

  #compareKeyword(node: Node, keyword: string): void {
    const [before, after] = [own(node.was, keyword), own(node.now, keyword)];
    const path = childPath(node.place.path, keyword);
    const suffix = keyword === "additionalProperties" ? ".*" : "[]";
    const inner = (at: string): Place => ({ ...node.place, path: at, name: node.place.name + suffix });
    if (["items", "additionalProperties"].includes(keyword) && isObject(before) && isObject(after))
      this.#compare(before, after, inner(path), node.narrowed);
    else if (["items", "prefixItems"].includes(keyword) && sameLength(before, after))
      for (const [at, item] of listOf(before).entries())
        this.#compare(item, listOf(after)[at], inner(childPath(path, at)), node.narrowed);
    else if (!sameJson(before, after)) {
      const breaking = CONSTRAINTS.has(keyword) && this.#refuses(node, keyword);
      this.#add({ path, summary: describeKeyword(node.place, keyword, before, after), breaking, before, after });
    }
  }
}

const sameLength = (a: Json | undefined, b: Json | undefined): boolean =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length;

/** A bare `$ref` stands for its target. `true` and `false` are never shared. */
function identity(document: SchemaDocument, schema: Json | undefined): object {
  if (!isObject(schema)) return {};
  const target = document.target(schema);
  return target !== undefined && Object.keys(schema).length === 1 ? asSchema(target) : schema;
}
