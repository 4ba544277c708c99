// The fixed lists of names that configs, reports and flags share.

/** Gravest first. */
export const LEVELS = ["error", "warning", "note"] as const;
export type Level = (typeof LEVELS)[number];

export const CODEMOD_NAMES = ["close-schemas", "sort-tools", "spotlight", "cache-hints"] as const;
export type CodemodName = (typeof CODEMOD_NAMES)[number];
