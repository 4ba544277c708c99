import type { Report } from "../../model/report.js";
import { digest } from "../runner/result.js";
import type { RunContext } from "../runner/run-context.js";
import type { FixTarget } from "./sync.js";

const OWN_BRANCH = "toolsurface/fix";
const BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch"];

/** Where this run's fix pull request goes, or why it makes none. */
export function fixTarget({ servers }: Report, { inputs, event, step, commit }: RunContext): FixTarget | string {
  const { pull, branch, defaultBranch } = event;
  if (inputs.mode === "check") return "`mode: check` writes nothing to GitHub";
  if (event.outsider) return "the pull request comes from a fork or from Dependabot";
  if ((pull?.headBranch ?? branch)?.startsWith(OWN_BRANCH)) return "this branch is itself a fix by toolsurface";

  const label = [step.directory, step.name].filter(Boolean).join("-");
  const slug = label.replace(/\W+/g, "-").replace(/^-|-$/g, "").slice(0, 40);
  const suffix = slug === label ? slug : [slug, digest(label).slice(0, 6)].filter(Boolean).join("-");
  const named = (...parts: string[]): string => [OWN_BRANCH, ...parts, suffix].filter(Boolean).join("-");
  if (pull) {
    if (servers.some(({ comparison }) => comparison === "not-compared"))
      return "the base was not compared, so no finding is known to be new";
    return { branch: named(`pr-${pull.number}`), base: pull.headBranch, baseSha: pull.headSha };
  }
  if (!BRANCH_EVENTS.includes(event.name) || !branch || branch !== defaultBranch || !commit)
    return "fixes are proposed only for the default branch and for pull requests";
  return { branch: named(), base: branch, baseSha: commit };
}
