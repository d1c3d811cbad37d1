// Calibration for programs, with the names and shapes that dsh-jev has.

import { failures } from "#glue/constants.js";
import type { Calibration } from "#glue/types.js";
import { encode } from "../core/encode.ts";
import { JevError } from "../core/error.ts";
import { enter } from "../core/runtime.ts";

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

export type Replayed<Data> = Case<Data> & { score?: number; error?: string; skipped: boolean };

/** A typed array would read null or "" as 0. */
const asNumber = (value: unknown) => (typeof value === "number" || typeof value === "boolean" ? +value : Number.NaN);

/** Measures scores against labels, and recommends a threshold if held-out samples support one. */
export function calibrate(name: string, samples: readonly Sample[], options: CalibrateOptions = {}): Calibration {
  const labels = new Float64Array(samples.length);
  const scores = new Float64Array(samples.length);
  for (let index = 0; index < samples.length; index++) {
    labels[index] = asNumber(samples[index]?.label);
    scores[index] = asNumber(samples[index]?.score);
  }
  const texts = samples.some((sample) => sample?.text)
    ? Array.from(samples, (sample) => String(sample?.text ?? ""))
    : [];
  const [title, targets] = [String(name), encode({ ...options, texts })];
  const idOf = (row: number) => samples[row - 1]?.id?.toString();
  const outcome = enter((core) => core.calibrate(title, labels, scores, targets, idOf));
  if (typeof outcome !== "string") throw new JevError(outcome);
  return JSON.parse(outcome);
}

export function formatCalibration(calibration: Calibration): string {
  if (typeof calibration?.text === "string") return calibration.text;
  throw new JevError(failures.notACalibration);
}

/** Scores each case with your own function, a few at a time. A case that fails gets an `error`, and never a score. */
export async function replay<Data>(
  cases: readonly Case<Data>[],
  scoreOf: (data: Data, index: number) => number | Promise<number>,
  { concurrency = 4, signal, stopOn, describeError }: ReplayOptions = {},
): Promise<Replayed<Data>[]> {
  const results: Replayed<Data>[] = cases.map((item) => ({ ...item, error: "It was not started.", skipped: true }));
  const waiting = cases.entries();
  let isStopped = false;

  async function work(): Promise<void> {
    for (const [index, item] of waiting) {
      if (isStopped || signal?.aborted) return;
      try {
        results[index] = { ...item, score: await scoreOf(item.data, index), skipped: false };
      } catch (thrown) {
        const error = describeError?.(thrown) ?? (thrown instanceof Error ? thrown.message : String(thrown));
        results[index] = { ...item, error, skipped: false };
        isStopped ||= stopOn?.(thrown) ?? false;
      }
    }
  }

  await Promise.all(Array.from({ length: Math.max(1, Math.min(concurrency, cases.length)) || 1 }, work));
  return results;
}

/** The replayed cases that have a score, and the number that do not. */
export function samplesOf(results: readonly Replayed<unknown>[]): { samples: Sample[]; errors: number } {
  const samples = results.flatMap(({ id, label, score, data }) =>
    score !== undefined && Number.isFinite(score)
      ? [{ id, label, score, ...(typeof data === "string" && { text: data }) }]
      : [],
  );
  return { samples, errors: results.length - samples.length };
}
