import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { childPath, isObject, type Json, type JsonObject, listOf, own, sameJson } from "../../../shared/json.js";
import { plural, quote } from "../../../shared/text/quote.js";
import { breakingIf, type Edit, type Grade } from "../difference.js";
import { describeValues } from "../wording.js";
import { Acceptance } from "./acceptance.js";
import { describeBranch, pairBranches } from "./branches.js";
import { asSchema, type Budget, SchemaDocument, TooIntricate, unionsOf } from "./document.js";
import { CONSTRAINTS, PairSet } from "./equivalence.js";
import { describeKeyword, describeKinds, type Place, type SchemaField, subject } from "./place.js";
import { possibleKinds, Shape } from "./shape.js";
import {
  descriptionListsValues,
  descriptionNames,
  descriptionsStateAlternatives,
  type Guidance,
  guidanceOf,
  isFreeForm,
  keywordOnlyTightens,
  NO_GUIDANCE,
  typeOnlyTightens,
} from "./tightening.js";
import { filterValues, type Kind, listedValues } from "./values.js";

export const LOST_ALL_PARAMETERS = "no longer takes any parameters";

/** What differs between two versions of a tool's schema, field by field. They must differ. */
export function findSchemaEdits(field: SchemaField, before: JsonObject, after: JsonObject, budget: Budget): Edit[] {
  const place: Place = { field, path: field, name: "" };
  const whole = (summary: string, grade?: Grade): Edit[] => [{ path: field, summary, grade, before, after }];
  budget.startOn(before, after);
  try {
    const [was, now] = [new SchemaDocument(before, budget), new SchemaDocument(after, budget)];
    if (field === "inputSchema" && was.declaredNames(before).size > 0 && now.declaredNames(after).size === 0)
      return whole(LOST_ALL_PARAMETERS, "breaking");
    const edits = new SchemaWalk(was, now).run(place);
    if (edits.length > 0) return edits;
    if (now.hasUnresolvedRef()) return whole(`changes ${subject(place)}, which has a \`$ref\` that cannot be resolved`);
    return whole(`rewrites ${subject(place)} with the same meaning`);
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
    return whole(`changes ${subject(place)}, which is too complex to prove compatible`, "breaking");
  }
}

/** One schema on both sides: as written, and with `$ref` and `allOf` merged in. */
interface Node {
  before: Json | undefined;
  after: Json | undefined;
  was: JsonObject;
  now: JsonObject;
  place: Place;
  guidance: Guidance;
  /** The new schema refuses some arguments that the old one took. Always false for output. */
  narrowed: boolean;
}

const STRUCTURE = ["$ref", "allOf", "$defs", "definitions", "anyOf", "oneOf"];
const COMPARED_APART = new Set([...STRUCTURE, "type", "nullable", "enum", "const", "properties", "required"]);

/** `onlyTightens` is asked only about an edit that refuses some arguments. */
function gradeOf(refuses: boolean, onlyTightens: () => boolean): Grade | undefined {
  if (!refuses) return undefined;
  return onlyTightens() ? "tightened" : "breaking";
}

class SchemaWalk {
  readonly #edits: Edit[] = [];
  readonly #before: SchemaDocument;
  readonly #after: SchemaDocument;
  readonly #acceptance: Acceptance;
  readonly #visited = new PairSet();
  readonly #narrowedPairs = new PairSet();
  /** How many narrowings have been traced to an edit. */
  #explained = 0;

  constructor(before: SchemaDocument, after: SchemaDocument) {
    this.#before = before;
    this.#after = after;
    this.#acceptance = new Acceptance(before, after);
  }

