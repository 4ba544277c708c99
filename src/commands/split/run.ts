import { proposeSplit, type Split } from "../../analyse/split/propose.js";
import { readTools } from "../../model/tool.js";
import { openWorkspace } from "../../servers/find/workspace.js";
import { nameOf, readTextFile } from "../../shared/text/json-file.js";
import { captureOne } from "../capture/capture.js";
import type { SourceOptions } from "../capture/source-options.js";
import { parseJobs } from "./jobs.js";

/** Lists one server and divides its tools by the jobs in `jobsFile`. */
export async function runSplit(options: SourceOptions, jobsFile: string): Promise<Split> {
  const [text, workspace] = await Promise.all([readTextFile(jobsFile), openWorkspace(options)]);
  const { tools } = await captureOne(options, "split works on one server at a time", workspace);
  const names = readTools(tools).map(({ name }) => name);
  return proposeSplit(tools, await parseJobs(text, nameOf(jobsFile), names), workspace.config.ignorePairs);
}
