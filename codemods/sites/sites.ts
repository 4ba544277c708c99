import type { ts } from "ts-morph";
import type { Package } from "../project/packages.js";
import type { Sdk, ServerType } from "./sdk.js";

export interface Framework {
  name: "mcp-handler" | "mcp-nest";
  /** The function that the framework passes the server to before it connects. */
  setUp?: ts.Node;
  /** mcp-nest's options, which can be given a `serverMutator`. */
  options?: ts.ObjectLiteralExpression;
  /** Why the server cannot be reached, if it cannot. */
  obstacle?: string;
}

/** Where a server is made, and so where one edit can cover all its tools. */
export interface Construction extends ServerType {
  /** A `new`, a factory, or in a bundle the `super(...)` call of its own copy of the SDK's server class. */
  node: ts.Expression;
  isBundled?: boolean;
  /** Set where a framework makes the server. `node` is then the call of the framework. */
  framework?: Framework;
  /** The `harden(...)` call that is there already. */
  hardened?: ts.CallExpression;
}

/** A call that gives tools to the SDK: one tool, or many if it is in a loop or a wrapper. */
export interface Registration {
  call: ts.CallExpression;
  sdk: Sdk;
  method: "tool" | "registerTool" | "registerToolTask" | "addTool" | "addTools";
  /** The strings that the name may be, each where it is written. */
  names: ts.StringLiteralLike[];
}

/** A low-level handler for `tools/list` or `tools/call`. */
export interface Handler {
  call: ts.CallExpression;
  sdk: Sdk;
  handler: ts.Expression;
}

/** A place where tools may be added that no in-place edit would reach. */
export interface Gap {
  node: ts.Node;
  reason: string;
  names: ts.StringLiteralLike[];
  /** Set if only one of the two handlers is missing, to say which. */
  only?: "lists" | "calls";
  /** Tools are known to be added here, rather than only possibly. */
  isCertain?: boolean;
}

/** The sites of one package, with those of the project's packages that only add tools to its servers. */
export interface Sites {
  packages: Package[];
  constructions: Construction[];
  registrations: Registration[];
  lists: Handler[];
  calls: Handler[];
  gaps: Gap[];
  /** Servers constructed by a library that the codemods do not know. */
  foreign: { node: ts.Node; reason: string }[];
}
