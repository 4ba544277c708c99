// Where this very Action comes from, as the runner says. Nothing is known for `uses: ./path`.

/** Safe in any shell without quotes, and in a Markdown link. */
export const PLAIN_WORD = /^\w[\w./@-]*$/;

const GITHUB = "https://github.com";

function ownAction(): { server: string; repository: string; ref: string } | undefined {
  const { GITHUB_ACTION_REPOSITORY: repository = "", GITHUB_ACTION_REF: ref = "", GITHUB_SERVER_URL } = process.env;
  return PLAIN_WORD.test(repository) && PLAIN_WORD.test(ref)
    ? { server: GITHUB_SERVER_URL || GITHUB, repository, ref }
    : undefined;
}

/** The address by which npx installs this Action's package. The name `toolsurface` on npm is not ours. */
export function ownSource(): string | undefined {
  const own = ownAction();
  return (
    own &&
    (own.server === GITHUB
      ? `github:${own.repository}#${own.ref}`
      : `git+${own.server}/${own.repository}.git#${own.ref}`)
  );
}

/** The page of the rules, at the version that is running. */
export function rulesUrl(): string | undefined {
  const own = ownAction();
  return own && `${own.server}/${own.repository}/blob/${own.ref}/docs/rules.md`;
}
