import type { CalibrateSettings, Calibration, CompareSettings, LearnSettings, MapSummary, ReadingSettings } from "../core.cjs";
import type { Content, Questions } from "./questions.cjs";
/** Rows in memory, or else one file or several. */
export type LabelledRows = ReadingSettings & ({
    rows: readonly Content[];
} | {
    input: string | readonly string[];
});
export type CalibrateJob = LabelledRows & CalibrateSettings & {
    /** The questions, or the path of a file of them. A policy brings its own, and ready scores need none. */
    questions?: Questions | string;
    model?: string;
};
export interface CalibrateResult extends Calibration {
    /** The paths that were written. */
    report: string | null;
    policy: string | null;
    /** What it took to answer the rows, or in a dry run would take. */
    run?: MapSummary;
}
export type LearnJob = LabelledRows & LearnSettings & {
    /** The questions, or the path of a file of them. Without one, the labels are the options. */
    questions?: Questions | string;
};
export interface LearnResult extends Omit<CalibrateResult, "run"> {
    encoder: string;
    /** The options that need more examples, the neediest first. */
    needsExamples: string[];
    /** Without `save`, the policy itself. It is absent if the rows support none, and `reason` then says why. */
    learned?: {
        readonly jevPolicy: number;
        readonly model: string;
    };
}
/** The sides are the outputs in `answers`, and then each of `questions` put to each of `models`. */
export type CompareJob = LabelledRows & CompareSettings & {
    /** Each is a set of questions, or the path of a file of them. */
    questions?: Questions | string | readonly (Questions | string)[];
    models?: readonly string[];
};
