import type { Report } from "../model/report.js";
/** Release notes in Markdown. Throws if a server has no base, since "no changes" would be false. */
export declare function renderChangelog({ servers }: Report): string;
