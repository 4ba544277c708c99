import { DEFAULT_CODEMODS } from "../../../codemods/types.js";
import { analyseSides } from "../../analyse/analyse.js";
import { changesCalls } from "../../commands/fix/proof.js";
import { type FixResult, fixWorkspace } from "../../commands/fix/run.js";
import { renderSummary } from "../../commands/fix/summary.js";
import type { Config } from "../../model/config/config.js";
import type { CodemodName } from "../../model/names.js";
import type { Finding, Report } from "../../model/report.js";
import { storedListing } from "../../model/snapshot.js";
import { withCheckout } from "../../servers/sides/checkout.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { connect } from "../api/client.js";
import { credentials, ensureCommit } from "../runner/fetch.js";
import { print, workflowLog } from "../runner/log.js";
import type { RunContext } from "../runner/run-context.js";
import { commitFix } from "./commit.js";
import { describeFix } from "./description.js";
import { type FixProposal, type FixState, type FixTarget, findOpenPull, syncFixPullRequest } from "./sync.js";

const SAID: Record<FixState["state"], string> = {
  opened: "Opened a fix pull request.",
  updated: "Updated the fix pull request.",
  unchanged: "The fix pull request is up to date.",
  closed: "Closed the fix pull request, as there is nothing left to fix.",
  nothing: "There is no fix to propose.",
  declined: "Someone closed an earlier pull request with the same fix, so it is not proposed again.",
  "taken-over": "Someone has committed on the fix branch, so it is left alone. Delete the branch to get a fresh fix.",
  outdated: "The branch has a newer commit, so this run leaves the fix to the run for that commit.",
};

/** Opens, updates or closes the fix pull request. */
export async function keepFixPullRequest(report: Report, target: FixTarget, run: RunContext): Promise<FixState> {
  const { inputs, event } = run;
  if (!inputs.token) throw new ToolsurfaceError("The `github-token` input is empty.");
  const github = connect(event.repository, inputs.token);
  // A label event changes no code, so the run for the last push has handled the fix or is still doing so.
  if (event.pull?.label) return { state: "unchanged", open: await findOpenPull(github, target) };
  const proposal = event.pull ? await fixNewFindings(report, target, run) : await fixAll(target, run);
  const fix = await syncFixPullRequest(github, target, proposal);
  print([SAID[fix.state], fix.open?.html_url].filter(Boolean).join(" "));
  return fix;
}

async function fixAll(target: FixTarget, run: RunContext): Promise<FixProposal | undefined> {
  // Most pushes leave nothing to fix, which the workspace can tell without another install.
  const { files } = await fixWorkspace(run.workspace, [], { codemods: run.inputs.fix, dryRun: true, log: workflowLog });
  return files.length > 0 ? prove(run.inputs.fix, target, run) : undefined;
}

async function fixNewFindings(
  { servers }: Report,
  target: FixTarget,
  run: RunContext,
): Promise<FixProposal | undefined> {
  const fresh = servers.flatMap(({ findings }) => findings.filter((finding) => finding.new));
  const named = run.inputs.fix?.length ? run.inputs.fix : undefined;
  const needed = (named ?? DEFAULT_CODEMODS).filter((codemod) => fresh.some((finding) => finding.fix === codemod));
  return needed.length > 0 && run.event.pull?.isOpen ? prove(named && needed, target, run, fresh) : undefined;
}

/** Applies the codemods in a copy of the commit. With `toClear`, the fix must clear one of those findings. */
async function prove(
  codemods: CodemodName[] | undefined,
  target: FixTarget,
  run: RunContext,
  toClear?: Finding[],
): Promise<FixProposal | undefined> {
  await ensureCommit(run.remote, target.baseSha);
  const access = { gitEnv: credentials(run.remote), log: workflowLog };
  return withCheckout(run.workspace, target.baseSha, access, async ({ root, workspace, servers }) => {
    const result = await fixWorkspace(workspace, servers, {
      codemods,
      verify: run.inputs.verify,
      inPlace: true,
      log: workflowLog,
    });
    print(renderSummary(result, { cwd: root, dryRun: false, verbose: false, byDefault: false }).trimEnd());
    if (result.files.length === 0) return undefined;
    if (result.proof.verdict !== "confirmed")
      throw new ToolsurfaceError(
        `After the fix, the server's list lacks an intended change (${result.proof.lines.join("; ")}). Run \`toolsurface fix\` in a terminal to look into it.`,
      );
    if (!hasEffect(result)) return decline("no client would notice it");
    const effect = compareProof(result, workspace.config);
    if (toClear && !toClear.some((finding) => isCleared(finding, result, effect)))
      return decline("it clears none of this pull request's new findings");
    const { message, ...description } = describeFix(result, effect, root, run.step);
    return { ...description, commit: await commitFix(root, target.baseSha, result.files, message) };
  });
}

function decline(reason: string): undefined {
  print(`The fix is not proposed, because ${reason}.`);
}

/** An edit that no client would notice, such as sorting a list that is in order already, is not worth a pull request. */
function hasEffect({ codemods, outcomes, settings, proof }: FixResult): boolean {
  return (
    codemods.some((codemod) => changesCalls(codemod, outcomes, settings)) ||
    proof.servers.some(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
  );
}

/** The report on the fixed servers, with the unfixed ones as their base. */
function compareProof({ proof }: FixResult, config: Config): Report {
  const sides = (when: "before" | "after") =>
    proof.servers.map((server) => ({ name: server.name, listing: storedListing(server[when]), notes: [] }));
  return analyseSides(sides("after"), sides("before"), config);
}

function isCleared({ rule, tools, fix }: Finding, { outcomes }: FixResult, after: Report): boolean {
  const remaining = after.servers.flatMap(({ findings }) => findings.filter((finding) => finding.rule === rule));
  const edits = outcomes.filter(({ codemod, status }) => codemod === fix && status === "changed");
  if (tools.length === 0) return edits.length > 0 && remaining.length === 0;
  // Some findings cannot be seen in a tool list, so their absence proves nothing. An edit must also have reached the
  // tool.
  return tools.some(
    (tool) =>
      !remaining.some((finding) => finding.tools.includes(tool)) &&
      edits.some((edit) => edit.central || edit.tools.length === 0 || edit.tools.includes(tool)),
  );
}
