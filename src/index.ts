export type { FileChange, Outcome } from "../codemods/types.js";
export { analyseSnapshots } from "./analyse/analyse.js";
export { findCollisions } from "./analyse/collisions/index.js";
export { countTokens } from "./analyse/counts/tokens.js";
export { findChanges } from "./analyse/diff/changes.js";
export { type FailOn, failures } from "./analyse/gate.js";
export type { Job } from "./analyse/split/propose.js";
export { proposeSplit, type Split } from "./analyse/split/propose.js";
export { type AuditOptions, runAudit } from "./commands/audit/run.js";
export { captureServers } from "./commands/capture/capture.js";
export type { SourceOptions } from "./commands/capture/source-options.js";
export type { BaseCache, CachedBase, CheckOptions } from "./commands/check/options.js";
export { runCheck } from "./commands/check/run.js";
export { type FixOptions, type FixResult, runFix } from "./commands/fix/run.js";
export type { AnswerCache } from "./judge/cache.js";
export { judgeCollisions } from "./judge/judge-list.js";
export type { JudgeSettings } from "./judge/settings.js";
export type { Audit } from "./model/audit.js";
export type { Config, ServerEntry } from "./model/config/config.js";
export type { CodemodName, Level } from "./model/names.js";
export { readSnapshot, toSnapshot } from "./model/read-snapshot.js";
export type {
  CacheCause,
  CacheDiff,
  Change,
  ChangeKind,
  Collision,
  Counts,
  Finding,
  Judgement,
  Position,
  Report,
  ServerCounts,
  ServerReport,
  ToolSize,
} from "./model/report.js";
export type { Snapshot } from "./model/snapshot.js";
export { renderAudit } from "./render/audit.js";
export { renderChangelog } from "./render/changelog.js";
export { type MarkdownOptions, renderMarkdown } from "./render/markdown.js";
export { renderSarif } from "./render/sarif.js";
export { renderText } from "./render/text.js";
export { ToolsurfaceError } from "./shared/errors.js";
export type { Json } from "./shared/json.js";
export type { Log } from "./shared/log.js";
export { locateTools, type SuggestedFix, suggestFixes } from "./source/index.js";
