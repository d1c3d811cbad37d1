import type { ErrorCode } from "#glue/types.js";

/** An error as it comes from the core. */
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
  /** How long to wait before trying again, if the service said. */
  declare readonly retryAfterMs?: number;

  constructor({ message, code, ...details }: Failure) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
}
