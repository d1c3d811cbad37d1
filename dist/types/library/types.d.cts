import type { CallSettings, Comparison, Judgment, Models, Resolution, Settings, Status, UsageReport } from "../core.cjs";
import type { JudgeRequest, ResolveRequest } from "./browsing.cjs";
import type { OnDecision } from "./decision-event.cjs";
import type { CalibrateJob, CalibrateResult, CompareJob, LearnJob, LearnResult } from "./labelled.cjs";
import type { MapJob, MapResult } from "./map.cjs";
import type { AskRequest, Decision, PolicyDecision, PolicyRequest, Questions } from "./questions.cjs";
export type * from "../core.cjs";
export type * from "./browsing.cjs";
export type * from "./decision-event.cjs";
export type * from "./labelled.cjs";
export type * from "./map.cjs";
export type * from "./questions.cjs";
export interface ClientOptions extends Settings {
    /** Sends every request in place of the runtime's own. */
    fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
    /** Is told of each decision and each failure, in the caller's async context. What it throws is ignored. */
    onDecision?: OnDecision | undefined;
}
export interface CallOptions extends CallSettings {
    signal?: AbortSignal | undefined;
    /** Goes to `onDecision` as it is, and is never sent. */
    metadata?: object | undefined;
}
export interface Client {
    /** Asks about one state, and gives the verdict of a policy: accept, reject or review. */
    ask<const Qs extends Questions>(request: PolicyRequest<Qs>, options?: CallOptions): Promise<PolicyDecision<Qs>>;
    /** Asks questions about one state. Rejects with a `JevError`, and never with a made-up answer. */
    ask<const Qs extends Questions>(request: AskRequest<Qs>, options?: CallOptions): Promise<Decision<Qs>>;
    /** Asks the same questions about many rows. A row that fails gets an `error`, and the rest go on. */
    map<const Qs extends Questions>(job: MapJob<Qs>, options?: CallOptions): Promise<MapResult<Qs>>;
    /** Finds thresholds from labelled rows, or checks a saved policy on them, as `jev calibrate` does. */
    calibrate(job: CalibrateJob, options?: CallOptions): Promise<CalibrateResult>;
    /** Learns a local model from rows that people labelled, as `jev learn` does. It needs Node. */
    learn(job: LearnJob, options?: Pick<CallOptions, "signal">): Promise<LearnResult>;
    /** Tells which wording, model or finished output is right more often on labelled rows. */
    compare(job: CompareJob, options?: CallOptions): Promise<Comparison>;
    /** Picks the element of a page that a sentence means, or none. */
    resolve(request: ResolveRequest, options?: CallOptions): Promise<Resolution>;
    /** Judges a claim about the text of a page. */
    judge(request: JudgeRequest, options?: CallOptions): Promise<Judgment>;
    /** The service's models, with prices and limits where they are known. */
    models(): Promise<Models>;
    /** Which service and key a call would use, and why. It sends nothing. */
    status(): Promise<Status>;
    /** Spend by day, as this client's store has counted it. */
    usage(options?: {
        days?: number;
    }): Promise<UsageReport>;
}
