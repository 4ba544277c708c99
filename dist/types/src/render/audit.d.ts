import type { Audit } from "../model/audit.js";
export declare function renderAudit(audit: Audit, { colour, width }?: {
    colour?: boolean | undefined;
    width?: number | undefined;
}): string;
