import type { ts } from "ts-morph";
import type { Literal } from "./edit/style.js";
import type { Project } from "./project/project.js";
import type { RuntimeLinker } from "./runtime/link.js";
import type { HardenPart } from "./runtime/parts.js";
import type { RuntimeExport } from "./sites/recognise-helper.js";
import type { Construction, Sites } from "./sites/sites.js";
import type { EveryValueTracer } from "./syntax/every-value-tracer.js";
import type { FlowTracer } from "./syntax/flow-tracer.js";
import type { Tracer } from "./syntax/tracer.js";
import type { Edit, Settings } from "./types.js";

/** How `close-schemas` writes its edits: with zod's own methods, with `closedObject`, or as one central edit. */
export type Form = "inline" | "helper" | "central";

export interface Context {
  project: Project;
  /** Exact tracing, for facts that an edit relies on. */
  tracer: Tracer;
  /** Looser tracing, for tool names and other hints. */
  flow: FlowTracer;
  /** For an edit in a wrapper or loop, which must suit every value that passes through. */
  every: EveryValueTracer;
  linker: RuntimeLinker;
  settings: Settings;
  /** The user named no codemod. */
  byDefault: boolean;
  form: Form;
  /** Whether the project's formatter will be run on a file. */
  isFormatted(file: string): boolean;
  notes: Set<string>;
}

/**
 * What a codemod decides about one site. `outside` means that it cannot be fixed in place, and needs the central edit
 * where the server is constructed.
 */
export type Ruling = (
  | { kind: "already" | "declined" | "outside"; reason: string }
  | { kind: "edit"; reason: string; edits: Edit[]; needs?: RuntimeExport }
) & {
  /** The imports that the edits need, besides the helper's. */
  imports?: Edit[];
  /** The edit may change many lines, by indenting them or by making a formatter do so. */
  reindents?: boolean;
  /** The source does not show that a tool here needs the fix, but one might. */
  isGuess?: boolean;
  /** The tool takes no parameters. */
  isEmpty?: boolean;
  /** Some schemas that pass here could not be read. */
  isUnread?: boolean;
};

export type Verdict = Ruling & {
  node: ts.Node;
  tools: string[];
  /** The edit at the construction would not do this site's job. */
  inPlaceOnly?: boolean;
  partly?: boolean;
  /**
   * Plain `fix` declines this site as not worth a central edit. If one is made for another reason, it covers this site
   * too.
   */
  isSpared?: boolean;
  /** An existing call of the helper, which must be removed if the central edit takes over. */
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
  /** The parts of the helper that the option needs on this server. */
  parts(
    construction: Construction,
    value: Literal | undefined,
    facts: { sites: Sites; verdicts: Verdict[]; project: Project },
  ): HardenPart[];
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
    .map(({ node, reason, names, isCertain }) => ({
      ...outside(reason),
      node,
      tools: names.map(({ text }) => text),
      isGuess: !isCertain,
    }));
}

/** A field of an option that is already in the source. */
export function fieldOf(option: Literal | undefined, key: string): Literal | undefined {
  return typeof option === "object" && !Array.isArray(option) ? option[key] : undefined;
}
