import type { ts } from "ts-morph";
import type { Literal } from "./edit/style.js";
import type { Project } from "./project/project.js";
import type { RuntimeLinker } from "./runtime/link.js";
import type { RuntimeExport } from "./sites/recognise-helper.js";
import type { Construction, Sites } from "./sites/sites.js";
import type { FlowTracer } from "./syntax/flow-tracer.js";
import type { Tracer } from "./syntax/tracer.js";
import type { Edit, Settings } from "./types.js";

export interface Context {
  project: Project;
  /** For what an edit relies on. */
  tracer: Tracer;
  /** For names and other hints. */
  flow: FlowTracer;
  linker: RuntimeLinker;
  settings: Settings;
  notes: Set<string>;
}

/** `outside`: only an edit at the server's construction can fix it. */
export type Ruling =
  | { kind: "already" | "declined" | "outside"; reason: string }
  | { kind: "edit"; reason: string; edits: Edit[]; needs?: RuntimeExport };

export type Verdict = Ruling & {
  node: ts.Node;
  tools: string[];
  /** The edit at the construction would not do this site's job. */
  inPlaceOnly?: boolean;
  partly?: boolean;
  /** A call of the helper that must go when the construction takes over. */
  wrapper?: ts.CallExpression;
  /** The edit at the construction must skip these tools. */
  except?: string[];
};

export interface Codemod {
  inspect(sites: Sites, context: Context): Verdict[];
  /** Its key among `harden`'s options. */
  option: string;
  /** Whether `harden` can do the job on this server. */
  canHarden(construction: Construction): boolean;
  /** The option's value, given the one that is there already. */
  optionValue(verdicts: Verdict[], settings: Settings, present: Literal | undefined): Literal;
}

export const already = (reason: string): Ruling => ({ kind: "already", reason });
export const declined = (reason: string): Ruling => ({ kind: "declined", reason });
export const outside = (reason: string): Ruling => ({ kind: "outside", reason });
export const edit = (reason: string, edits: Edit[], needs?: RuntimeExport): Ruling => ({
  kind: "edit",
  reason,
  edits,
  needs,
});

/** The gaps that matter to a codemod which changes `lists` or `calls`. */
export function gapVerdicts({ gaps }: Sites, changes: "lists" | "calls"): Verdict[] {
  return gaps
    .filter(({ only = changes }) => only === changes)
    .map(({ node, reason, names }) => ({ ...outside(reason), node, tools: names.map(({ text }) => text) }));
}

/** fastmcp's tools are changed as they are added, and a subclass's constructor may add some before that. */
export function seesEveryTool({ kind, isSubclass }: Construction): boolean {
  return kind !== "fastmcp" || !isSubclass;
}

/** A field of an option that is already in the source. */
export function fieldOf(option: Literal | undefined, key: string): Literal | undefined {
  return typeof option === "object" && !Array.isArray(option) ? option[key] : undefined;
}
