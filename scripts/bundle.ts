// Builds dist/, and the generated files of src/shared/data. With --quick, only our own code is rebuilt.
import { chmodSync, cpSync, existsSync, rmSync } from "node:fs";
import { bundleCode } from "./bundle/code.js";
import { writeConfigSchema } from "./bundle/config-schema.js";
import { bundleCodemods } from "./bundle/jscodeshift.js";
import { writeLicences } from "./bundle/licences.js";
import { writeTypes } from "./bundle/types.js";
import { writeValidators } from "./bundle/validators.js";
import { bundleVendors } from "./bundle/vendors.js";
import { writeVocabulary } from "./bundle/vocabulary.js";

const quick = process.argv.includes("--quick") && existsSync("dist/vendor");

if (!quick) rmSync("dist", { recursive: true, force: true });
const dataInputs = quick ? [] : [...(await writeValidators()), writeVocabulary()];
cpSync("src/shared/data", "dist/data", { recursive: true });

const ownInputs = [...(await bundleCode()), ...(await bundleCodemods())];
chmodSync("dist/cli.js", 0o755);

if (!quick) {
  writeLicences([...ownInputs, ...dataInputs, ...(await bundleVendors())]);
  writeTypes();
  writeConfigSchema();
}
