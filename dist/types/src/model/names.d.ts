/** Gravest first. */
export declare const LEVELS: readonly ["error", "warning", "note"];
export type Level = (typeof LEVELS)[number];
export declare const CODEMOD_NAMES: readonly ["close-schemas", "sort-tools", "spotlight", "cache-hints"];
export type CodemodName = (typeof CODEMOD_NAMES)[number];
