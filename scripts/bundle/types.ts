import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { relativePath } from "../../src/shared/paths.js";

/** Writes dist/index.d.ts and the declarations that it reaches. */
export function writeTypes(): void {
  const emitted = mkdtempSync(join(tmpdir(), "toolsurface-types-"));
  try {
    const flags = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", emitted];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
    const reached = new Set([join("src", "index.d.ts")]);
    for (const file of reached) {
      const text = readFileSync(join(emitted, file), "utf8");
      const valibot = relativePath(dirname(file), "valibot.js");
      mkdirSync(join("dist/types", dirname(file)), { recursive: true });
      writeFileSync(join("dist/types", file), text.replaceAll('"valibot"', `"${valibot}"`));
      for (const [, target] of text.matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g))
        reached.add(join(dirname(file), `${target}.d.ts`));
    }
    // Config and Report are derived from their schemas, and users do not install valibot.
    cpSync("node_modules/valibot/dist/index.d.mts", "dist/types/valibot.d.ts");
    writeFileSync("dist/index.d.ts", 'export * from "./types/src/index.js";\n');
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
