// Looks up tools in a project's source. The TypeScript parser is loaded only when a text search is not enough.
export { findHomeFile, locateTools } from "./locate.js";
export { unwrappedTools } from "./spotlighting.js";
export { type SuggestedFix, suggestFixes } from "./suggestions.js";
