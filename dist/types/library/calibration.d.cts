import type { Calibration } from "../core.cjs";
export interface Sample {
    label: boolean | 0 | 1;
    score: number;
    id?: string | undefined;
    /** What was judged. Samples with the same text count once. */
    text?: string | undefined;
}
export interface CalibrateOptions {
    minPrecision?: number;
    minRecall?: number;
    /** The only thresholds to consider. */
    thresholds?: readonly number[];
    /** How many cases could not be scored, for the report. */
    errors?: number;
}
export interface Case<Data> {
    id?: string | undefined;
    label: boolean;
    data: Data;
}
export interface ReplayOptions {
    /** 4 by default. */
    concurrency?: number;
    signal?: AbortSignal | undefined;
    /** Whether a failure ends the replay. The cases that had not started are then `skipped`. */
    stopOn?(error: unknown): boolean;
    describeError?(error: unknown): string;
}
export type Replayed<Data> = Case<Data> & {
    score?: number;
    error?: string;
    skipped: boolean;
};
/** Measures scores against labels, and recommends a threshold if held-out samples support one. */
export declare function calibrate(name: string, samples: readonly Sample[], options?: CalibrateOptions): Calibration;
export declare function formatCalibration(calibration: Calibration): string;
/** Scores each case with your own function, a few at a time. A case that fails gets an `error`, and never a score. */
export declare function replay<Data>(cases: readonly Case<Data>[], scoreOf: (data: Data, index: number) => number | Promise<number>, { concurrency, signal, stopOn, describeError }?: ReplayOptions): Promise<Replayed<Data>[]>;
/** The replayed cases that have a score, and the number that do not. */
export declare function samplesOf(results: readonly Replayed<unknown>[]): {
    samples: Sample[];
    errors: number;
};
