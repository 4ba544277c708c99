// Closes a zod schema where it is given to the SDK, never where it is declared.
import { ts } from "ts-morph";
import { type Context, edit, outside, type Ruling } from "../codemod.js";
import { replace, splice, surroundValue } from "../edit/edits.js";
import { addImport, usesImports } from "../edit/imports.js";
import { printValue, styleOf } from "../edit/style.js";
import { declaredRange } from "../project/packages.js";
import { pathOf } from "../project/project.js";
import { heldBy, receiverOf, unwrap } from "../syntax/nodes.js";
import { lookUp } from "../syntax/scope.js";
import type { Edit } from "../types.js";
import { closingStep, type Schema } from "./read-schema.js";
import { zodInScope } from "./zod.js";

export const ADVERTISED = "the schema is advertised as closed";
export const COMPUTED = outside("the schema is computed at run time");

export const isEnforcing = ({ settings }: Context): boolean => settings["close-schemas"]?.enforce === true;

const reasonFor = (context: Context): string => (isEnforcing(context) ? "unknown arguments are refused" : ADVERTISED);

const metaCall = (at: ts.Node): string => `.meta(${printValue({ additionalProperties: false }, styleOf(at))})`;

/** What to write around a schema to close it, and the import or helper function which that takes. */
export interface Closer {
  before: string;
  after: string;
  imports: Edit[];
  needs?: "closedObject";
}

/** A file's `z`, imported if need be. */
function zodFor({ tracer, project }: Context, at: ts.Node, major: number): { z: string; imports: Edit[] } | undefined {
  const present = zodInScope(tracer, at);
  if (present) return present.major === major ? { z: present.z, imports: [] } : undefined;
  const [file, owner] = [at.getSourceFile(), project.packageOf(pathOf(at))];
  if (lookUp("z", at) || !declaredRange(owner, "zod") || project.dependency(pathOf(at), "zod").major !== major)
    return undefined;
  return { z: "z", imports: [addImport(file, ["z"], "zod", usesImports(file, owner.manifest.type === "module"))] };
}

function withHelper({ linker }: Context, at: ts.Node): Closer {
  return { before: `${linker.nameFor(at, "closedObject")}(`, after: ")", imports: [], needs: "closedObject" };
}

function shapeCloser(context: Context, at: ts.Node, major: number): Closer | string {
  const enforce = isEnforcing(context);
  const zod = zodFor(context, at, major);
  const canUseHelper = major === 4 && !enforce && !!declaredRange(context.project.packageOf(pathOf(at)), "zod");
  if (canUseHelper && (!zod || context.form === "helper")) return withHelper(context, at);
  if (!zod) return "this file does not import the schema's version of zod";
  const { z, imports } = zod;
  // zod 3 lists every object as closed.
  if (major === 3) return { before: `${z}.object(`, after: enforce ? ").strict()" : ")", imports };
  return enforce
    ? { before: `${z}.strictObject(`, after: ")", imports }
    : { before: `${z}.object(`, after: `)${metaCall(at)}`, imports };
}

/**
 * Whether closing would change more than intended. A copy of a schema that has an id or refers to itself is listed as a
 * `$ref`, and `.strict()` drops a description.
 */
function isFragile(context: Context, schema: Schema & { form: "object" }, ignoreLastStep = false): boolean {
  const { mini, major, root } = schema.chain;
  const steps = ignoreLastStep ? schema.chain.steps.slice(0, -1) : schema.chain.steps;
  return (
    mini ||
    steps.includes("meta") ||
    /\blazy\(|\bget \w+\(/.test(root.getText()) ||
    (isEnforcing(context) && major === 4 && steps.some((step) => /describe|[rR]efine|check/.test(step)))
  );
}

const FRAGILE = "closing a copy of this schema would change other parts of it";

/** One way to close every schema that an expression at `at` may be, or the reason that there is none. */
export function closerFor(context: Context, at: ts.Node, schemas: Schema[]): Closer | string {
  const shapes = schemas.filter((schema) => schema.form === "shape");
  const objects = schemas.filter((schema) => schema.form === "object");
  const [major, ...otherMajors] = new Set([
    ...shapes.map((each) => each.major),
    ...objects.map(({ chain }) => chain.major),
  ]);
  if (!major || otherMajors.length > 0 || Math.max(shapes.length, objects.length) < schemas.length)
    return COMPUTED.reason;
  if (shapes.some(({ fields }) => fields?.properties.some(ts.isGetAccessor))) return "the schema refers to itself";
  if (shapes.length > 0) return shapeCloser(context, at, major);
  if (objects.some((schema) => isFragile(context, schema))) return FRAGILE;
  return { before: "", after: isEnforcing(context) ? ".strict()" : metaCall(at), imports: [] };
}

export function closingEdit(context: Context, closer: Closer, edits: Edit[], reindents = false): Ruling {
  return { ...edit(reasonFor(context), edits, closer.needs), imports: closer.imports, reindents };
}

/** `z.object({ ... })` becomes `closedObject({ ... })`, if the fields keep `z` in use. */
function swapForHelper(
  context: Context,
  call: ts.CallExpression,
  schema: Schema & { form: "object" },
): Ruling | undefined {
  const [fields, ...others] = call.arguments;
  const z = receiverOf(call)?.getText();
  const isPlain = call === schema.chain.root && others.length === 0 && !call.typeArguments;
  if (!isPlain || !fields?.getText().includes(`${z}.`) || isFragile(context, schema)) return undefined;
  const closer = shapeCloser(context, call, schema.chain.major);
  return typeof closer !== "string" && closer.needs
    ? closingEdit(context, closer, [replace(call.expression, context.linker.nameFor(call, closer.needs))])
    : undefined;
}

/** Closes the schema that a property holds. */
export function closeProperty(context: Context, property: ts.ObjectLiteralElementLike, schemas: Schema[]): Ruling {
  const value = heldBy(property);
  const [schema, ...others] = schemas;
  if (schema?.form === "object" && others.length === 0 && ts.isCallExpression(value)) {
    const receiver = receiverOf(value);
    // An earlier run only advertised the schema as closed, and this run enforces it.
    if (receiver && closingStep(value) === "advertised")
      return isFragile(context, schema, true)
        ? outside(FRAGILE)
        : edit(reasonFor(context), [splice(value, receiver.end, value.end, ".strict()")]);
    const swapped = context.form === "helper" && swapForHelper(context, value, schema);
    if (swapped) return swapped;
  }
  const closer = closerFor(context, value, schemas);
  if (typeof closer === "string") return outside(closer);
  const needsBrackets = !closer.before && (!ts.isLeftHandSideExpression(value) || ts.isOptionalChain(value));
  if (needsBrackets && unwrap(value) !== value) return COMPUTED;
  const [before, after] = needsBrackets ? ["(", `)${closer.after}`] : [closer.before, closer.after];
  // A formatter breaks `z.object({ ... }).meta(...)` over several lines, and indents the fields.
  return closingEdit(context, closer, surroundValue(property, before, after), context.isFormatted(pathOf(value)));
}
