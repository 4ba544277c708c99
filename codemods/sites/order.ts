// Decides whether a server's tools always come in the same order. We assume so, unless the order is traced to something
// that varies.
import { ts } from "ts-morph";
import { quote } from "../../src/shared/text/quote.js";
import { pathOf } from "../project/project.js";
import type { FlowTracer } from "../syntax/flow-tracer.js";
import {
  descendants,
  enclosingFunction,
  type FunctionNode,
  hasModifier,
  heldBy,
  holderOf,
  isFunction,
  lastName,
  nameOf,
  propertyOf,
  receiverOf,
  returnsOf,
  unwrap,
} from "../syntax/nodes.js";
import { indexOf, lookUp } from "../syntax/scope.js";
import { isExternal, isNode } from "../syntax/tracer.js";
import type { Sites } from "./sites.js";

const LISTS_FOLDER = /^(readdir|readDir|opendir|glob|globby|fg)(Sync)?$/;
const IS_RANDOM = /\brandom(Int|Bytes)?\(|[sS]huffle\w*\(|getRandomValues|(Date\.now\(\)|process\.pid) *%/;
const REORDERS = /^(push|unshift|splice|set|add|sort|reverse)$/;
const LOOPS = /^(forEach|map|flatMap|reduce)$/;
const RUNS_LATER = /^(then|setTimeout)$/;
const READS_FILE = /^(readFile|readJson|readJSON|parse|load|dereference|bundle|validate)$/;

const SHUFFLED = "the order is random";
const RACES = "tools are added as concurrent tasks finish";

/** Whether code draws a random number, outside the definitions of tools. */
function isRandom(node: ts.Node | undefined): boolean {
  return !!node && IS_RANDOM.test(node.getText()) && !/\b(inputSchema|description)\b/.test(node.getText());
}

/** Searches backwards from a place, through the data and the control flow that decide its order. */
class OrderSearch {
  readonly #seenData = new Set<ts.Node>();
  readonly #seenPlaces = new Set<ts.Node>();

  constructor(
    readonly flow: FlowTracer,
    /**
     * The functions that construct a server. The search stops there, since when a server is constructed does not affect
     * its list.
     */
    readonly makers: Set<ts.Node | undefined>,
  ) {}

  /** Why the order in which a statement runs may vary. */
  atPlace(place: ts.Node): string | undefined {
    if (this.#seenPlaces.has(place)) return undefined;
    this.#seenPlaces.add(place);
    const isByChance = (above: ts.Node): boolean | "quit" =>
      isFunction(above) ? "quit" : ts.isIfStatement(above) && isRandom(above.expression);
    if (ts.findAncestor(place, isByChance)) return SHUFFLED;
    const around = ts.findAncestor(place.parent, (above) => isFunction(above) || ts.isIterationStatement(above, false));
    if (!around || this.makers.has(around)) return undefined;
    if (!isFunction(around)) {
      const { expression, condition } = around as ts.ForOfStatement & ts.ForStatement;
      return this.inData(expression ?? condition) ?? this.atPlace(around);
    }
    const holder = holderOf(around);
    const method = ts.isCallExpression(holder) ? (lastName(holder.expression) ?? "") : "";
    const waitsFirst = this.#waitsBefore(around, place);
    if ((waitsFirst && LOOPS.test(method)) || (RUNS_LATER.test(method) && this.#runsBesideOthers(holder))) return RACES;
    if (ts.isCallExpression(holder))
      return (LOOPS.test(method) ? this.inData(receiverOf(holder)) : undefined) ?? this.atPlace(holder);
    return this.#first(this.flow.callersOf(around), (call) =>
      waitsFirst && this.#runsBesideOthers(call) ? RACES : this.atPlace(call),
    );
  }

  /** Why the order of a list, or of an object's keys, may vary. */
  inData(expression: ts.Node | undefined): string | undefined {
    const node = expression && unwrap(expression);
    if (!node || this.#seenData.has(node)) return undefined;
    this.#seenData.add(node);
    const inAny = (nodes: readonly (ts.Node | undefined)[]): string | undefined =>
      this.#first(nodes, (each) => this.inData(each));
    if (ts.isCallExpression(node)) return this.#inCall(node);
    if (ts.isNewExpression(node)) return inAny(node.arguments ?? []);
    if (ts.isArrayLiteralExpression(node))
      return inAny(node.elements.filter(ts.isSpreadElement).map((each) => each.expression));
    if (ts.isObjectLiteralExpression(node))
      return inAny(node.properties.filter(ts.isSpreadAssignment).map((each) => each.expression));
    if (ts.isConditionalExpression(node))
      return isRandom(node.condition) ? SHUFFLED : inAny([node.whenTrue, node.whenFalse]);
    if (ts.isBinaryExpression(node)) return inAny([node.left, node.right]);
    if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
    const declaration = ts.isIdentifier(node) ? lookUp(node.text, node) : undefined;
    const whole =
      declaration && ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
    const loop = whole?.parent.parent;
    const values = this.flow.trace(node).filter(isNode);
    const isResolved = !values.includes(node);
    return (
      this.#inAdditions(node, values) ??
      inAny([
        ...values,
        !isResolved && ts.isPropertyAccessExpression(node) ? node.expression : undefined,
        // The tracer looks through `await`, and gives up on a field of something that it cannot read.
        whole && ts.isVariableDeclaration(whole) && (whole === declaration || values.includes(declaration as ts.Node))
          ? whole.initializer
          : undefined,
        loop && ts.isForOfStatement(loop) ? loop.expression : undefined,
      ])
    );
  }

  #inCall(call: ts.CallExpression): string | undefined {
    const [name, receiver] = [lastName(call.expression) ?? "", receiverOf(call)];
    const callees = this.flow.trace(call.expression);
    const bodies = callees.filter(isNode).filter(isFunction);
    if (/^(sort|toSorted)$/.test(name)) return [receiver, ...call.arguments].some(isRandom) ? SHUFFLED : undefined;
    if (/shuffle/i.test(name) || (/^sp?lice$/.test(name) && isRandom(call))) return SHUFFLED;
    if (bodies.length > 0) return this.#first(bodies.flatMap(returnsOf), (returned) => this.inData(returned));
    const external = callees.find(isExternal);
    const imported = external?.path.at(-1);
    if ([name, imported ?? ""].some((each) => LISTS_FOLDER.test(each))) return "the order comes from a folder listing";
    const isAwaited =
      ts.isAwaitExpression(call.parent) || (ts.isForOfStatement(call.parent) && call.parent.awaitModifier);
    const isImport = call.expression.kind === ts.SyntaxKind.ImportKeyword;
    const asksElsewhere = /^(fetch|listTools)$/.test(name) || (external && isAwaited && !READS_FILE.test(name));
    if (asksElsewhere) return `the order comes from ${quote(`${name}()`)} at run time`;
    const inputs = [
      receiver,
      ...call.arguments.flatMap((each) => (ts.isArrayLiteralExpression(each) ? [each, ...each.elements] : each)),
    ];
    return isImport || name.startsWith("read") ? undefined : this.#first(inputs, (each) => this.inData(each));
  }

  /** Looks at the statements that add to a variable or field, in its own file and in the one that declares it. */
  #inAdditions(variable: ts.Node, values: ts.Node[]): string | undefined {
    const { project } = this.flow;
    const holders = values.filter((value) => !ts.isSourceFile(value)).map(holderOf);
    const names = [lastName(variable), ...holders.map((holder) => nameOf(holder as ts.NamedDeclaration))];
    const isShared = holders.some((holder) => hasModifier(holder, ts.ModifierFlags.Export));
    const files = [
      ...[variable, ...values].map(pathOf),
      ...(isShared ? names.flatMap((name) => project.filesWithWord(name ?? "")) : []),
    ];
    const isIt = (target: ts.Node | undefined): boolean =>
      !!target &&
      names.includes(lastName(target) ?? "") &&
      this.flow.trace(target).some((value) => values.includes(value as ts.Node));
    return this.#first([...new Set(files)], (file) => {
      const { calls, assignments } = indexOf(project.parse(file));
      const methodCalls = [...calls]
        .flatMap(([method, each]) => (REORDERS.test(method) ? each : []))
        .filter(ts.isCallExpression)
        .filter((call) => isIt(receiverOf(call)));
      const keyed = (assignments.get("") ?? []).filter(
        ({ left }) => ts.isElementAccessExpression(left) && isIt(left.expression),
      );
      return (
        this.#first([...methodCalls, ...keyed], (addition) => {
          if (!ts.isCallExpression(addition)) return this.atPlace(addition);
          if (lastName(addition.expression) === "sort") return this.inData(addition);
          if (lastName(addition.expression) !== "set" && isRandom(addition)) return SHUFFLED;
          const spread = addition.arguments.filter(ts.isSpreadElement);
          return this.atPlace(addition) ?? this.#first(spread, (each) => this.inData(each.expression));
        }) ?? this.#inSwaps(project.parse(file), isIt)
      );
    });
  }

  /** `[list[i], list[j]] = [list[j], list[i]]` beside a random number is a shuffle. */
  #inSwaps(file: ts.SourceFile, isIt: (target: ts.Node) => boolean): string | undefined {
    const swaps = (indexOf(file).assignments.get("") ?? []).filter(
      (swap) =>
        descendants(swap.left, ts.isElementAccessExpression).some(({ expression }) => isIt(expression)) &&
        IS_RANDOM.test(swap.parent.parent.getText()),
    );
    return swaps.length > 0 ? SHUFFLED : undefined;
  }

  #waitsBefore(body: FunctionNode, place: ts.Node): boolean {
    return descendants(body, ts.isAwaitExpression).some(
      (wait) =>
        enclosingFunction(wait) === body && wait.pos < place.end && !(wait.pos <= place.pos && wait.end >= place.end),
    );
  }

  /** Whether a call is one of several that are started without waiting for each other. */
  #runsBesideOthers(call: ts.Node): boolean {
    if (ts.isAwaitExpression(call.parent)) return false;
    const around = ts.findAncestor(call.parent, (above) => isFunction(above) || ts.isIterationStatement(above, false));
    const holder = around && holderOf(around);
    if (holder && ts.isNewExpression(holder)) return this.#runsBesideOthers(holder);
    const isInLoop =
      !!around &&
      (!isFunction(around) ||
        (!!holder && ts.isCallExpression(holder) && LOOPS.test(lastName(holder.expression) ?? "")));
    const { parent } = call;
    const isSameCall = (other: ts.Node): boolean =>
      ts.isExpressionStatement(other) &&
      ts.isCallExpression(other.expression) &&
      lastName(other.expression.expression) === lastName((call as ts.CallExpression).expression);
    const siblings = ts.isExpressionStatement(parent) ? ((parent.parent as ts.Block).statements ?? []) : [];
    return (
      isInLoop ||
      (ts.isArrayLiteralExpression(parent) && parent.elements.length > 1) ||
      siblings.filter(isSameCall).length > 1
    );
  }

  #first<T>(items: readonly T[], look: (item: T) => string | undefined): string | undefined {
    for (const item of items) {
      const found = look(item);
      if (found) return found;
    }
    return undefined;
  }
}

/** Why the order of these servers' tools may differ between two starts, if it may. */
export function whyOrderVaries(
  flow: FlowTracer,
  { constructions, registrations, gaps, lists }: Sites,
): string | undefined {
  const search = new OrderSearch(flow, new Set(constructions.map(({ node }) => enclosingFunction(node))));
  const results = lists
    .flatMap(({ handler }) => flow.trace(handler).filter(isNode).filter(isFunction))
    .flatMap(returnsOf);
  const listed = results.flatMap((result) =>
    flow
      .trace(result)
      .filter(isNode)
      .map((value) => {
        const tools = ts.isObjectLiteralExpression(value) && propertyOf(value, "tools");
        return tools ? heldBy(tools) : value;
      }),
  );
  const added = registrations.filter(({ method }) => method === "addTools").map(({ call }) => call.arguments[0]);
  return [
    ...[...registrations.map(({ call }) => call), ...gaps.map(({ node }) => node).filter(ts.isCallExpression)].map(
      (place) => search.atPlace(place),
    ),
    ...[...listed, ...added].map((list) => search.inData(list)),
  ].find(Boolean);
}
