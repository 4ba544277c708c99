import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { RUNTIME_NAME } from "../../codemods/types.js";
import { CODEMOD_NAMES } from "../../src/model/names.js";
import { AS_COMMONJS, COMMON_OPTIONS, useVendors } from "./vendors.js";

const SHARED = "transforms.cjs";

const entryFor = (
  name: string,
): string => `// jscodeshift sends every file that a transform loads through Babel, which would take minutes on the TypeScript parser.
const { extensions } = require;
const hook = extensions[".cjs"];
extensions[".cjs"] = (module, file) => module._compile(require("node:fs").readFileSync(file, "utf8"), file);
try {
  module.exports = require("../${SHARED}").transformFor("${name}");
} finally {
  if (hook) extensions[".cjs"] = hook;
  else delete extensions[".cjs"];
}
`;

/** Writes a transform for each codemod, and the helper's source that all codemods copy. Returns the files that went in. */
export async function bundleCodemods(): Promise<string[]> {
  cpSync(`codemods/runtime/${RUNTIME_NAME}.ts`, `dist/${RUNTIME_NAME}.ts`);
  const { metafile } = await build({
    ...COMMON_OPTIONS,
    entryPoints: ["codemods/jscodeshift.ts"],
    ...AS_COMMONJS,
    outfile: `dist/${SHARED}`,
    plugins: [useVendors()],
  });
  mkdirSync("dist/jscodeshift", { recursive: true });
  for (const name of CODEMOD_NAMES) writeFileSync(`dist/jscodeshift/${name}.cjs`, entryFor(name));
  return Object.keys(metafile.inputs);
}
