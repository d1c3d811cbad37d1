import type { ErrorCode, MapSettings, MapSummary, PolicyVerdict } from "../core.cjs";
import type { Answers, Content, Questions } from "./questions.cjs";
/** Rows in memory, or else a file, a folder, a glob or a list of files. */
export type MapJob<Qs extends Questions = Questions> = MapOptions<Qs> & ({
    rows: readonly Content[];
} | {
    input: string | readonly string[];
});
export interface MapOptions<Qs extends Questions = Questions> extends MapSettings {
    /** The questions, or the path of a file of them. A policy brings its own. */
    questions?: Qs | string;
    model?: string;
}
/** An `id` that is a number too long for JavaScript comes as a string of its digits. */
export type MapRow<Qs extends Questions = Questions> = {
    row: number;
    id: unknown;
    /** With a learned policy, the model that answered. */
    model?: string;
    /** Present when a learned policy has seen nothing like the row. The verdict is then "review". */
    unfamiliar?: true;
} & ({
    answers: Answers<Qs>;
    verdict?: PolicyVerdict;
    error?: undefined;
    skipped?: undefined;
} | {
    error: {
        code: ErrorCode;
        message: string;
    };
    answers?: undefined;
    verdict?: undefined;
    skipped?: undefined;
} | {
    skipped: "blank";
    answers?: undefined;
    verdict?: undefined;
    error?: undefined;
});
export interface MapResult<Qs extends Questions = Questions> extends MapSummary {
    /** Empty when they went to `out`. */
    results: MapRow<Qs>[];
}
