import type { Report } from "../model/report.js";
/** SARIF 2.1.0, with one result for each finding and tool. */
export declare function renderSarif(report: Report): string;
