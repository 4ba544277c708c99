import type { Collision, Judgement } from "../model/report.js";
import { type JudgeSurroundings } from "./judge.js";
import { type JudgeSettings } from "./settings.js";
/** `findCollisions` with a language model as a second reader. If that fails, `judge.failure` says why. */
export declare function judgeCollisions(tools: readonly unknown[], given: JudgeSettings, surroundings?: JudgeSurroundings): Promise<{
    collisions: Collision[];
    judge: Judgement;
}>;
