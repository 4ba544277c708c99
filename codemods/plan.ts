import type { ts } from "ts-morph";
import { CODEMOD_NAMES, type CodemodName } from "../src/model/names.js";
import { isInside } from "../src/shared/paths.js";
import { cacheHints } from "./cache-hints.js";
import { CentralEdit } from "./central.js";
import { closeSchemas } from "./close-schemas.js";
import type { Codemod, Context, Form } from "./codemod.js";
import { type Decision, decide } from "./decide.js";
import { applyEdits } from "./edit/edits.js";
import { countAddedLines, EditFormatter } from "./format/format-edits.js";
import { setAsideExamples } from "./project/examples.js";
import { openProject } from "./project/open.js";
import { type Project, pathOf, remember, type Source } from "./project/project.js";
import { RuntimeLinker } from "./runtime/link.js";
import { publishHelper } from "./runtime/surroundings.js";
import { findSites } from "./sites/find-sites.js";
import { whyOrderVaries } from "./sites/order.js";
import type { Sites } from "./sites/sites.js";
import { sortTools } from "./sort-tools.js";
import { spotlight } from "./spotlight.js";
import { EveryValueTracer } from "./syntax/every-value-tracer.js";
import { FlowTracer } from "./syntax/flow-tracer.js";
import { lineOf } from "./syntax/nodes.js";
import { Tracer } from "./syntax/tracer.js";
import { findTextParsers } from "./text-parsers.js";
import {
  COVERED_CENTRALLY,
  type Edit,
  type FileChange,
  type Outcome,
  type Place,
  type Plan,
  type PlanOptions,
} from "./types.js";

const CODEMODS: Record<CodemodName, Codemod> = {
  "close-schemas": closeSchemas,
  "sort-tools": sortTools,
  spotlight,
  "cache-hints": cacheHints,
};

// `spotlight` comes last, so that it can join a central edit that another codemod makes.
const DECISION_ORDER: CodemodName[] = ["close-schemas", "sort-tools", "cache-hints", "spotlight"];

/** A diff of up to this many added lines is small enough to review. */
const lineBudget = (tools: number): number => 40 + 3 * tools;

type Shared = Omit<Context, "linker" | "form" | "notes">;

/** What to do with one group of sites. */
interface Job {
  sites: Sites;
  codemods: CodemodName[];
  form: Form;
}

interface Draft extends Pick<Plan, "files" | "outcomes" | "notes"> {
  leftOut: Decision["leftOut"];
  /** The groups whose edits may change many lines. */
  bulky: Set<Sites>;
}

const placeOf = (node: ts.Node): Place => ({ file: pathOf(node), line: lineOf(node) });

function changedFiles(project: Project, edits: Edit[]): FileChange[] {
  const byFile = new Map<string, Edit[]>();
  const keys = new Set<string>();
  for (const edit of edits) {
    // Two codemods may both spell out one shorthand property.
    if (edit.role === "key" && keys.size === keys.add(JSON.stringify(edit)).size) continue;
    remember(byFile, edit.file, () => []).push(edit);
  }
  return [...byFile].map(([file, own]) => {
    const { text, encoding } = project.sources.get(file) as Source;
    return { file, before: text, after: applyEdits(text, own), encoding, edits: own };
  });
}

function draft(shared: Shared, groups: Sites[], jobs: Job[]): Draft {
  const { project } = shared;
  const [linker, notes] = [new RuntimeLinker(project, groups), new Set<string>()];
  const decisions: (Decision & { sites: Sites; codemod: CodemodName })[] = [];
  const centralEdits = jobs.flatMap(({ sites, codemods, form }) => {
    const context: Context = { ...shared, linker, form, notes };
    const centrals = sites.constructions.map((construction) => new CentralEdit(construction, context));
    for (const codemod of DECISION_ORDER.filter((name) => codemods.includes(name)))
      decisions.push({ ...decide(CODEMODS[codemod], sites, centrals, context), sites, codemod });
    return centrals.flatMap((central) => central.edits());
  });
  const files = changedFiles(project, [
    ...linker.importEdits(),
    // Central edits go before the others, because a wrapper must close before an argument is added after it.
    ...centralEdits,
    ...decisions.flatMap(({ edits }) => edits),
  ]);
  for (const { change, importer } of linker.helperChanges()) {
    const manifests = change.before === null ? publishHelper(project, change.file, importer) : [];
    files.push(change, ...manifests.filter((manifest) => files.every(({ file }) => file !== manifest.file)));
  }
  return {
    files: files.sort((a, b) => (a.file < b.file ? -1 : 1)),
    outcomes: decisions
      .toSorted((a, b) => CODEMOD_NAMES.indexOf(a.codemod) - CODEMOD_NAMES.indexOf(b.codemod))
      .flatMap(({ codemod, outcomes }) => outcomes.map((outcome) => ({ codemod, ...outcome }))),
    notes: [...notes],
    leftOut: decisions.flatMap(({ leftOut }) => leftOut),
    bulky: new Set(decisions.filter(({ reindents }) => reindents).map(({ sites }) => sites)),
  };
}