  run(place: Place): Edit[] {
    const [before, after] = [this.#before.root, this.#after.root];
    this.#compare(before, after, place, true);
    // In a recursive schema, each part may have assumed that another part explains the narrowing, so that none reported
    // it.
    if (this.#explained > 0 && !this.#edits.some(({ grade }) => grade)) this.#addUnexplained({ place, before, after });
    return this.#edits;
  }

  /** `mayNarrow` is false inside a schema that is known to accept all it did. */
  #compare(
    before: Json | undefined,
    after: Json | undefined,
    place: Place,
    mayNarrow: boolean,
    inherited = NO_GUIDANCE,
  ): void {
    const narrowed = mayNarrow && place.field === "inputSchema" && !this.#acceptance.accepts(before, after);
    // A definition that several fields share is reported at the first of them.
    const pair = [identity(this.#before, before), identity(this.#after, after)] as const;
    if (!this.#visited.add(...pair)) {
      if (narrowed && this.#narrowedPairs.has(...pair)) this.#explained++;
      return;
    }
    if (narrowed) this.#narrowedPairs.add(...pair);
    const explainedSoFar = this.#explained;
    const [was, now] = [this.#before.merge([before]), this.#after.merge([after])];
    const node: Node = { before, after, was, now, place, narrowed, guidance: guidanceOf(was, inherited) };
    this.#before.budget.descend(() => {
      this.#compareAlternatives(node);
      this.#compareValues(node);
      this.#compareProperties(node);
      for (const keyword of new Set([...Object.keys(node.was), ...Object.keys(node.now)]))
        if (!COMPARED_APART.has(keyword)) this.#compareKeyword(node, keyword);
    });
    if (narrowed && this.#explained === explainedSoFar) this.#addUnexplained(node);
  }

  #add({ name, path }: Place, edit: Omit<Edit, "path"> & { path?: string }): void {
    this.#edits.push({ path, target: name || undefined, ...edit });
    if (edit.grade) this.#explained++;
  }

  #addUnexplained({ place, before, after }: Pick<Node, "place" | "before" | "after">): void {
    this.#add(place, { summary: `accepts fewer values for ${subject(place)}`, grade: "breaking", before, after });
  }

  #refuses({ narrowed, before, now }: Node, ...keywords: string[]): boolean {
    return narrowed && keywords.some((keyword) => !this.#acceptance.acceptsKeyword(before, now, keyword));
  }

  #compareAlternatives(node: Node): void {
    const { place, before, after } = node;
    const [[old], [current]] = [unionsOf(node.was), unionsOf(node.now)];
    const keyword = quote(Array.isArray((current ? node.now : node.was).anyOf) ? "anyOf" : "oneOf");
    if (old && current) {
      this.#compareBranches(node, old, current);
      return;
    }
    if (old) node.was = this.#withNearestBranch(this.#before, before, old, this.#after, after);
    if (current) node.now = this.#withNearestBranch(this.#after, after, current, this.#before, before);
    if (this.#compareKinds(node)) return;
    if (old) this.#add(place, { summary: `drops ${keyword} from ${subject(place)}`, before, after });
    if (current) {
      const summary = `adds ${keyword} with ${plural(current.length, "alternative")} to ${subject(place)}`;
      const grade = gradeOf(this.#refuses(node, "anyOf", "oneOf"), () => descriptionsStateAlternatives(node, current));
      this.#add(place, { summary, grade, before, after });
    }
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
    const { place, guidance } = node;
    const keyword = Array.isArray(node.now.anyOf) ? "anyOf" : "oneOf";
    const pathOf = (at: number): string => childPath(childPath(place.path, keyword), at);
    const partners = pairBranches(this.#before, old, this.#after, current);
    const isInput = place.field === "inputSchema";
    for (const [at, before] of old.entries()) {
      const partner = partners.get(at);
      const refused = node.narrowed && !this.#acceptance.accepts(before, node.after);
      if (partner !== undefined)
        this.#compare(before, current[partner], { ...place, path: pathOf(partner) }, refused, guidance);
      else {
        const summary = `drops an alternative (${describeBranch(this.#before, before)}) from ${subject(place)}`;
        this.#add(place, { path: pathOf(at), summary, grade: breakingIf(refused), before });
      }
    }
    const paired = new Set(partners.values());
    const oldKinds = isInput ? [] : possibleKinds(this.#before, node.before);
    for (const [at, after] of current.entries()) {
      if (paired.has(at)) continue;
      const grade = breakingIf(!isInput && possibleKinds(this.#after, after).some((kind) => !oldKinds.includes(kind)));
      const summary = `adds an alternative (${describeBranch(this.#after, after)}) to ${subject(place)}`;
      this.#add(place, { path: pathOf(at), summary, grade, after });
    }
  }

  #compareKinds(node: Node): boolean {
    const { place, before, after } = node;
    const [was, now] = [possibleKinds(this.#before, before), possibleKinds(this.#after, after)];
    if (sameJson(was, now)) return false;
    const grade =
      place.field === "inputSchema"
        ? gradeOf(node.narrowed && was.some((kind) => !now.includes(kind)), () => typeOnlyTightens(node, was, now))
        : breakingIf(now.some((kind) => !was.includes(kind)));
    const summary = `changes the type of ${subject(place)} from ${describeKinds(was)} to ${describeKinds(now)}`;
    this.#add(place, { summary, grade, topic: now.length > was.length ? capability(place) : undefined, before, after });
    return true;
  }

  #compareValues(node: Node): void {
    const { place } = node;
    const [before, after] = [listedValues([node.was]), listedValues([node.now])];
    if (sameJson(before, after)) return;
    const name = subject(place);
    const add = (summary: string, more?: Pick<Edit, "grade" | "topic">): void =>
      this.#add(place, { path: childPath(place.path, "enum"), summary, ...more, before, after });
    if (!after) add(`no longer limits ${name} to a list of values`);
    else if (!before) {
      const grade = gradeOf(this.#refuses(node, "enum", "const"), () => descriptionListsValues(node, after));
      add(`now limits ${name} to ${describeValues(after)}`, { grade });
    } else {
      const [lost, gained] = [filterValues(before, "not in", after), filterValues(after, "not in", before)];
      const grade = breakingIf(node.narrowed);
      if (lost.length > 0 && gained.length > 0)
        add(`now allows ${describeValues(gained)} for ${name}, instead of ${describeValues(lost)}`, { grade });
      else if (lost.length > 0) add(`no longer allows ${describeValues(lost)} for ${name}`, { grade });
      else if (gained.length > 0)
        add(`now also allows ${describeValues(gained)} for ${name}`, { topic: capability(place) });
      else add(`lists the values of ${name} in another order`, { topic: "order" });
    }
  }

  #compareProperties(node: Node): void {
    const { was, now, place, narrowed } = node;
    const [old, current] = [propertiesOf(was), propertiesOf(now)];
    const [wasRequired, nowRequired] = [new Set(requiredOf(was)), new Set(requiredOf(now))];
    const isInput = place.field === "inputSchema";
    const verb = isInput ? "takes" : "returns";
    if (Object.keys(old).length + Object.keys(current).length === 0) this.#compareEmptyProperties(node);
    const losesProperty = Object.keys(old).some((name) => own(current, name) === undefined);
    let stillDeclared: Set<string> | undefined;
    for (const name of new Set([...Object.keys(old), ...Object.keys(current), ...wasRequired, ...nowRequired])) {
      const [before, after] = [own(old, name), own(current, name)];
      const path = childPath(childPath(place.path, "properties"), name);
      const inner: Place = { ...place, path, name: place.name ? `${place.name}.${name}` : name };
      const quoted = quote(inner.name);
      const newlyRequired = nowRequired.has(name) && !wasRequired.has(name);
      const refusedIfAbsent = newlyRequired && this.#refuses({ ...node, now: { required: [name] } }, "required");
      const requiredGrade = gradeOf(refusedIfAbsent, () => place.name !== "" && descriptionNames(node, name));
      if (before !== undefined && after === undefined) {
        stillDeclared ??= this.#after.declaredNames(node.after);
        if (!stillDeclared.has(name))
          this.#add(inner, { summary: `no longer ${verb} ${quoted}`, grade: "breaking", before });
      } else if (before === undefined && after !== undefined) {
        const only = { ...node, now: { properties: Object.fromEntries([[name, after]]) } };
        const grade = requiredGrade ?? gradeOf(this.#refuses(only, "properties"), () => isFreeForm(was));
        // Callers of a parameter that this one replaces get its default until they are updated.
        const fallback = losesProperty && !nowRequired.has(name) ? describeFallback(this.#after.merge([after])) : "";
        const need = nowRequired.has(name) ? "requires the new" : "takes the optional";
        const summary = isInput ? `now ${need} parameter ${quoted}${fallback}` : `now returns ${quoted}`;
        this.#add(inner, { summary, grade, topic: capability(place), after });
      } else {
        const required = { path: childPath(place.path, "required"), before: was.required, after: now.required };
        if (newlyRequired)
          this.#add(inner, {
            summary: isInput ? `now requires ${quoted}` : `now returns ${quoted} in every result`,
            grade: requiredGrade,
            ...required,
          });
        else if (wasRequired.has(name) && !nowRequired.has(name))
          this.#add(inner, {
            summary: isInput ? `no longer requires ${quoted}` : `no longer returns ${quoted} in every result`,
            grade: breakingIf(!isInput),
            ...required,
          });
        if (before !== undefined) this.#compare(before, after, inner, narrowed);
      }
    }
  }

  /** A validator ignores `properties: {}`, but some clients refuse an object without it, and some read it as "no keys". */
  #compareEmptyProperties({ place, before, after }: Node): void {
    const declares = (document: SchemaDocument, schema: Json | undefined): boolean =>
      document.parts([schema]).some(({ properties }) => properties !== undefined);
    const [had, has] = [declares(this.#before, before), declares(this.#after, after)];
    if (had === has) return;
    const summary = has
      ? `adds an empty \`properties\` to ${subject(place)}, so clients that refuse an object without \`properties\` now accept it, but others may read it as having no keys`
      : `drops the empty \`properties\` from ${subject(place)}, and some clients refuse an object without it`;
    this.#add(place, { path: childPath(place.path, "properties"), summary, [has ? "after" : "before"]: {} });
  }

  #compareKeyword(node: Node, keyword: string): void {
    const { place, narrowed, guidance } = node;
    const [before, after] = [own(node.was, keyword), own(node.now, keyword)];
    const path = childPath(place.path, keyword);
    const suffix = keyword === "additionalProperties" ? ".*" : "[]";
    const inner = (at: string): Place => ({ ...place, path: at, name: place.name + suffix });
    const hadSchema = isObject(before) && (keyword !== "items" || Object.keys(before).length > 0);
    if (["items", "additionalProperties"].includes(keyword) && hadSchema && isObject(after))
      this.#compare(before, after, inner(path), narrowed, { ...guidance, samples: guidance.samples.flatMap(listOf) });
    else if (["items", "prefixItems"].includes(keyword) && sameLength(before, after))
      for (const [at, item] of listOf(before).entries())
        this.#compare(item, listOf(after)[at], inner(childPath(path, at)), narrowed);
    else if (!sameJson(before, after)) {
      const refuses = CONSTRAINTS.has(keyword) && this.#refuses(node, keyword);
      const grade = gradeOf(refuses, () => keywordOnlyTightens(node, keyword, this.#before.budget));
      this.#add(place, { path, ...describeKeyword(place, keyword, before, after), grade, before, after });
    }
  }
}

/** A new parameter, type or value lets the model do something new. A new output field does not. */
function capability({ field }: Place): Edit["topic"] {
  return field === "inputSchema" ? "capability" : undefined;
}

function describeFallback({ default: value = null }: JsonObject): string {
  return value === null ? "" : `, with the default ${describeValues([value])}`;
}

const sameLength = (a: Json | undefined, b: Json | undefined): boolean =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length;

/**
 * The object by which visits to a schema are tracked. A bare `$ref` counts as its target, and each `true` or `false` is
 * distinct.
 */
function identity(document: SchemaDocument, schema: Json | undefined): object {
  if (!isObject(schema)) return {};
  const target = document.target(schema);
  return target !== undefined && Object.keys(schema).length === 1 ? asSchema(target) : schema;
}
