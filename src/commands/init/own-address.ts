import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { own } from "../../shared/json.js";
import { git } from "../../shared/process/git.js";
import { readJsonFile } from "../../shared/text/json-file.js";

export const ACTION_ADDRESS = /^[\w.-]+\/[\w./-]+@[\w./-]+$|^\.\/[\w./-]*$/;

function usesOf(address: unknown): string | undefined {
  const [, repository, ref] =
    /(?:^github:|[@/]github\.com[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?#([\w./-]+)$/.exec(String(address)) ?? [];
  return repository && `${repository}@${ref}`;
}

/** The `uses:` of this very copy: from npm's record of the install, or from the clone that it runs in. */
export async function findOwnAddress(): Promise<string | undefined> {
  const home = dirname(dirname(fileURLToPath(import.meta.url)));
  try {
    if (existsSync(join(home, ".git"))) {
      const commit = await git(home, ["rev-parse", "@{upstream}"]).catch(() => git(home, ["rev-parse", "HEAD"]));
      return usesOf(`${await git(home, ["config", "remote.origin.url"])}#${commit}`);
    }
    const installed = own(await readJsonFile(join(dirname(home), ".package-lock.json")), "packages");
    return usesOf(own(own(installed, `node_modules/${basename(home)}`), "resolved"));
  } catch {
    return undefined;
  }
}
