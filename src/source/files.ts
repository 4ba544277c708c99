import { readFileSync, statSync } from "node:fs";
import { isBundle, listSourceFiles } from "../../codemods/project/source-files.js";
import { relativePath } from "../shared/paths.js";
import { decodeText } from "../shared/text/decode.js";

export interface SourceText {
  /** Relative to the folder that was read, with forward slashes. */
  file: string;
  text: string;
}

const NOT_SOURCE_FOLDER =
  /^(vendor|third[-_]party|venv|site-packages|dist|build|out|target|obj|docs?|(.*[-_.])?tests?|specs?|e2e|evals?|__\w+__|fixtures?|testdata|mocks?)$/i;
const NOT_SOURCE_FILE = /^test_|^conftest\.|[._-](tests?|spec|min|d|e2e|eval|bench)\.\w+$|[a-z](Tests?|IT)\.\w+$/;
/** Larger files are bundles or generated code. */
const LARGEST_FILE = 2 * 1024 * 1024;

/** False for tests, docs, dependencies and build output, where a tool's name defines nothing. */
export function isSourcePath(path: string): boolean {
  const steps = path.split("/");
  const name = steps.pop() ?? "";
  // Under `tools`, a folder named `docs` or `build` holds the tools of that subject.
  const toolsAt = steps.findIndex((step) => /^tool(set)?s$/i.test(step));
  const isOutside = (step: string, at: number): boolean =>
    NOT_SOURCE_FOLDER.test(step) && (toolsAt < 0 || at < toolsAt || /test|mock|fixture|^__/i.test(step));
  return !NOT_SOURCE_FILE.test(name) && !steps.some(isOutside);
}

/**
 * The source files under a folder that git does not ignore. An unreadable file is skipped, since we only lose a
 * position.
 */
export function readSources(dir: string, wanted?: RegExp): SourceText[] {
  const orNone = <T>(read: () => T[]): T[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  return orNone(() => listSourceFiles(dir, wanted)).flatMap((path) =>
    orNone(() => {
      const file = relativePath(dir, path);
      if (!isSourcePath(file) || statSync(path).size > LARGEST_FILE) return [];
      const text = decodeText(readFileSync(path));
      return isBundle(file, text) ? [] : [{ file, text }];
    }),
  );
}
