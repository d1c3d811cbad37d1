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
    /**
     * How the input was read: its format, header, rows and judged columns.
     */
    read: string;
    rows: number;
    answered: number;
    failed: number;
    /**
     * Rows that the run stopped before.
     */
    pending: number;
    /**
     * Rows that were skipped because what is judged in them is empty.
     */
    blank: number;
    /**
     * Rows with a person's answer.
     */
    labelled: number;
    /**
     * Present with a learned policy: the distinct rows that its model judged in this run.
     */
    judgedLocally?: number;
    /**
     * Present with `escalate`: the rows that the learned model is unsure of, and leaves to the service.
     */
    escalated?: number;
    /**
     * Uncertain rows that are unlike those that a learned policy was made from.
     */
    unfamiliar: number;
    /**
     * Answers obtained from the service in this run.
     */
    asked: number;
    /**
     * How many of those came from the cache.
     */
    cached: number;
    /**
     * Rows that an earlier run had answered.
     */
    reused: number;
    /**
     * Rows that share the request of an identical one.
     */
    duplicates: number;
    /**
     * What a folder or a pattern covered and the run left out. A folder that is left out whole counts as one.
     */
    skipped: { ignored: number; hidden: number; links: number; binary: number };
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
     * The messages of the first few rows that failed.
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
export interface AskSettings {
    /** Add a verdict from a policy that `jev calibrate` or `jev learn` saved. */
    policy?: string | { readonly jevPolicy: number };
    /** Show the model the labelled rows that are most like the state. */
    examples?: string | readonly object[];
    /** The examples' column to show, by default the whole row; may be repeated. */
    column?: string | readonly string[];
    /** The examples' column with the right answers [default: label]. */
    label?: string;
    /** The examples' label that means yes. */
    positive?: string;
    /** The examples' labels in a review file were given for another wording or id of this question. */
    keepLabels?: boolean;
}
export interface MapSettings {
    /** The column to judge, by default the whole row; may be repeated. */
    column?: string | readonly string[];
    /** The column that names each row; by default "id", or else the row's number. */
    id?: string;
    /** How to read the input; by default its extension or content decides. */
    format?: "csv" | "tsv" | "jsonl" | "json" | "lines" | "files";
    /** The sheet to read, in a workbook that has several. */
    sheet?: string;
    /** The list to read, in JSON that holds several, such as result.items. */
    list?: string;
    /** The input's encoding if it is not UTF-8, such as windows-1252, gbk or shift_jis. */
    encoding?: string;
    /** The first row is data, and the columns are named 1, 2 and so on. */
    noHeader?: boolean;
    /** The most requests in flight; by default it adapts to the service. */
    concurrency?: number;
    /** Where the results go: .csv, .tsv, .xlsx or JSON Lines. A run with this can be resumed. */
    out?: string;
    /** Add a verdict from a policy that `jev calibrate` or `jev learn` saved. */
    policy?: string | { readonly jevPolicy: number };
    /** With a learned policy, send the rows that it is unsure of to the service. */
    escalate?: boolean;
    /** Show the model, with each row, the labelled rows that are most like it. */
    examples?: string | readonly object[];
    /** The examples' column with the right answers [default: label]. */
    label?: string;
    /** The examples' label that means yes. */
    positive?: string;
    /** What min, max and top go by: QUESTION, or QUESTION=OPTION for that option's probability. */
    by?: string;
    /** Keep only rows at or above this probability or score. */
    min?: number;
    /** Keep only rows at or below this. */
    max?: number;
    /** Keep only the highest K rows, highest first. */
    top?: number;
    /** Also write the uncertain rows here. Labels that a person adds to it are taken in by the next run. */
    review?: string;
    /** A row with no verdict is uncertain if an answer's probability is below this [default: 0.8]. */
    reviewBelow?: number;
    /** The question of -q was only reworded, so the labels that people gave for it still hold. */
    keepLabels?: boolean;
    /** Try a sample of this many rows, the same each time; its answers count towards the full run. */
    limit?: number;
    /** Estimate tokens, cost and time, and send nothing. */
    dryRun?: boolean;
    /** Stop sending after this long; the same command goes on from there. */
    maxSeconds?: number;
}
export interface ReadingSettings {
    /** The column to judge, by default the whole row; may be repeated. */
    column?: string | readonly string[];
    /** The column that names each row; by default "id", or else the row's number. */
    id?: string;
    /** How to read the input; by default its extension or content decides. */
    format?: "csv" | "tsv" | "jsonl" | "json" | "lines" | "files";
    /** The sheet to read, in a workbook that has several. */
    sheet?: string;
    /** The list to read, in JSON that holds several, such as result.items. */
    list?: string;
    /** The input's encoding if it is not UTF-8, such as windows-1252, gbk or shift_jis. */
    encoding?: string;
    /** The first row is data, and the columns are named 1, 2 and so on. */
    noHeader?: boolean;
    /** The most requests in flight; by default it adapts to the service. */
    concurrency?: number;
}
export interface CalibrateSettings {
    /** The column with the right answers [default: label]. */
    label?: string;
    /** The column with the scores [default: score]. With it, nothing is asked. */
    score?: string;
    /** The label that means yes. For a choice it is one option, and for a score that level and those above. */
    positive?: string;
    /** The id of the question, if there are several. */
    by?: string;
    /** The share of accepted rows that must be right. */
    minPrecision?: number;
    /** The share of positive rows that must be accepted. */
    minRecall?: number;
    /** The labels in a review file were given for another wording or id of this question. */
    keepLabels?: boolean;
    /** Write an HTML report. */
    report?: string;
    /** Write a policy for --policy. */
    save?: string;
    /** Check that this saved policy still holds on these labels. */
    policy?: string | { readonly jevPolicy: number };
    /** Show the model, with each row, the other labelled rows that are most like it. */
    examples?: string | readonly object[];
    /** Keep the examples' answers here, so that trying other floors costs nothing. */
    out?: string;
    /** Check the labels and estimate the cost, and send and write nothing. */
    dryRun?: boolean;
}
export interface LearnSettings {
    /** The column with the right answers [default: label]. */
    label?: string;
    /** The label that means yes. For a choice it is one option, and for a score that level and those above. */
    positive?: string;
    /** The id of the question, if there are several. */
    by?: string;
    /** The share of accepted rows that must be right. */
    minPrecision?: number;
    /** The share of positive rows that must be accepted. */
    minRecall?: number;
    /** The labels in a review file were given for another wording or id of this question. */
    keepLabels?: boolean;
    /** The sentence encoder; by default the language of the rows decides. */
    encoder?: "english" | "multilingual";
    /** Write an HTML report. */
    report?: string;
    /** Write the model and its thresholds as a policy for --policy. */
    save?: string;
    /** Check the labels, and download, learn and write nothing. */
    dryRun?: boolean;
}
export interface CompareSettings {
    /** A finished output of `jev map` to compare; may be repeated. */
    answers?: string | readonly string[];
    /** Ask each question both without and with the labelled rows of this file that are most like each row. */
    examples?: string | readonly object[];
    /** The column with the right answers [default: label]. */
    label?: string;
    /** For a yes-or-no question, the label that means yes. */
    positive?: string;
    /** The id of the question, if a file has several. */
    by?: string;
    /** The labels in a review file were given for another wording or id of this question. */
    keepLabels?: boolean;
    /** Write an HTML report. */
    report?: string;
    /** Check the labels and estimate the cost, and send and write nothing. */
    dryRun?: boolean;
}
export type PolicyVerdict = "accept" | "reject" | "review";
/**
 * A figure that the rows cannot give is left out.
 */
