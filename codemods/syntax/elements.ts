import { ts } from "ts-morph";
import { pathOf } from "../project/project.js";
import { exportedValues } from "./exports.js";
import {
  type FunctionNode,
  hasModifier,
  heldBy,
  holderOf,
  isFunction,
  lastName,
  nameOf,
  receiverOf,
  returnerOf,
  returnsOf,
  unwrap,
} from "./nodes.js";
import { indexOf, referencesTo } from "./scope.js";
import { isExternal, type Tracer, type Value } from "./tracer.js";

export interface Elements {
  values: Value[];
  /** Whether the list can hold nothing else. */
  complete: boolean;
}

const KEEPS_ELEMENTS = /^(filter|slice|sort|toSorted|reverse|toReversed)$/;
const ONLY_READS =
  /^(values|keys|entries|from|stringify|freeze|isArray|log|error|concat|sortTools|closeTools|resolve)$/;

/** Whether a use of a variable gives its value another name, or hands it to a function, also inside an object. */
function passesOn(use: ts.Node): boolean {
  const holder = holderOf(use);
  if (ts.isShorthandPropertyAssignment(holder) || ts.isPropertyAssignment(holder)) return passesOn(holder.parent);
  if (ts.isVariableDeclaration(holder)) return ts.isIdentifier(holder.name);
  return ts.isCallOrNewExpression(holder) && !ONLY_READS.test(lastName(holder.expression) ?? "");
}

function isArgumentIn({ project }: Tracer, file: string, name: string): boolean {
  if (![",", ")"].some((after) => project.textOf(file).includes(name + after))) return false;
  return [...indexOf(project.parse(file)).calls].some(
    ([callee, calls]) =>
      !ONLY_READS.test(callee) && calls.some((call) => call.arguments?.some((each) => lastName(each) === name)),
  );
}

const boundName = (holder: ts.Node): string =>
  (ts.isBinaryExpression(holder) ? lastName(holder.left) : nameOf(holder as ts.NamedDeclaration)) ?? "";

/** Whether a file writes to what a name holds or returns. */
function isWrittenIn({ project }: Tracer, files: string[], name: string): boolean {
  if (!/^[\w$]+$/.test(name)) return true;
  const writes = new RegExp(
    `(?<![\\w$])${name.replaceAll("$", "\\$")}(\\([^()]*\\))?\\)?[!?]?(\\.(push|unshift|splice|reverse)\\(|(\\[[^\\]]*\\]|\\.\\w+)\\s*=[^=])`,
  );
  return files.some((file) => writes.test(project.textOf(file)));
}

/** The functions of a file that return a variable or field of this name. */
function gettersIn({ project }: Tracer, file: string, name: string): FunctionNode[] {
  const mayReturn = new RegExp(`(return|=>)[\\s(]*([\\w$]+\\.)*${name.replaceAll("$", "\\$")}(?![\\w$.])`);
  return mayReturn.test(project.textOf(file)) ? (indexOf(project.parse(file)).getters.get(name) ?? []) : [];
}

/** Whether a caller may add to what a function returns. */
function growsInCaller(tracer: Tracer, getter: FunctionNode | undefined, seen: Set<ts.Node>): boolean {
  const name = getter && !seen.has(getter) && (nameOf(getter) ?? boundName(holderOf(getter)));
  if (!name) return false;
  seen.add(getter);
  const files = tracer.project.filesWithWord(name);
  if (isWrittenIn(tracer, files, name)) return true;
  return files
    .flatMap((file) => indexOf(tracer.project.parse(file)).calls.get(name) ?? [])
    .some((call) => (!ts.isVariableDeclaration(holderOf(call)) && passesOn(call)) || mayGrow(tracer, call, seen));
}

/** Whether code may add to the array or object that an expression starts. */
export function mayGrow(tracer: Tracer, literal: ts.Node, seen = new Set<ts.Node>()): boolean {
  const holder = holderOf(literal);
  const isField = ts.isPropertyDeclaration(holder) || ts.isBinaryExpression(holder);
  if (!ts.isVariableDeclaration(holder) && !isField && !ts.isPropertyAssignment(holder))
    return growsInCaller(tracer, returnerOf(literal), seen);
  const name = boundName(holder);
  const isShared = !ts.isVariableDeclaration(holder) || hasModifier(holder, ts.ModifierFlags.Export);
  const files = isShared ? tracer.project.filesWithWord(name) : [pathOf(literal)];
  if (isWrittenIn(tracer, files, name)) return true;
  if (ts.isVariableDeclaration(holder) && referencesTo(holder).some(passesOn)) return true;
  if (isShared && files.some((file) => isArgumentIn(tracer, file, name))) return true;
  return files.flatMap((file) => gettersIn(tracer, file, name)).some((getter) => growsInCaller(tracer, getter, seen));
}

/** What an array may hold, through spreads, filters, `map`, and `Object.values` of an object or a module. */
export function elementsOf(tracer: Tracer, list: ts.Node): Elements {
  const found: Elements = { values: [], complete: true };
  const seen = new Set<Value>();

  const addCall = (call: ts.CallExpression): void => {
    const [method, receiver, [first]] = [lastName(call.expression) ?? "", receiverOf(call), call.arguments];
    const callback = first && unwrap(first);
    if (receiver && KEEPS_ELEMENTS.test(method)) add(receiver);
    else if (receiver && method === "concat") for (const part of [receiver, ...call.arguments]) add(part);
    else if (first && /^(from|values)$/.test(method)) add(first);
    else if (method === "map" && callback && isFunction(callback))
      found.values.push(...returnsOf(callback).flatMap((returned) => tracer.trace(returned)));
    else found.complete = false;
  };

  const addExports = (file: ts.SourceFile): void => {
    if (!ts.isExternalModule(file)) found.complete = false;
    const { names, stars } = exportedValues(file);
    found.values.push(...names.flatMap((name) => tracer.member(file, name)));
    for (const specifier of stars) {
      const module = tracer.project.resolveModule(specifier, pathOf(file));
      if (!module) found.complete = false;
      else if (!seen.has(module) && seen.add(module)) addExports(module);
    }
  };

  const add = (node: ts.Node): void => {
    for (const value of tracer.trace(node)) {
      if (seen.has(value)) continue;
      seen.add(value);
      if (isExternal(value)) found.complete = false;
      else if (ts.isCallExpression(value)) addCall(value);
      else if (ts.isSourceFile(value)) addExports(value);
      else if (ts.isArrayLiteralExpression(value) || ts.isObjectLiteralExpression(value)) {
        const parts = ts.isArrayLiteralExpression(value) ? value.elements : value.properties.map(heldBy);
        if (mayGrow(tracer, value)) found.complete = false;
        for (const part of parts)
          if (ts.isSpreadElement(part) || ts.isSpreadAssignment(part)) add(part.expression);
          else found.values.push(...tracer.trace(part));
      } else found.complete = false;
    }
  };

  add(list);
  return found;
}
