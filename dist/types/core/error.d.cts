import type { ErrorCode } from "../core.cjs";
/** An error as it comes from the core. */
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
    /** How long to wait before trying again, if the service said. */
    readonly retryAfterMs?: number;
    constructor({ message, code, ...details }: Failure);
}