export interface Calibration extends RowCounts {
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
    /**
     * In the check of a policy, that policy's thresholds, with every row held out.
     */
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
     * Wrongly accepted rows, wrongly rejected ones, and then misses that go to review. At most ten.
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
    confusion: Confusion[];
    /**
     * The accept threshold of `worst` and `confusion`, which is the recommended one if there is one.
     */
    judgedAt: number;
    target: Floors;
    /**
     * The label that counts as yes, if one was named.
     */
    positive?: string;
    /**
     * Present if a saved policy was checked.
     */
    check?: PolicyCheck;
    /**
     * What a reader should know about the rows.
     */
    notes: string[];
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
 * What a threshold must achieve. With no floor, it is the one with the best F1.
 */
export interface Floors {
    minPrecision?: number;
    minRecall?: number;
}
export interface PolicyCheck {
    status: "holds" | "unclear" | "broken";
    /**
     * A sentence for each rate that the policy promised.
     */
    findings: string[];
}
/**
 * The rows with one label, and for a choice or a score one answer, by their verdicts.
 */
export interface Confusion {
    labelled: string;
    answered?: string;
    /**
     * Whether it is right to accept these rows.
     */
    isPositive: boolean;
    accept: number;
    review: number;
    reject: number;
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
    /**
     * The share that is one or the other.
     */
    decided: Rate;
    /**
     * The share of those that is right.
     */
    right: Rate;
}
export interface Miss extends RowName {
    label: boolean;
    score: number;
    verdict: PolicyVerdict;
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
/**
 * How many rows were not simply taken as they came.
 */
export interface RowCounts {
    /**
     * Left out for lack of a label.
     */
    unlabelled: number;
    /**
     * Left out, since there was nothing to judge.
     */
    blank: number;
    /**
     * Left out, since another row has the same text.
     */
    copies: number;
    /**
     * Taken from a review file, where they were put for being doubtful.
     */
    doubtful: number;
}
/**
 * Where a report's reader finds a row.
 */
export interface RowName {
    /**
     * Counted from 1, leaving out the header.
     */
    row: number;
    /**
     * For a table, the row's number in a spreadsheet.
     */
    position: number;
    /**
     * Present if there are several.
     */
    file?: string;
    id?: string;
}
export interface Comparison extends RowCounts {
    name: string;
    /**
     * How the labelled rows were read.
     */
    read: string;
    /**
     * The sentence to take away.
     */
    verdict: string;
    /**
     * The labelled rows that every side answered. All figures are about these.
     */
    rows: number;
    /**
     * Labelled rows that some side has no model's answer for. They count for none.
     */
    unanswered: number;
    sides: ComparedSide[];
    /**
     * Each side after the first, against the first. Empty in a dry run.
     */
    pairs: ComparedPair[];
    notes: string[];
    /**
     * The path that was written.
     */
    report: string | null;
}
/**
 * A question put to a model, or a finished output.
 */
export interface ComparedSide {
    /**
     * A, B and so on.
     */
    name: string;
    /**
     * Its file, or the wording of its question.
     */
    source: string;
    /**
     * The version that answered.
     */
    model: string | null;
    /**
     * Null in a dry run.
     */
    accuracy: Rate | null;
    /**
     * Labelled rows that it has no model's answer for.
     */
    unanswered: number;
    /**
     * What this run spent on it, estimated. An answer from the cache costs nothing. Null when it is not known.
     */
    costUsd: number | null;
    /**
     * From the requests that this run paid for. Null if there were none.
     */
    usdPerThousandRows: number | null;
    /**
     * For a dry run.
     */
    estimate: MapEstimate | null;
}
export interface ComparedPair extends PairedDifference {
    first: string;
    second: string;
    /**
     * The name of the side that is shown to be right more often.
     */
    better: string | null;
    /**
     * Up to 100 rows that the second side gained, and then up to 100 that it lost.
     */
    flipped: FlippedRow[];
}
/**
 * How a side fares against the first.
 */
export interface PairedDifference {
    /**
     * Rows that it gets right and the first side gets wrong.
     */
    gained: number;
    /**
     * Rows that it gets wrong and the first side gets right.
     */
    lost: number;
    /**
     * Its accuracy less that of the first side.
     */
    difference: number;
    /**
     * Bonett and Price's, stretched to 0 where the test shows no difference. The 95% holds for all pairs together.
     */
    interval: [number, number];
    /**
     * Of McNemar's exact test, for this pair alone.
     */
    pValue: number;
    /**
     * About how many more rows would show a difference of this size. Null if one is shown, or there is none.
     */
    furtherRows: number | null;
}
/**
 * A row that only one of two sides gets right.
 */
export interface FlippedRow extends RowName {
    label: string;
    /**
     * Each side's answer.
     */
    first: string;
    second: string;
    /**
     * Whether it is the second that is right.
     */
    gained: boolean;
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
export type Cap = "requests" | "inputTokens" | "usd";
/**
 * A failure's message is left out, since it can name the caller's questions.
 */
export interface LastCall {
    /**
     * When it ended.
     */
    unixMs: number;
    /**
     * The model that was asked for.
     */
    model: string;
    /**
     * Null if it was answered.
     */
    failure: ErrorCode | null;
    /**
     * The HTTP status with which the service refused it.
     */
    status: number | null;
}
export type GuardMode = "off" | "shadow" | "enforce";
/**
 * The strictest comes last.
 */
export type Action = "allow" | "ask" | "deny";
export interface GuardInForce {
    mode: GuardMode;
    /**
     * Why that is less than the setting asks for.
     */
    weakenedBy: Weakening | null;
    /**
     * What an enforcing guard does with each call, while something keeps it from judging any.
     */
    unjudgedCalls?: Action;
}
export type Weakening = "disabled" | "uncalibratedModel";
export type Readiness = "not-ready" | "untested" | "failing" | "ready";
export interface Considered {
    source: string;
    found: string;
}
/**
 * What a call would do now, and why. Nothing is sent to find out.
 */
export interface Status {
    version: string;
    state: Readiness;
    /**
     * Why a call would fail before it is sent.
     */
    problem: { code: ErrorCode; message: string } | null;
    /**
     * The last call that went to this address with this key.
     */
    lastCall: LastCall | null;
    /**
     * How the call of `jev status --test` went.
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
     * What today's spend leaves of each cap.
     */
    left: Caps | null;
    /**
     * The cap that leaves no room for even the smallest call.
     */
    spentCap: Cap | null;
    /**
     * Null outside a host.
     */
    guard: GuardInForce | null;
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
     * Requests that are counted at an estimate, because their real cost is not known.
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
    /** Further request headers, for the service or base URL set here. They are sent nowhere else. */
    headers?: Readonly<Record<string, string>> | undefined;
    /** The account id, for Cloudflare only. */
    accountId?: string | undefined;
    /** The model to ask unless a call names another (default: the service's own, such as jev-latest). */
    model?: string | undefined;
    /** How long a call may take, retries included. Unless this is set, the embedded model gets five minutes (default 30000). */
    timeoutMs?: number | undefined;
    /** How often to try again after a rate limit, a server error or a broken connection (default 2). */
    maxRetries?: number | undefined;
    /** Allow requests of up to 262,000 tokens, which are slower and less accurate (default off). */
    longContext?: boolean | undefined;
    /** Answer an identical request from the cache (default on). */
    cache?: boolean | undefined;
    /** Replace keys, tokens and secret variables' values before sending (default on). */
    redact?: boolean | undefined;
    /** Further values to replace before sending. */
    secrets?: readonly string[] | undefined;
    /** The most to spend in a day; 0 allows only free services (default 1). */
    maxUsdPerDay?: number | undefined;
    /** The most requests to send in a day (default: no cap; 0 allows none). */
    maxRequestsPerDay?: number | undefined;
    /** The most input tokens to use in a day (default: no cap; 0 allows none). */
    maxInputTokensPerDay?: number | undefined;
    /** Keep the ledger and cache on disk: true for the folder shared with the CLI and the hosts, or a folder's path. */
    store?: boolean | string | undefined;
}
export type CallSettings = Pick<Settings, "timeoutMs" | "maxRetries" | "cache" | "secrets">;
