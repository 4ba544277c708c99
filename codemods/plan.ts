import { CODEMOD_NAMES, type CodemodName } from "../src/model/names.js";
import { isInside } from "../src/shared/paths.js";
import { cacheHints } from "./cache-hints.js";
import { CentralEdit } from "./central.js";
import { closeSchemas } from "./close-schemas.js";
import type { Codemod, Context } from "./codemod.js";
import { decide } from "./decide.js";
import { applyEdits } from "./edit/edits.js";
import { openProject } from "./project/open.js";
import { type Project, remember, type Source } from "./project/project.js";
import { RuntimeLinker } from "./runtime/link.js";
import { publishHelper } from "./runtime/surroundings.js";
import { findSites } from "./sites/find-sites.js";
import { sortTools } from "./sort-tools.js";
import { spotlight } from "./spotlight.js";
import { FlowTracer } from "./syntax/flow-tracer.js";
import { Tracer } from "./syntax/tracer.js";
import type { Edit, FileChange, Outcome, Plan, PlanOptions } from "./types.js";

const CODEMODS: Record<CodemodName, Codemod> = {
  "close-schemas": closeSchemas,
  "sort-tools": sortTools,
  spotlight,
  "cache-hints": cacheHints,
};

function changedFiles(project: Project, edits: Edit[]): FileChange[] {
  // Two sites can share a definition, and so ask for the same edit.
  const byFile = new Map<string, Map<string, Edit>>();
  for (const edit of edits) remember(byFile, edit.file, () => new Map()).set(JSON.stringify(edit), edit);
  return [...byFile].map(([file, distinct]) => {
    const { text, encoding } = project.sources.get(file) as Source;
    const own = [...distinct.values()];
    return { file, before: text, after: applyEdits(text, own), encoding, edits: own };
  });
}

export function planProject(project: Project, { codemods, settings = {} }: Omit<PlanOptions, "dir">): Plan {
  const flow = new FlowTracer(project);
  const groups = findSites(flow);
  const linker = new RuntimeLinker(project, groups);
  const context: Context = { project, tracer: new Tracer(project), flow, linker, settings, notes: new Set() };
  const edits: Edit[][] = [];
  const outcomes: Outcome[][] = [];
  for (const sites of groups) {
    const centrals = sites.constructions.map((construction) => new CentralEdit(construction, context));
    // In this order, an edit that wraps an expression comes before one that adds to the list around it.
    for (const codemod of CODEMOD_NAMES.filter((name) => codemods.includes(name))) {
      const decision = decide(CODEMODS[codemod], sites, centrals, context);
      edits.push(decision.edits);
      outcomes.push(decision.outcomes.map((outcome) => ({ codemod, ...outcome })));
    }
    edits.push(...centrals.map((central) => central.edits()));
  }
  const files = changedFiles(project, [linker.importEdits(), ...edits].flat());
  for (const { change, importer } of linker.created.values()) {
    const manifests = publishHelper(project, change.file, importer);
    files.push(change, ...manifests.filter((manifest) => files.every(({ file }) => file !== manifest.file)));
  }
  return {
    files: files.sort((a, b) => (a.file < b.file ? -1 : 1)),
    outcomes: outcomes.flat().filter(({ file, status }) => status === "changed" || isInside(project.target, file)),
    notes: [...context.notes],
  };
}

/** Works out what the codemods would change. Nothing is written and nothing is run. */
export function planFixes(options: PlanOptions): Plan {
  return planProject(openProject(options.dir), options);
}
