// Each program is one file. Shared chunks would make a run open dozens, which costs more than parsing unused code.
import { basename } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { AS_COMMONJS, COMMON_OPTIONS, useVendors } from "./vendors.js";

const COMMANDS = ["check", "capture", "fix", "split", "audit", "explain", "init"];

const AS_MODULE: BuildOptions = {
  format: "esm",
  // Bundled CommonJS libraries call `require`.
  banner: { js: 'const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
};

/** cli.js loads only the command that was asked for. As CommonJS, that loads Node's own modules on demand too. */
const commandsApart: Plugin = {
  name: "commands-apart",
  setup(bundler) {
    const filter = new RegExp(`^\\./(${COMMANDS.join("|")})\\.js$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path: basename(path, ".js"), namespace: "command" }));
    bundler.onResolve({ filter: /./, namespace: "command" }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: "command" }, ({ path }) => ({
      contents: `module.exports = require("./cli-${path}.cjs");`,
    }));
  },
};

/** Returns the files that went in. All bundles sit in dist/ itself, so each finds data/ and vendor/ the same way. */
export async function bundleCode(): Promise<string[]> {
  const builds: BuildOptions[] = [
    { ...AS_MODULE, entryPoints: { cli: "src/cli/main.ts" }, plugins: [commandsApart] },
    { ...AS_MODULE, entryPoints: { action: "src/action/main.ts", index: "src/index.ts" } },
    {
      ...AS_COMMONJS,
      entryPoints: Object.fromEntries(COMMANDS.map((name) => [`cli-${name}`, `src/cli/${name}.ts`])),
      outExtension: { ".js": ".cjs" },
    },
  ];
  const results = await Promise.all(
    builds.map((options) =>
      build({ ...COMMON_OPTIONS, outdir: "dist", plugins: [useVendors()], ...options, metafile: true }),
    ),
  );
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
