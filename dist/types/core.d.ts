/**
 * What kind of failure this is. The names are stable.
 */
export type ErrorCode = "invalid-input" | "too-large" | "configuration" | "no-credential" | "authentication" | "no-credit" | "content-blocked" | "rate-limited" | "unavailable" | "timeout" | "cancelled" | "invalid-response" | "budget" | "disabled";
/**
 * A rectangle, as fractions of the image's height and width.
 */
export interface Edges {
    top: number;
    bottom: number;
    left: number;
    right: number;
}
/**
 * Tokens, in the API's own shape. An answer from the cache used none.
 */
export interface Usage {
    input_tokens: number;
    output_tokens: number;
    /**
     * In US dollars, from services that report it.
     */
    cost?: number;
}
/**
 * How an answer was obtained.
 */
export interface Receipt {
    /**
     * The id of the service that answered, or "custom".
     */
    service: string;
    requestId: string | null;
    /**
     * Requests sent, retries included.
     */
    attempts: number;
    elapsedMs: number;
    /**
     * Estimated, in US dollars. Null when the price is unknown or a failed attempt may have been billed.
     */
    costUsd: number | null;
    cached: boolean;
    /**
     * How many secrets were replaced before sending.
     */
    redactions: number;
    /**
     * The ids of questions whose answer leads by 0.05 or less.
     */
    nearTies: string[];
    /**
     * Present when several calls shared one request, with their number. `usage` and the cost are then this call's share.
     */
    sharedBy?: number;
    /**
     * Present when the model's probabilities are not calibrated.
     */
    uncalibrated?: boolean;
    /**
     * Things that the operator should know, such as a damaged ledger that was set aside.
     */
    warnings?: string[];
}
export interface MapSummary {
    rows: number;
    answered: number;
    failed: number;
    /**
     * Rows that the run stopped before.
     */
    pending: number;
    /**
     * Answers obtained in this run.
     */
    asked: number;
    /**
     * Rows that an earlier run had answered.
     */
    reused: number;
    /**
     * Rows that share the request of an identical one.
     */
    duplicates: number;
    /**
     * Rows that the policy sends to review, or whose probability is below `reviewBelow`.
     */
    uncertain: number;
    /**
     * Rows in the output.
     */
    written: number;
    out: string | null;
    review: string | null;
    /**
     * The versions that answered.
     */
    models: string[];
    /**
     * For each question, how many rows got each answer.
     */
    counts: Record<string, Record<string, number>>;
    verdicts: { accept?: number; reject?: number; review?: number };
    leastCertain: string[];
    /**
     * The first few.
     */
    failures: string[];
    inputTokens: number;
    /**
     * Estimated, for this run. Null when it is not known.
     */
    costUsd: number | null;
    /**
     * Requests that were refused for their rate and sent again.
     */
    rateLimited: number;
    redactions: number;
    elapsedMs: number;
    notes: string[];
    /**
     * Present in a dry run.
     */
    estimate?: MapEstimate;
    /**
     * Why it stopped early.
     */
    error?: { code: ErrorCode; message: string };
}
export interface MapEstimate {
    requests: number;
    /**
     * On the high side: prose takes about half as many.
     */
    inputTokens: number;
    costUsd: number | null;
    /**
     * At 80 and at 20 requests a second. Null for a model that runs on your own machine.
     */
    seconds: [number, number] | null;
    /**
     * The start of what would be judged for the first row.
     */
    firstState: string;
}
export type PolicyVerdict = "accept" | "reject" | "review";
/**
 * A figure that the rows cannot give is left out.
 */
