import { ts } from "ts-morph";
import { elementsOf } from "./elements.js";
import type { FlowTracer } from "./flow-tracer.js";
import { type FunctionNode, holderOf, isFunction, lastName, nameOf, receiverOf, unwrap } from "./nodes.js";
import { indexOf, referencesTo } from "./scope.js";
import { isNode, isNothing, Tracer, type Value } from "./tracer.js";

/**
 * Follows a parameter to every caller and a loop's variable to every element. Wherever some value may be missed, the
 * parameter or variable itself is among the results, so a caller that recognises every result has seen them all.
 */
export class EveryValueTracer extends Tracer {
  constructor(readonly flow: FlowTracer) {
    super(flow.project);
  }

  protected override step(node: ts.Node): Value[] {
    if (isNothing(node)) return [node];
    if (ts.isParameter(node)) return this.#passedTo(node);
    const loop = ts.isVariableDeclaration(node) ? node.parent.parent : undefined;
    return loop && ts.isForOfStatement(loop) ? this.#elements(loop.expression, node) : super.step(node);
  }

  #elements(list: ts.Node, variable: ts.Node): Value[] {
    const { values, complete } = elementsOf(this, list);
    return complete ? values : [...values, variable];
  }

  #passedTo(parameter: ts.ParameterDeclaration): Value[] {
    const callee = parameter.parent;
    if (!isFunction(callee) || parameter.dotDotDotToken) return [parameter];
    const at = callee.parameters.indexOf(parameter);
    const holder = holderOf(callee);
    if (ts.isCallExpression(holder)) {
      const list = /^(forEach|map|flatMap)$/.test(lastName(holder.expression) ?? "") && receiverOf(holder);
      return list && at === 0 ? this.#elements(list, parameter) : [parameter];
    }
    const calls = this.flow.callersOf(callee);
    const values = calls.flatMap(({ arguments: given }) => {
      const value = given?.slice(0, at + 1).some(ts.isSpreadElement)
        ? undefined
        : (given?.[at] ?? parameter.initializer);
      return value ? this.trace(value) : [parameter];
    });
    return calls.length > 0 && !this.#hasOtherCallers(callee, calls) ? values : [...values, parameter];
  }

  /** Whether a function is passed on as a value, or a call by its name could not be traced. */
  #hasOtherCallers(callee: FunctionNode, known: ts.Node[]): boolean {
    const declaration = (callee.name ? callee : holderOf(callee)) as ts.NamedDeclaration;
    const name = nameOf(declaration);
    if (!name) return true;
    const isCalled = (use: ts.Node): boolean => {
      const holder = holderOf(use);
      return ts.isExportSpecifier(holder) || (ts.isCallExpression(holder) && unwrap(holder.expression) === use);
    };
    if (!referencesTo(declaration).every(isCalled)) return true;
    const isMethod = !ts.isFunctionDeclaration(declaration) && !ts.isVariableDeclaration(declaration);
    return (isMethod ? this.project.filesWithWord(name) : [])
      .flatMap((file) => indexOf(this.project.parse(file)).calls.get(name) ?? [])
      .some(
        (call) =>
          !known.includes(call) && this.flow.trace(call.expression).some((each) => isNode(each) && !isFunction(each)),
      );
  }
}
