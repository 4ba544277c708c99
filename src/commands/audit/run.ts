import { analyseMenu } from "../../analyse/audit.js";
import { checkRuleSettings } from "../../analyse/rules/index.js";
import type { Audit } from "../../model/audit.js";
import { loadConfig } from "../../model/config/load.js";
import type { Side } from "../../model/side.js";
import { givenServer } from "../../servers/find/find-servers.js";
import { captureInTurn } from "../../servers/mcp/turns.js";
import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import type { Json } from "../../shared/json.js";
import type { Log } from "../../shared/log.js";
import type { Env } from "../../shared/process/command.js";
import { withoutJudgeKey } from "../../shared/process/judge-key.js";
import { addSecretVariables } from "../../shared/secrets/known.js";
import { quote, quoteList } from "../../shared/text/quote.js";
import { forLog } from "../../shared/text/redact.js";
import { type ClientFile, readClientFile } from "./client-file.js";
import { toServerEntry } from "./entry.js";

export interface AuditOptions {
  /** A client's config. `-` is stdin. */
  file: string;
  /** A toolsurface.json, for its rule levels, clients and accepted pairs. Its servers are not started. */
  configFile?: string;
  /** Variables on top of the process's own. */
  env?: Env;
  /** The values of VS Code's `${input:ID}` variables, by id. */
  inputs?: Record<string, string>;
  /** Seconds for each server to start and list. */
  timeout?: number;
  log?: Log;
}

type Unlisted = Audit["unlisted"][number];

function reasonFor(error: unknown): string {
  if (!(error instanceof ToolsurfaceError)) return "It could not be started. The log says why.";
  if (!("status" in error) || (error.status !== 401 && error.status !== 403)) return error.message;
  return `It needs a login (HTTP ${error.status}), and toolsurface cannot reuse the client's login. To include it, give its entry an \`Authorization\` header with a token.`;
}

async function listServer(
  name: string,
  entry: Json | undefined,
  file: ClientFile,
  options: AuditOptions,
): Promise<Side | Unlisted> {
  const env = withoutJudgeKey({ ...process.env, ...options.env });
  const unset = new Set<string>();
  const notes = () =>
    unset.size > 0 ? [`No value is set for ${quoteList([...unset])}, so the server got an empty one.`] : [];
  try {
    const server = await toServerEntry(entry, { file, env, answers: options.inputs ?? {}, unset });
    const { target } = givenServer(file.workspace, { server: { ...server, timeout: options.timeout }, env });
    return { name, listing: await captureInTurn(target, {}), notes: notes() };
  } catch (error) {
    options.log?.info(forLog(`${quote(name)} was not listed. ${describeError(error)}`));
    return { name, reason: [reasonFor(error), ...notes()].join(" ") };
  }
}

/** Lists the servers of a client's config, and no others. One that fails is named, and the rest are still reported. */
export async function runAudit(options: AuditOptions): Promise<Audit> {
  addSecretVariables({ ...process.env, ...options.env });
  const file = await readClientFile(options.file);
  const config = options.configFile === undefined ? {} : await loadConfig(".", options.configFile);
  checkRuleSettings(config);
  options.log?.progress("Listing tools");
  const results = await Promise.all(
    file.entries.flatMap(({ name, entry, isDisabled }) => (isDisabled ? [] : listServer(name, entry, file, options))),
  );
  return {
    ...analyseMenu(
      results.filter((result) => "listing" in result),
      config,
    ),
    unlisted: results.filter((result) => "reason" in result),
    disabled: file.entries.filter(({ isDisabled }) => isDisabled).map(({ name }) => name),
  };
}