export interface Calibration {
    name: string;
    scored: number;
    positives: number;
    negatives: number;
    /**
     * Rows that have a label and no score.
     */
    errors: number;
    auc?: number;
    /**
     * The sweep, lowest threshold first.
     */
    rows: SweepRow[];
    recommended?: Recommendation;
    /**
     * Up to 100 positives under the recommended threshold, lowest first.
     */
    missed: Miss[];
    /**
     * Up to 100 negatives at or above it, highest first.
     */
    flagged: Miss[];
    /**
     * Why nothing is recommended.
     */
    reason?: string;
    /**
     * The best threshold on all rows at once. Nothing was held out, so it is no recommendation.
     */
    best?: SweepRow;
    aucInterval?: [number, number];
    averagePrecision?: number;
    brier?: number;
    /**
     * Expected calibration error, over `bins`.
     */
    ece?: number;
    /**
     * The surest mistakes.
     */
    worst: Miss[];
    bins: Bin[];
    /**
     * Recall as x and precision as y.
     */
    precisionRecall: CurvePoint[];
    /**
     * The share of rows decided as x, and the error among them as y.
     */
    coverageError: CurvePoint[];
    /**
     * For a choice or a score, where a positive is a row that the model got right.
     */
    accuracy?: number;
    /**
     * For a score, in levels.
     */
    meanAbsoluteError?: number;
    classes: Class[];
    /**
     * Rows that were left out for lack of a label.
     */
    unlabelled: number;
    /**
     * The version that answered.
     */
    model?: string;
    /**
     * From the library: what `formatCalibration` gives.
     */
    text?: string;
}
/**
 * A row is flagged when its score is at or above the threshold.
 */
export interface SweepRow {
    threshold: number;
    flagged: number;
    tp: number;
    fp: number;
    fn: number;
    tn: number;
    precision?: number;
    recall?: number;
    flagRate: number;
    f1: number;
}
/**
 * The threshold at which to accept, with its counts on all rows.
 */
export interface Recommendation extends SweepRow {
    heldOut: HeldOut;
    /**
     * Scores between this and the threshold go to review. Without it, all under the threshold do.
     */
    reject?: Rejection;
}
/**
 * A share, with its 95% Wilson interval.
 */
export interface Rate {
    count: number;
    of: number;
    value?: number;
    low: number;
    high: number;
}
export interface Rejection {
    /**
     * Reject at or below this.
     */
    at: number;
    /**
     * The share of rejected held-out rows that are negatives.
     */
    correct: Rate;
}
/**
 * Measured on rows that had no part in choosing the thresholds.
 */
export interface HeldOut {
    rows: number;
    precision: Rate;
    recall: Rate;
    /**
     * The share of rows that is neither accepted nor rejected.
     */
    review: Rate;
}
export interface Miss {
    /**
     * Counted from 1.
     */
    row: number;
    id?: string;
    label: boolean;
    score: number;
    /**
     * For a choice or a score, what was answered and what was right.
     */
    detail?: string;
}
export interface Bin {
    from: number;
    to: number;
    count: number;
    meanScore: number;
    /**
     * The share of positives.
     */
    observed: number;
}
export interface CurvePoint {
    threshold: number;
    x: number;
    y: number;
}
/**
 * An option or a level: how many rows have it as their label, were given it, and both.
 */
export interface Class {
    name: string;
    labelled: number;
    answered: number;
    correct: number;
}
export interface Resolution {
    /**
     * The chosen candidate's id, or null if none matches.
     */
    id: string | null;
    probability: number;
    /**
     * By candidate id, and for "none".
     */
    probabilities: Record<string, number>;
    confidence: number;
    /**
     * The runner-up is within 0.05, so asking again could choose it.
     */
    nearTie: boolean;
    model: string;
    usage: Usage;
    receipt: Receipt;
}
export interface Judgment {
    /**
     * "review" means that the claim holds with a flag. Only "pass" is a pass.
     */
    verdict: "pass" | "review" | "fail";
    /**
     * The probability that the page shows the claim to be true.
     */
    holds: number;
    /**
     * The probability, asked separately, that the page shows something against it.
     */
    contradicted: number;
    flags: ("low-confidence" | "contradiction")[];
    model: string;
    usage: Usage;
    receipt: Receipt;
}
export interface Caps {
    requests: number | null;
    inputTokens: number | null;
    usd: number;
}
export interface Considered {
    source: string;
    found: string;
}
/**
 * What a call would do now, and why. Nothing is sent, so it does not say that a key works.
 */
