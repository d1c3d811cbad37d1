// Questions as the official SDK builds them. They are checked when they are asked.

import type { BoxQuestion, BuiltScoreQuestion, Content, Described, NoulQuestion } from "./questions.ts";

/** A yes-or-no question. `instructions` may be left out if `criteria` describes an outcome. */
export function noul(instructions?: Content | null, criteria?: NoulQuestion["criteria"]): NoulQuestion {
  return { type: "noul", instructions: instructions ?? null, ...(criteria && { criteria }) };
}

/** `criteria` maps each label to its description, or to null. */
export function choice<const Options extends Described>(
  instructions: Content | null,
  criteria: Options,
): { type: "choice"; instructions: Content | null; criteria: Options } {
  return { type: "choice", instructions, criteria };
}

/** `criteria` describes the levels, lowest first. */
export function score<const Levels extends readonly Content[]>(
  instructions: Content | null,
  criteria: Levels,
): BuiltScoreQuestion<Levels> {
  return { type: "score", instructions, criteria };
}

/** Asks where something is in the request's image. */
export function box(instructions: Content): BoxQuestion {
  return { type: "box", instructions };
}
