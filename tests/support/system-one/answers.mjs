// Valid answers that depend only on the state and the question. They carry no judgement.
import { createHash } from "node:crypto";

const round = (value) => Math.round(value * 100) / 100;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const indexOfMax = (values) => values.indexOf(Math.max(...values));
const byKey = (keys, values) => Object.fromEntries(keys.map((key, index) => [key, values[index]]));

/** `count` numbers strictly between 0 and 1. */
function draw(seed, count) {
  const bytes = createHash("shake128", { outputLength: count }).update(seed).digest();
  return Array.from(bytes, (byte) => (byte + 0.5) / 256);
}

/** The high power gives one or two clear leaders, as in recorded answers. */
function distribution(seed, count) {
  const weights = draw(seed, count).map((value) => value ** (4 * count));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export const noulAnswer = (probability) => ({ type: "noul", noul: round(probability) });

/** As in the real API, confidence is computed before rounding. */
export function choiceAnswer({ criteria }, probabilities) {
  const labels = Object.keys(criteria);
  const count = labels.length;
  const top = indexOfMax(probabilities);
  return {
    type: "choice",
    choice: labels[top],
    confidence: count === 1 ? 1 : round((count * probabilities[top] - 1) / (count - 1)),
    probabilities: byKey(labels, probabilities.map(round)),
  };
}

export function scoreAnswer({ criteria }, probabilities) {
  const levels = [...criteria.keys()];
  const mode = indexOfMax(probabilities);
  const spread = sum(levels.map((level) => probabilities[level] * Math.abs(level - mode)));
  const uniformSpread = sum(levels.map((level) => Math.abs(level - (levels.length - 1) / 2))) / levels.length;
  return {
    type: "score",
    score: round(sum(levels.map((level) => level * probabilities[level]))),
    confidence: levels.length === 1 ? 1 : round(Math.max(0, 1 - spread / uniformSpread)),
    legend: byKey(levels, criteria),
    probabilities: byKey(levels, probabilities.map(round)),
  };
}

function boxAnswer([top, left, bottom, right, confidence]) {
  const near = (value) => round(value * 0.4);
  const far = (value) => round(0.6 + value * 0.4);
  const box = { top: near(top), bottom: far(bottom), left: near(left), right: far(right) };
  return { type: "box", box, confidence: round(confidence) };
}

function answerTo(question, seed, custom) {
  if (custom?.type) return custom;
  switch (question.type) {
    case "noul":
      return noulAnswer(custom ?? draw(seed, 1)[0]);
    case "choice":
      return choiceAnswer(question, custom ?? distribution(seed, Object.keys(question.criteria).length));
    case "score":
      return scoreAnswer(question, custom ?? distribution(seed, question.criteria.length));
    default:
      return boxAnswer(draw(seed, 5));
  }
}

/** See the `answer` option of `startServer` for `customAnswer`. */
export function answersTo({ state, questions }, customAnswer) {
  const stateHash = createHash("sha256").update(JSON.stringify(state)).digest("hex");
  return Object.fromEntries(
    Object.entries(questions).map(([id, question]) => [
      id,
      answerTo(question, stateHash + JSON.stringify(question), customAnswer?.(question, { id, state })),
    ]),
  );
}
