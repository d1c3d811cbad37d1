import type { Edges } from "../core.cjs";
import type { Content } from "./questions.cjs";
/**
 * For a noul, a probability or a boolean. For a choice, a label. For a score, a level counted from 0, which may be a
 * fraction. For either, probabilities by label or level, of which those left out are 0. For a box, its edges.
 */
export type FakeAnswer = number | boolean | string | Readonly<Record<string, number>> | Edges;
/** The failures that a service can cause. */
export type FakeFailure = keyof typeof FAILURES;
/** Answers by question id, or the code to fail with. */
export type FakeReply = Readonly<Record<string, FakeAnswer>> | FakeFailure;
export interface SentQuestion {
    type: "noul" | "choice" | "score" | "box";
    instructions?: Content | null;
    criteria?: object;
}
/** A request as the service would get it: repaired, and with secrets replaced. */
export interface SentRequest {
    url: string;
    headers: Record<string, string>;
    model: string;
    state: Content;
    questions: Record<string, SentQuestion>;
}
export interface FakeFetch {
    (input: string | URL | Request, init?: RequestInit): Promise<Response>;
    /** In the order in which they came. */
    readonly requests: SentRequest[];
}
/** The status and the body of each. */
declare const FAILURES: {
    readonly "invalid-input": readonly [400, ""];
    readonly authentication: readonly [401, ""];
    readonly "no-credit": readonly [402, ""];
    readonly "content-blocked": readonly [403, '{"error":"flagged"}'];
    readonly configuration: readonly [404, ""];
    readonly timeout: readonly [408, ""];
    readonly "too-large": readonly [413, ""];
    readonly "rate-limited": readonly [429, ""];
    readonly unavailable: readonly [503, ""];
    readonly "invalid-response": readonly [200, "{}"];
};
/** A `fetch` for `createClient` that gives `reply`, or whatever a function gives for each request. */
export declare function fakeFetch(reply: FakeReply | ((request: SentRequest) => FakeReply | Promise<FakeReply>)): FakeFetch;
export {};
