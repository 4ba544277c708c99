import type { Config } from "../../model/config/config.js";
import type { Library } from "../../model/library.js";
import type { CodemodName, Level } from "../../model/names.js";
import type { Collision, Counts, Refusal } from "../../model/report.js";
import type { Listing } from "../../model/snapshot.js";
import type { Tool } from "../../model/tool.js";
import type { Drift } from "../diff/drift.js";
import type { Advice } from "./advice.js";
import type { Client } from "./clients.js";
import type { Definition } from "./definition.js";
/** One side of a comparison, with all the evidence gathered about it. */
export interface Subject {
    /** As in the report. */
    name: string;
    /** What the project's files say that the server is written with. */
    library?: Library;
    listing: Listing;
    tools: Tool[];
    counts: Counts;
    drifts: Drift[];
    collisions: Collision[];
    /** Tools that are not spotlighted, in a project that spotlights others. */
    unwrappedTools: string[];
}
export interface Base extends Subject {
    /** The head's name for each tool that the change renamed. */
    renames: Map<string, string>;
}
export interface Settings {
    /** The clients whose limits count. */
    clients: Client[];
    budgets: NonNullable<Config["budgets"]>;
    /** Whether this side's list follows 2026-07-28 or later. */
    modern: boolean;
}
/** One place that breaks a rule. */
export interface Fault {
    /** Within the tool's definition, or within the result for a fault of the whole server. */
    path: string;
    /** Tells apart a rule's kinds of fault. Faults with the same cause become one finding. */
    cause?: string;
    /** Where it is not the rule's level. */
    level?: Level;
    fix?: CodemodName;
    refusal?: Refusal;
    /** The rule cannot judge this place. It is not reported, and the same fault on the other side is neither new nor resolved. */
    isUncertain?: boolean;
    /** Added to the message when the server's library is known. */
    advice?: Advice;
    /** Paths at which other rules would only report this fault again. */
    covers?: string[];
    /** What the message quotes for this place, where that is not its path. */
    label?: string;
    /** Replaces the rule's `resolution`, for a sentence that names this fault's client or limit. */
    resolution?: string;
    /** The finding's message comes from its first fault. `where` quotes the labels or paths of all its faults. */
    message(where: string): string;
}
export interface ListFault extends Fault {
    /** Absent for a fault of the whole server. */
    tool?: string;
    /** A second tool that shares the fault. */
    otherTool?: string;
    /** Used instead of the tool and path to match this fault with one on the base. */
    identity?: string;
    /** Tells apart several faults at one path, when they are looked for on the base. */
    detail?: string;
    /** The size of the fault. One that the base had counts as new again if this grew. */
    amount?: number;
}
export interface Rule {
    id: string;
    /** The gravest level at which it reports. */
    level: Level;
    summary: string;
    /** A matter of style, which is only a note in an added tool if most of the server's tools do the same. */
    isStyle?: true;
    /** What is better once a fault is cleared, as a sentence. `where` is as in a message, and `tools` are the head's. */
    resolution?(where: string, tools: Tool[]): string;
    /** Depends on the definition and the settings alone, so an unchanged tool is checked once for both sides. */
    checkTool?(tool: Definition, settings: Settings): Iterable<Fault>;
    /** `base` is given only while the head is checked. */
    checkList?(subject: Subject, settings: Settings, base?: Base | null): Iterable<ListFault>;
}
