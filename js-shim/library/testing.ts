// `jev-decisions/testing`: a stand-in for the service. It only writes replies, so the client checks them as it would
// any other, and a mistake in a test's answers fails as `invalid-response`.

import type { Edges } from "#glue/types.js";
import { fault } from "../core/port.ts";
import type { Content } from "./questions.ts";

/**
 * For a noul, a probability or a boolean. For a choice, a label. For a score, a level counted from 0, which may be a
 * fraction. For either, probabilities by label or level, of which those left out are 0. For a box, its edges.
 */
export type FakeAnswer = number | boolean | string | Readonly<Record<string, number>> | Edges;

/** The failures that a service can cause. */
export type FakeFailure = keyof typeof FAILURES;

/** Answers by question id, or the code to fail with. */
export type FakeReply = Readonly<Record<string, FakeAnswer>> | FakeFailure;

export interface SentQuestion {
  type: "noul" | "choice" | "score" | "box";
  instructions?: Content | null;
  criteria?: object;
}

/** A request as the service would get it: repaired, and with secrets replaced. */
export interface SentRequest {
  url: string;
  headers: Record<string, string>;
  model: string;
  state: Content;
  questions: Record<string, SentQuestion>;
}

export interface FakeFetch {
  (input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** In the order in which they came. */
  readonly requests: SentRequest[];
}

/** The status and the body of each. */
const FAILURES = {
  "invalid-input": [400, ""],
  authentication: [401, ""],
  "no-credit": [402, ""],
  "content-blocked": [403, '{"error":"flagged"}'],
  configuration: [404, ""],
  timeout: [408, ""],
  "too-large": [413, ""],
  "rate-limited": [429, ""],
  unavailable: [503, ""],
  "invalid-response": [200, "{}"],
} as const;

/** Longer than a client waits, so that it fails at once instead of trying again. */
const RETRY_AFTER_SECONDS = "3600";

/** A `fetch` for `createClient` that gives `reply`, or whatever a function gives for each request. */
export function fakeFetch(reply: FakeReply | ((request: SentRequest) => FakeReply | Promise<FakeReply>)): FakeFetch {
  if (typeof reply === "string") failure(reply);
  const requests: SentRequest[] = [];
  async function fetch(resource: string | URL | Request, init?: RequestInit): Promise<Response> {
    const sent = new Request(resource, init);
    if (sent.method === "GET") return Response.json({ models: [] });
    // Cloudflare wraps a request, and some local services are sent no model.
    const { model = "fake", input, ...rest } = JSON.parse(await sent.text());
    const request: SentRequest = {
      url: sent.url,
      headers: Object.fromEntries(sent.headers),
      model,
      ...(input ?? rest),
    };
    requests.push(request);
    try {
      const given = typeof reply === "function" ? await reply(request) : reply;
      return typeof given === "string" ? failure(given) : success(request, given);
    } catch (mistake) {
      // The client passes on only the code of what a fetch throws, and would take any other for an outage.
      console.error(mistake);
      throw fault("FAKE_FETCH");
    }
  }
  return Object.assign(fetch, { requests });
}

function failure(code: FakeFailure): Response {
  if (!Object.hasOwn(FAILURES, code)) {
    throw new TypeError(`A service cannot fail with "${code}". It can with ${Object.keys(FAILURES).join(", ")}.`);
  }
  const [status, body] = FAILURES[code];
  return new Response(body, { status, headers: { "retry-after": RETRY_AFTER_SECONDS } });
}

function success({ model, questions }: SentRequest, given: Readonly<Record<string, FakeAnswer>>): Response {
  const answers = Object.entries(questions).flatMap(([id, question]) => {
    // Where merged calls use one id, the later ones are sent with a suffix.
    const value = given[id] ?? given[id.replace(/\.\d+$/, "")];
    return value === undefined ? [] : [[id, { type: question.type, ...answerTo(question, value) }]];
  });
  return Response.json({ model, answers: Object.fromEntries(answers), usage: { input_tokens: 0, output_tokens: 0 } });
}

function answerTo({ type, criteria = {} }: SentQuestion, value: FakeAnswer): object {
  if (type === "noul") return { noul: typeof value === "boolean" ? Number(value) : value };
  if (type === "box") return { box: value, confidence: 1 };

  const zeros = Object.fromEntries(Object.keys(criteria).map((key) => [key, 0]));
  const probabilities: Record<string, number> = { ...zeros, ...probabilitiesOf(value) };
  const entries = Object.entries(probabilities);
  const confidence = Math.max(...Object.values(probabilities));
  if (type === "choice") {
    return { choice: entries.find(([, chance]) => chance === confidence)?.[0], confidence, probabilities };
  }
  const expected = entries.reduce((sum, [level, chance]) => sum + Number(level) * chance, 0);
  return { score: typeof value === "number" ? value : expected, confidence, probabilities, legend: { ...criteria } };
}

/** A fraction is shared between the two levels around it. */
function probabilitiesOf(value: FakeAnswer): object {
  if (typeof value === "object") return value;
  if (typeof value !== "number" || Number.isInteger(value)) return { [String(value)]: 1 };
  return { [Math.floor(value)]: Math.ceil(value) - value, [Math.ceil(value)]: value - Math.floor(value) };
}
