// Requests and a server that most tests share.
import { startServer } from "./server.mjs";

export const KEY = "planted-key-0123456789";

export const oneNoul = (state = "Some text.") => ({
  state,
  questions: { q: { type: "noul", instructions: "Is it so?" } },
});

export const ticket = {
  state: "I was charged twice.",
  questions: {
    team: { type: "choice", instructions: "Which team?", criteria: { billing: "Payments", technical: null } },
    anger: { type: "score", instructions: "How angry?", criteria: ["Calm", "Cross", "Furious"] },
    urgent: { type: "noul", instructions: "Is it urgent?" },
  },
};

/** Fixed answers, for a server's `answer` option, and what they look like to a model for `ticket`. */
export const fixedAnswer = ({ type }) => ({ choice: [0.8, 0.2], score: [0.1, 0.7, 0.2], noul: 0.91 })[type];
export const TICKET_SUMMARY = [
  "team: billing (0.80; next technical 0.20)",
  'anger: 1.10 on 0-2 (likeliest 1 "Cross" 0.70)',
  "urgent: yes (P(yes) 0.91)",
].join("\n");

/** A server that wants `KEY` and closes with the test. `env` points the CLI at it. */
export async function serverFor(t, options) {
  const server = await startServer({ key: KEY, answer: fixedAnswer, ...options });
  t.after(server.close);
  return Object.assign(server, { env: { TYPESAFE_BASE_URL: server.url, TYPESAFE_API_KEY: KEY } });
}
