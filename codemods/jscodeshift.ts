import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadConfig } from "../src/model/config/load.js";
import type { CodemodName } from "../src/model/names.js";
import { isInside, relativePath } from "../src/shared/paths.js";
import { replaceFile } from "../src/shared/replace-file.js";
import { inert } from "../src/shared/text/inert.js";
import { quoteList } from "../src/shared/text/quote.js";
import { planProject } from "./plan.js";
import { findPackage } from "./project/packages.js";
import { Project, remember } from "./project/project.js";
import { mergeSettings, type SettingFlags, settingsFromFlags } from "./settings.js";
import type { Plan } from "./types.js";

interface Planned {
  project: Project;
  plan: Plan;
}

type Transform = (
  file: { path: string; source: string },
  api: { report(text: string): void },
  options: SettingFlags & { dry?: boolean },
) => Promise<string>;

/** Plans for the file's whole package or workspace, since that decides where each edit goes. */
async function planAround(
  file: string,
  codemod: CodemodName,
  flags: SettingFlags,
  plans: Map<string, Planned>,
): Promise<Planned> {
  const settings = mergeSettings((await loadConfig(".")).codemods, settingsFromFlags(flags));
  const planIn = (dir: string): Planned =>
    remember(plans, dir, () => {
      const project = new Project(dir, dir, settings.exclude);
      return { project, plan: planProject(project, { codemods: [codemod], settings, format: true }) };
    });
  const { dir } = findPackage(dirname(file), dirname(file));
  // As in `toolsurface fix`, a package that only adds tools is planned together with the packages that use it.
  const here = realpathSync(".");
  const isWorkspace = here !== dir && isInside(here, dir) && existsSync(join(here, "package.json"));
  if (isWorkspace && planIn(here).project.sources.has(file)) return planIn(here);
  // Build output is read only when it is named.
  const inPackage = planIn(dir);
  const [top = ""] = relativePath(dir, dirname(file)).split("/");
  return inPackage.project.sources.has(file) || !/^(dist|build|out|lib)$/.test(top)
    ? inPackage
    : planIn(`${dir}/${top}`);
}

/** A codemod for jscodeshift's runner. It returns one file's edits, and reports what is left for other files. */
export function transformFor(codemod: CodemodName): Transform {
  const plans = new Map<string, Planned>();
  const announced = new Set<Plan>();
  return async ({ path, source }, api, options) => {
    const file = realpathSync(path);
    const { project, plan } = await planAround(file, codemod, options, plans);
    const report = (text: string): void => api.report(inert(text));
    const outcomes = plan.outcomes.filter((outcome) => outcome.file === file);
    for (const { status, line, tools, reason, partly } of outcomes) {
      const site = `line ${line}${tools.length > 0 ? `, ${quoteList(tools)}` : ""}`;
      if (status === "declined") report(`${site}: declined: ${reason}`);
      else if (partly) report(`${site}: partly covered: \`structuredContent\` is sent as it is`);
    }
    const change = plan.files.find((each) => each.file === file);
    const elsewhere = plan.files
      .filter((other) => other !== change && !other.helperExports)
      .map((other) => relativePath(project.root, other.file));
    if (elsewhere.length > 0 && !announced.has(plan))
      report(`the fix also needs edits in ${quoteList(elsewhere, 10)}, which are made only if the run includes them`);
    announced.add(plan);
    // The helper is written together with the files that import it.
    if (!change || change.helperExports) return source;
    if (change.before !== source) {
      report("skipped, because the file is not UTF-8 or changed during the run: use `toolsurface fix`");
      return source;
    }
    for (const { file: helper, before, after, encoding, helperExports } of plan.files) {
      const stem = /[^/\\]+(?=\.\w+$)/.exec(helper)?.[0] ?? helper;
      if (!helperExports || !change.after.includes(stem)) continue;
      report(`${before === null ? "imports the new file" : "adds to"} ${relativePath(project.root, helper)}`);
      // Other workers may write the same bytes at the same time.
      if (!options.dry) replaceFile(helper, Buffer.from(after, encoding));
    }
    return change.after;
  };
}
