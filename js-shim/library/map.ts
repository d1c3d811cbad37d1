// The types of `client.map()`.

import type { ErrorCode, MapSummary, PolicyVerdict } from "#glue/types.js";
import type { Answers, Content, Questions } from "./questions.ts";

/** Rows in memory, or else a file, a folder, a glob or a list of files. */
export type MapJob<Qs extends Questions = Questions> = MapOptions<Qs> &
  ({ rows: readonly Content[] } | { input: string | readonly string[] });

export interface MapOptions<Qs extends Questions = Questions> {
  /** The questions, or the path of a file of them. A policy brings its own. */
  questions?: Qs | string;
  model?: string;
  /** A .csv, .tsv or JSON Lines file for the results. A run with one can be resumed. */
  out?: string;
  /** What is judged, by default the whole row. */
  column?: string | readonly string[];
  /** The column that names each row. */
  id?: string;
  format?: "csv" | "tsv" | "jsonl" | "json" | "lines" | "files";
  noHeader?: boolean;
  /** The path of a policy file, which adds a verdict to each row. */
  policy?: string;
  /** What `min`, `max` and `top` go by: a question's id, or "id=option". */
  by?: string;
  min?: number;
  max?: number;
  top?: number;
  /** A file for the uncertain rows. */
  review?: string;
  reviewBelow?: number;
  /** Gives an `estimate`, and sends nothing. */
  dryRun?: boolean;
  concurrency?: number;
  maxSeconds?: number;
}

/** An `id` that is a number too long for JavaScript comes as a string of its digits. */
export type MapRow<Qs extends Questions = Questions> = { row: number; id: unknown } & (
  | { answers: Answers<Qs>; verdict?: PolicyVerdict; error?: undefined }
  | { error: { code: ErrorCode; message: string }; answers?: undefined; verdict?: undefined }
);

export interface MapResult<Qs extends Questions = Questions> extends MapSummary {
  /** Empty when they went to `out`. */
  results: MapRow<Qs>[];
}
