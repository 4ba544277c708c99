import type { Rule } from "./rule.js";
/** In the order of the docs and of reports. */
export declare const RULES: readonly Rule[];
