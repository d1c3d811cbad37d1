import type { BoxQuestion, BuiltScoreQuestion, Content, Described, NoulQuestion } from "./questions.cjs";
/** A yes-or-no question. `instructions` may be left out if `criteria` describes an outcome. */
export declare function noul(instructions?: Content | null, criteria?: NoulQuestion["criteria"]): NoulQuestion;
/** `criteria` maps each label to its description, or to null. */
export declare function choice<const Options extends Described>(instructions: Content | null, criteria: Options): {
    type: "choice";
    instructions: Content | null;
    criteria: Options;
};
/** `criteria` describes the levels, lowest first. */
export declare function score<const Levels extends readonly Content[]>(instructions: Content | null, criteria: Levels): BuiltScoreQuestion<Levels>;
/** Asks where something is in the request's image. */
export declare function box(instructions: Content): BoxQuestion;
