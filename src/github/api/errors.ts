import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { quote } from "../../shared/text/quote.js";

/** The HTTP status of a failed request, or 0 for any other error. Octokit reports a network failure as 500. */
export function statusOf(error: unknown): number {
  return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : 0;
}

/** A `catch` handler that turns the given HTTP statuses into undefined, and rethrows every other error. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!statuses.includes(statusOf(error))) throw error;
  };
}

/**
 * The kinds of pull request that get none of the repository's secrets. A fork's token is also read-only, whatever
 * `permissions` says.
 */
export type Outsider = "fork" | "dependabot";

/** Why something failed and what to do about it. Undefined for an error that we do not expect. */
export function explainFailure(error: unknown, outsider?: Outsider): string | undefined {
  if (error instanceof ToolsurfaceError) return error.message;
  const status = statusOf(error);
  if (!status) return undefined;
  const message = messageOf(error);
  if (status === 429 || /rate limit/i.test(message)) return "GitHub's rate limit was reached. Run the job again later.";
  if (status === 401) return "GitHub did not accept the token. Check the `github-token` input.";
  if (/not permitted to create or approve/i.test(message))
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
  if (status === 403 && /not accessible/i.test(message)) {
    const { url, method } = (error as { request: { url: string; method: string } }).request;
    const access = method === "GET" ? "read" : "write";
    if (outsider === "fork" && access === "write")
      return "GitHub gives pull requests from a fork a read-only token. To comment on them, use `mode: check` and `mode: publish`.";
    const permission = /\/git\/(refs?|trees|commits|blobs)\b/.test(url) ? "contents" : "pull-requests";
    const safer =
      outsider === "dependabot" && access === "write"
        ? " That would install the updated package in a job with write access. To avoid this, use `mode: check` and `mode: publish` instead."
        : "";
    return `The token lacks a permission: add \`${permission}: ${access}\` under \`permissions\` in the workflow.${safer}`;
  }
  if (!(error as { response?: unknown }).response) return "GitHub could not be reached. Run the job again.";
  return `GitHub answered ${status}: ${quote(message, 200)}.${status >= 500 ? " Run the job again." : ""}`;
}
