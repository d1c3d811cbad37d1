/** An element of a page. */
export interface Candidate {
    /** Comes back in the result, and is not sent. Up to 128 characters, and not "none". */
    id: string;
    /** The accessible name, up to 120 characters. */
    name?: string | undefined;
    role?: string | undefined;
    tag?: string | undefined;
    /** Up to two excerpts of 80 characters from around the element, which tell like elements apart. */
    peers?: readonly string[] | undefined;
    /** Where on the page it is, such as "navigation". Up to 80 characters. */
    region?: string | undefined;
    editable?: boolean | undefined;
    disabled?: boolean | undefined;
}
export interface ResolveRequest {
    /** Which element is meant, in up to 512 characters. */
    sentence: string;
    /** 1 to 128 elements. */
    candidates: readonly Candidate[];
    model?: string | undefined;
}
export interface JudgeRequest {
    /** Up to 512 characters. */
    claim: string;
    /** What the page shows, in up to 4,096 characters. A digest that says it is not complete is refused. */
    page: string | {
        text: string;
        complete?: boolean | undefined;
    };
    model?: string | undefined;
}
