import type { Config } from "../model/config/config.js";
/** The tools among `names` whose handlers lack `spotlight`, in a package that uses it for other tools. */
export declare function unwrappedTools(dir: string, names: readonly string[], config: Config): Promise<string[]>;