function changedTools(outcomes: Outcome[]): Plan["changedTools"] {
  // Cache hints belong to the list, and change no tool.
  const changed = outcomes.filter(({ status, codemod }) => status === "changed" && codemod !== "cache-hints");
  const names = [...new Set(changed.flatMap(({ tools }) => tools))];
  // A central edit has an outcome of its own, besides those of the sites that it covers.
  const sites = changed.filter(({ central, reason }) => !central || reason === COVERED_CENTRALLY);
  return {
    names,
    atLeast: changed.length > 0 && (sites.length === 0 || sites.some(({ tools }) => tools.length === 0)),
  };
}

/** The plainest form of `close-schemas` whose diff is within the budget once it is formatted, else the smallest. */
function chooseForm(attempt: (form: Form) => Draft): Form {
  const costs: [Form, number][] = [];
  for (const form of ["inline", "helper", "central"] as const) {
    const { files, outcomes } = attempt(form);
    const lines = files.reduce((sum, file) => sum + countAddedLines(file), 0);
    const sites = outcomes.filter(({ status }) => status === "changed").length;
    if (lines <= lineBudget(Math.max(sites, changedTools(outcomes).names.length))) return form;
    costs.push([form, lines]);
  }
  return costs.sort((a, b) => a[1] - b[1])[0]?.[0] ?? "inline";
}

/**
 * Whether plain `fix` should sort. Authors put important tools first on purpose, so it sorts only if the order can
 * vary.
 */
function needsSorting(flow: FlowTracer, sites: Sites, notes: string[]): boolean {
  const reason = whyOrderVaries(flow, sites);
  if (reason) notes.push(`The list is sorted by default, since ${reason}.`);
  return reason !== undefined;
}

export function planProject(project: Project, options: Omit<PlanOptions, "dir">): Plan {
  const { codemods, settings = {}, byDefault = false } = options;
  const notes = setAsideExamples(project);
  const flow = new FlowTracer(project);
  const groups = findSites(flow);
  const formatter = options.format ? new EditFormatter(project.root) : undefined;
  const shared: Shared = {
    isFormatted: (file) => !!formatter?.formattersFor(file).length,
    project,
    tracer: new Tracer(project),
    flow,
    every: new EveryValueTracer(flow),
    settings,
    byDefault,
  };
  const formatted = (jobs: Job[]): Draft => {
    const result = draft(shared, groups, jobs);
    return { ...result, files: formatter?.format(result.files) ?? result.files };
  };

  const jobs = groups.map((sites): Job => {
    const applies = (name: CodemodName): boolean =>
      name !== "sort-tools" || !byDefault || needsSorting(flow, sites, notes);
    return { sites, codemods: codemods.filter(applies), form: "inline" };
  });
  let result = formatted(jobs);
  for (const job of jobs.filter(({ sites }) => result.bulky.has(sites))) {
    const isAlone = jobs.length === 1 && job.codemods.length === 1;
    job.form = chooseForm((form) =>
      isAlone && form === "inline" ? result : formatted([{ ...job, codemods: ["close-schemas"], form }]),
    );
  }
  if (jobs.some(({ form }) => form !== "inline")) result = formatted(jobs);

  for (const name of formatter?.failed ?? [])
    notes.push(`${name} failed on an edited file, so that edit is not formatted. Run ${name} yourself to see why.`);
  const isInTarget = ({ file }: Place): boolean => isInside(project.target, file);
  const outcomes = result.outcomes.filter((outcome) => outcome.status === "changed" || isInTarget(outcome));
  const leftOut = [...groups.flatMap(({ foreign }) => foreign), ...result.leftOut].map(({ node, reason }) => ({
    ...placeOf(node),
    reason,
  }));
  const addsMarkers = outcomes.some(({ codemod, status }) => codemod === "spotlight" && status === "changed");
  return {
    codemods: codemods.filter((name) => jobs.some((job) => job.codemods.includes(name))),
    files: result.files,
    outcomes,
    changedTools: changedTools(outcomes),
    leftOut: [...new Map(leftOut.filter(isInTarget).map((each) => [`${each.file}:${each.line}`, each])).values()],
    textParsers: addsMarkers ? findTextParsers(project) : [],
    notes: [...new Set([...notes, ...result.notes])],
  };
}

/**
 * Works out what the codemods would change. It writes nothing, and runs nothing except the formatter if `format` is
 * set.
 */
export function planFixes(options: PlanOptions): Plan {
  return planProject(openProject(options.dir, options.settings?.exclude), options);
}
