import type { ErrorCode } from "#glue/types.js";

/** As the core words it. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

/** Every failure. Its message names the cause and the next step, and never holds a key or the state. */
export class JevError extends Error {
  override readonly name = "JevError";
  readonly code: ErrorCode;
  /** The HTTP status, when the service refused the request. */
  declare readonly status?: number;
  /** How long the service asked to be left alone, when it said. */
  declare readonly retryAfterMs?: number;

  constructor({ message, code, ...details }: Failure) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
}
