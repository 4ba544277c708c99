import type { SourceOptions } from "../commands/check/options.js";
import { findServers } from "../servers/find/find-servers.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { quoteList } from "../shared/text/quote.js";

/** Refuses a config with several servers before any is started. `why` opens the message. */
export async function withOneServer(options: SourceOptions, why: string): Promise<SourceOptions> {
  const servers = options.file === undefined ? await findServers(options) : undefined;
  if (servers && servers.length > 1)
    throw new ToolsurfaceError(
      `${why}, and the config names ${quoteList(servers.map(({ name }) => name))}. Choose one with --server NAME.`,
    );
  return { ...options, servers };
}