export interface Status {
    version: string;
    /**
     * Why a call would fail before it is sent.
     */
    problem: { code: ErrorCode; message: string } | null;
    /**
     * How a real call went, if one was made.
     */
    tested: string | null;
    service: string;
    url: string;
    model: string | null;
    endpointFrom: string;
    keyFrom: string | null;
    /**
     * Every place that can name an endpoint or hold a key, in order of precedence.
     */
    sources: Considered[];
    caps: Caps;
    today: Spend | null;
    /**
     * Null when spend is kept in memory.
     */
    ledger: string | null;
    notices: string[];
}
export interface Spend {
    requests: number;
    failures: number;
    inputTokens: number;
    outputTokens: number;
    usd: number;
    /**
     * Requests that are counted at an upper bound, because their real cost is not known.
     */
    estimated: number;
}
export interface DaySpend extends Spend {
    /**
     * The local date, such as "2027-01-02".
     */
    date: string;
}
export interface FeatureSpend extends Spend {
    service: string;
    model: string;
    feature: string;
}
export interface UsageReport {
    today: Spend;
    caps: Caps;
    /**
     * Days with any use, oldest first.
     */
    days: DaySpend[];
    /**
     * The same period by service, model and feature.
     */
    features: FeatureSpend[];
    notices: string[];
}
export interface ModelInfo {
    name: string;
    description: string;
    /**
     * For input tokens. Null when unknown.
     */
    usdPerMillion: number | null;
    /**
     * The most that the state and the longest question may hold. Null when unknown.
     */
    stateTokens: number | null;
    /**
     * The service itself listed it just now. TypeSafe lists only its aliases.
     */
    listed: boolean;
}
/**
 * What the service lists, together with what our catalog knows of it.
 */
export interface Models {
    service: string;
    defaultModel: string;
    models: ModelInfo[];
    /**
     * When prices and limits were last compared with `source`.
     */
    checked: string;
    source: string;
    /**
     * Why the service's own list is missing.
     */
    unlistedBecause: string | null;
}
export interface Settings {
    /** Who answers: typesafe (the default), openrouter, vercel, cloudflare, kev, ollama, llamacpp, or embedded, which needs no key and no server. */
    service?: string | undefined;
    /** Another address to ask: an origin, an API root or the full /systemone path. */
    baseUrl?: string | undefined;
    /** The key for the service or base URL set here. It is sent nowhere else. */
    apiKey?: string | undefined;
    /** The name of the variable or stored credential that holds the key for the service or base URL set here. */
    apiKeyRef?: string | undefined;
    /** The account id, for Cloudflare only. */
    accountId?: string | undefined;
    /** The model to ask unless a call names another (default: the service's own, such as jev-latest). */
    model?: string | undefined;
    /** How long a call may take, retries included (default 30000, and 300000 for the embedded model). */
    timeoutMs?: number | undefined;
    /** How often to try again after a rate limit, a server error or a broken connection (default 2). */
    maxRetries?: number | undefined;
    /** Allow requests of up to 262,000 tokens, which are slower and less accurate. */
    longContext?: boolean | undefined;
    /** Answer an identical request from the cache (default on). */
    cache?: boolean | undefined;
    /** Replace keys, tokens and secret variables' values before sending (default on). */
    redact?: boolean | undefined;
    /** Further values to replace before sending. */
    secrets?: readonly string[] | undefined;
    /** The most requests to send in a day (default: no cap; 0 allows none). */
    maxRequestsPerDay?: number | undefined;
    /** The most input tokens to use in a day (default: no cap; 0 allows none). */
    maxInputTokensPerDay?: number | undefined;
    /** The most to spend in a day (default 1; 0 allows only free services). */
    maxUsdPerDay?: number | undefined;
    /** Keep the ledger and cache on disk: true for the folder shared with the CLI and the hosts, or a folder's path. */
    store?: boolean | string | undefined;
}
export type CallSettings = Pick<Settings, "timeoutMs" | "maxRetries" | "cache" | "secrets">;
