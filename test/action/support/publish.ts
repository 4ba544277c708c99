import { tempDir } from "../../support/run.js";

/** Runs `mode: publish` for a pull request's finished run, in a folder that holds only downloaded files. */
export function publish({ runAction, firstPush }, { pull }, files, { event = "pull_request", ...inputs } = {}) {
  const { sha: head_sha, ref: head_branch, repo: head_repository } = pull.head;
  const payload = { workflow_run: { event, head_sha, head_branch, head_repository, pull_requests: [] } };
  const finished = { ...firstPush, name: "workflow_run", payload };
  return runAction(finished, { mode: "publish", command: "echo > ran", ...inputs }, { workspace: tempDir(files) });
}

export const artifact = (report) => ({ "toolsurface/toolsurface-report.json": report });
