import { basename, dirname } from "node:path";
import { ts } from "ts-morph";
import { pathOf, remember } from "../project/project.js";
import { elementsOf } from "./elements.js";
import {
  enclosingFunction,
  type FunctionNode,
  hasModifier,
  holderOf,
  isFunction,
  lastName,
  nameOf,
  receiverOf,
} from "./nodes.js";
import { indexOf } from "./scope.js";
import { isExternal, isNode, Tracer, type Value } from "./tracer.js";

type Call = ts.CallExpression | ts.NewExpression;

const TYPE_OF_ITS_ARGUMENT = /^(Pick|Omit|Readonly|Partial|NonNullable|InstanceType|Promise)$/;

/**
 * Also follows declared types, a function's callers and loops. That tells what a value may be, but not all that it
 * may be: enough to recognise a server or to name a tool, not to know that an edit reaches every tool.
 */
export class FlowTracer extends Tracer {
  readonly #callers = new Map<FunctionNode, Call[]>();
  /** The values that a dependency is known to pass to a callback's parameter. Set them before tracing. */
  readonly givenByDependency = new Map<ts.Node, Value>();

  /** The calls of a function that can be found by its name, or by that of its file if it is the default export. */
  callersOf(callee: FunctionNode): Call[] {
    return remember(this.#callers, callee, () => {
      const target = ts.isConstructorDeclaration(callee) ? callee.parent : callee;
      const holder = holderOf(target);
      const name =
        nameOf(target) ??
        (ts.isBinaryExpression(holder) ? lastName(holder.left) : nameOf(holder as ts.NamedDeclaration));
      const path = pathOf(callee);
      const isLocal =
        enclosingFunction(target) && (ts.isFunctionDeclaration(target) || ts.isVariableDeclaration(holder));
      const files = !name ? [] : isLocal ? [path] : this.project.filesWithWord(name);
      const calls = files.flatMap((file) => indexOf(this.project.parse(file)).calls.get(name ?? "") ?? []);
      if (name === "exports" || ts.isExportAssignment(holder) || hasModifier(target, ts.ModifierFlags.Default)) {
        const stem = basename(path).replace(/\.\w+$/, "");
        const word = (stem === "index" ? basename(dirname(path)) : stem).match(/[\w$]+/g)?.at(-1) ?? "";
        for (const file of this.project.filesWithWord(word))
          calls.push(...[...indexOf(this.project.parse(file)).calls.values()].flat());
      }
      return [...new Set(calls)].filter((call) => this.trace(call.expression).includes(target));
    });
  }

  protected override step(node: ts.Node): Value[] {
    const known = this.givenByDependency.get(node);
    if (known) return [known];
    if (
      ts.isParameter(node) ||
      ts.isVariableDeclaration(node) ||
      ts.isPropertyDeclaration(node) ||
      ts.isPropertySignature(node)
    ) {
      const declared = node.type ? this.#typed(node.type) : [];
      const isDependency = declared.some((value) => isExternal(value) && /Server|MCP/.test(value.path[0] ?? ""));
      if (isDependency && !("initializer" in node && node.initializer)) return declared;
      const given = ts.isParameter(node) ? this.#passedTo(node) : this.#assignedTo(node);
      const values = [
        ...given.filter((value) => value !== node),
        ...declared.filter((value) => isDependency || isNode(value)),
      ];
      return values.length > 0 ? values : [node];
    }
    return super.step(node);
  }

  #assignedTo(node: ts.Node): Value[] {
    const loop = node.parent.parent;
    return ts.isVariableDeclaration(node) && ts.isForOfStatement(loop)
      ? elementsOf(this, loop.expression).values
      : super.step(node);
  }

  #passedTo(parameter: ts.ParameterDeclaration): Value[] {
    const callee = parameter.parent;
    if (!isFunction(callee) || parameter.dotDotDotToken) return [];
    const at = callee.parameters.indexOf(parameter);
    const holder = holderOf(callee);
    if (ts.isCallExpression(holder) && /^(forEach|map|flatMap)$/.test(lastName(holder.expression) ?? "")) {
      const list = receiverOf(holder);
      return list && at === 0 ? elementsOf(this, list).values : [];
    }
    return this.all([parameter.initializer, ...this.callersOf(callee).map((call) => call.arguments?.[at])]);
  }

  #typed(type: ts.TypeNode, depth = 0): Value[] {
    if (depth > 8) return [];
    if (ts.isUnionTypeNode(type) || ts.isIntersectionTypeNode(type))
      return type.types.flatMap((each) => this.#typed(each, depth + 1));
    if (ts.isTypeLiteralNode(type)) return [type];
    if (!ts.isTypeReferenceNode(type)) return [];
    const { typeName: name, typeArguments: [argument] = [] } = type;
    if (argument && TYPE_OF_ITS_ARGUMENT.test(name.getText())) return this.#typed(argument, depth + 1);
    const named = ts.isIdentifier(name) ? this.trace(name) : this.members(this.trace(name.left), name.right.text, name);
    return this.instances(named).flatMap((value) => {
      if (isExternal(value) || ts.isClassLike(value) || ts.isInterfaceDeclaration(value)) return [value];
      return ts.isTypeAliasDeclaration(value) ? this.#typed(value.type, depth + 1) : [];
    });
  }
}
