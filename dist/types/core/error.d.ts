import type { ErrorCode } from "#glue/types.js";
/** As the core words it. */
export interface Failure {
    code: ErrorCode;
    message: string;
}
/** Every failure. Its message names the cause and the next step, and never holds a key or the state. */
export declare class JevError extends Error {
    readonly name = "JevError";
    readonly code: ErrorCode;
    /** The HTTP status, when the service refused the request. */
    readonly status?: number;
    /** How long the service asked to be left alone, when it said. */
    readonly retryAfterMs?: number;
    constructor({ message, code, ...details }: Failure);
}
