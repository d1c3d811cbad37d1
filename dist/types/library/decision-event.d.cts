import type { ErrorCode, PolicyVerdict } from "../core.cjs";
import type { Decision } from "./questions.cjs";
/** The client's method that was called. */
export type Feature = "ask" | "map" | "calibrate" | "compare" | "resolve" | "judge";
export type Metadata = Readonly<Record<string, unknown>>;
/** It never holds the state or a key. */
export type DecisionEvent = {
    feature: Feature;
    elapsedMs: number;
    metadata: Metadata | undefined;
    /** From `ask` with a policy. */
    verdict?: PolicyVerdict;
} & ((Decision & {
    error?: undefined;
}) | ({
    error: {
        code: ErrorCode;
        message: string;
    };
} & {
    [Field in keyof Decision]?: undefined;
}));
export type OnDecision = (event: DecisionEvent) => unknown;
