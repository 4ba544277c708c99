import { publish } from "../github/publish/publish.js";
import { annotate } from "../github/runner/annotations.js";
import { readEvent } from "../github/runner/event.js";
import { print } from "../github/runner/log.js";
import { describeError, messageOf, ToolsurfaceError } from "../shared/errors.js";
import { addSecretVariables } from "../shared/secrets/known.js";
import { check } from "./check.js";
import { readInputs } from "./inputs.js";

/** Exit codes are the command line's: 1 if `fail-on` matched, 2 if it could not run. */
async function run(): Promise<number> {
  try {
    addSecretVariables(process.env);
    const [event, inputs] = [readEvent(), readInputs()];
    if (inputs.mode !== "publish") return await check(inputs, event);
    await publish(inputs, event);
    return 0;
  } catch (error) {
    if (!(error instanceof ToolsurfaceError) || error.evidence) print(describeError(error));
    annotate("error", messageOf(error));
    return 2;
  }
}

const code = await run();
// A request that is no longer needed, such as a retry to the cache, must not keep the step waiting.
process.stdout.write("", () => process.exit(code));
