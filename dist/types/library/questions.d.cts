import type { AskSettings, Edges, PolicyVerdict, Receipt, Usage } from "../core.cjs";
import type { SdkImage } from "../core/sdk-image.cjs";
/** Text, an object or an array. */
export type Content = string | object;
export type Described = Readonly<Record<string, Content | null>>;
type Labels = readonly (string | {
    readonly label: string;
    readonly description?: Content | null;
})[];
/** Answered with the probability of yes. */
export interface NoulQuestion {
    type: "noul" | "boolean";
    instructions?: Content | null;
    criteria?: {
        true?: Content | null;
        false?: Content | null;
    } | null;
    yes?: Content;
    no?: Content;
}
/** Answered with one of 2 to 255 exclusive options. A list keeps its order even when the labels are numbers. */
export type ChoiceQuestion = {
    type: "choice";
    instructions?: Content | null;
} & ({
    criteria: Described | Labels;
} | {
    options: Described | Labels;
});
/** Answered with a position on 2 to 10 levels, lowest first. */
export type ScoreQuestion = {
    type: "score";
    instructions?: Content | null;
} & ({
    criteria: readonly (Content | null)[];
} | {
    levels: readonly Content[];
});
declare const KNOWN_LEVELS: unique symbol;
/** What `score()` gives. As in the official SDK, its answer has a key for each level and no others. */
export interface BuiltScoreQuestion<Levels extends readonly Content[]> {
    type: "score";
    instructions: Content | null;
    criteria: Levels;
    [KNOWN_LEVELS]?: Levels;
}
/** Answered with a rectangle in an image. */
export interface BoxQuestion {
    type: "box";
    /** It is required when the question is asked, and optional here as in the official SDK's type. */
    instructions?: Content | null;
}
export type Question = NoulQuestion | ChoiceQuestion | ScoreQuestion | BoxQuestion;
export type Questions = Readonly<Record<string, Question>> | readonly (Question & {
    id: string;
})[];
export interface NoulAnswer {
    type: "noul";
    noul: number;
}
export interface ChoiceAnswer<Label extends string = string> {
    type: "choice";
    choice: Label;
    confidence: number;
    probabilities: Record<Label, number>;
}
export interface ScoreAnswer<Legend = Record<string, Content>> {
    type: "score";
    /** The expected level, counted from 0. */
    score: number;
    confidence: number;
    legend: Legend;
    probabilities: Record<keyof Legend, number>;
}
export interface BoxAnswer {
    type: "box";
    box: Edges;
    confidence: number | null;
}
type LabelOf<Options> = Options extends readonly (infer Item)[] ? Item extends {
    label: infer Label extends string;
} ? Label : Item & string : `${keyof Options & (string | number)}`;
/** A level as it comes back: an image in it has become its reference. */
type Echoed<Level> = Level extends {
    toJSON(): string;
} ? string : Level extends object ? {
    readonly [Key in keyof Level]: Echoed<Level[Key]>;
} : Level;
type LegendOf<Levels extends readonly Content[]> = number extends Levels["length"] ? Record<number, Echoed<Levels[number]>> : {
    [At in Extract<keyof Levels, `${number}`>]: Echoed<Levels[At]>;
};
type ScoreAnswerTo<Q> = [typeof KNOWN_LEVELS, Q] extends [keyof Q, BuiltScoreQuestion<infer Levels>] ? ScoreAnswer<LegendOf<Levels>> : ScoreAnswer;
export type AnswerTo<Q> = Q extends {
    type: "choice";
} ? ChoiceAnswer<LabelOf<Q extends {
    criteria: infer Options;
} ? Options : Q extends {
    options: infer Options;
} ? Options : never>> : Q extends {
    type: "score";
} ? ScoreAnswerTo<Q> : Q extends {
    type: "box";
} ? BoxAnswer : NoulAnswer;
export type Answers<Qs extends Questions> = Qs extends readonly {
    id: string;
}[] ? {
    [Q in Qs[number] as Q["id"]]: AnswerTo<Q>;
} : {
    -readonly [Id in keyof Qs]: AnswerTo<Qs[Id]>;
};
export interface AskRequest<Qs extends Questions = Questions> extends AskSettings {
    /** The evidence. It may be left out when there are `images`. */
    state?: Content;
    questions: Qs;
    model?: string | undefined;
    /** PNG or JPEG images that join the state: all as files, or all as base64. */
    images?: readonly (Uint8Array | Blob | SdkImage)[] | readonly string[];
    /** Images that you place yourself, by writing each key in the state, instructions or criteria. */
    assets?: Readonly<Record<string, SdkImage | {
        type: "image";
        format?: string;
        data_base64: string;
    }>>;
}
export interface Decision<Qs extends Questions = Questions> {
    /** The version that answered. */
    model: string;
    answers: Answers<Qs>;
    usage: Usage;
    receipt: Receipt;
}
/** A policy brings its own question. Give that under `questions` too, to have its answer typed. */
export interface PolicyRequest<Qs extends Questions = Questions> extends Omit<AskRequest<Qs>, "questions"> {
    policy: NonNullable<AskSettings["policy"]>;
    questions?: Qs;
}
export interface PolicyDecision<Qs extends Questions = Questions> extends Decision<Qs> {
    verdict: PolicyVerdict;
    /** Present when a learned policy has seen nothing like the state. The verdict is then "review". */
    unfamiliar?: true;
}
export {};
