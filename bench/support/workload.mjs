// Requests of any size, from a seeded stream of words, with the reply that the test server would give.

import { answersTo } from "../../tests/support/system-one/answers.mjs";

const WORDS =
  `the a of to and in is that for it with as was on customer invoice refund deploy failed since yesterday account
  payment please urgent error database timeout checkout shipping order password reset cannot login upgrade plan team
  support broken slow report export missing charged twice thanks integration webhook returns after before, every day.`.split(
    /\s+/,
  );

/** The sizes at which the official SDK's cost is known: questions, and bytes of request. */
export const SIZES = [
  { count: 3, bytes: 600 },
  { count: 32, bytes: 11_000 },
  { count: 256, bytes: 133_000 },
];

/** Half of the bytes go to the state. @param {{ count: number, bytes: number }} size */
export function workload({ count, bytes }) {
  let seed = count;
  /** @param {number} length */
  function prose(length) {
    let text = "";
    while (text.length < length) {
      seed = (seed * 48_271) % 2_147_483_647;
      text += `${WORDS[seed % WORDS.length]} `;
    }
    return text.trim();
  }
  const room = Math.max(8, (bytes / 2 / count - 62) / 4);
  /** @param {number} n */
  const question = (n) =>
    [
      {
        type: "choice",
        instructions: prose(room),
        criteria: { billing: prose(room), technical: prose(room), other: prose(room) },
      },
      { type: "score", instructions: prose(room), criteria: [prose(room), prose(room), prose(room)] },
      { type: "noul", instructions: prose(4 * room) },
    ][n % 3];
  const questions = Object.fromEntries(Array.from({ length: count }, (_, n) => [`question_${n}`, question(n)]));
  const state = prose(bytes / 2 - 40);
  const usage = { input_tokens: Math.round(bytes / 3), output_tokens: 18 * count };
  return {
    state,
    questions,
    reply: JSON.stringify({ model: "jev-1.14.0", answers: answersTo({ state, questions }), usage }),
  };
}
